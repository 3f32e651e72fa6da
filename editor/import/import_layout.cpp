#include "import/import_layout.hpp"

#include "formats/files.hpp"
#include "model/names.hpp"
#include "model/prop_edits.hpp"

#include <QRegularExpression>

namespace upstage {
namespace {

/// Makes paths that differ even on a disk that ignores letter case.
class PathMaker {
public:
    PathMaker(const QString& output, QStringList taken)
        : stem_(QFileInfo(output).dir().filePath(stemOf(output))), taken_(std::move(taken)) {}

    QString beside(const QString& name, const QString& ending) {
        return make(stem_ + u'-', name, ending);
    }
    QString image(const QString& name) { return make(stem_ + ".art/", stemOf(name), ".png"); }

private:
    QString make(const QString& start, QString name, const QString& ending) {
        static const QRegularExpression unsafe(QStringLiteral(R"([<>:"/\\|?*\x00-\x1F])"));
        constexpr int longestName = 60;
        const QString free =
            unusedName(start + name.replace(unsafe, QStringLiteral("_")).left(longestName),
                       [&](const QString& path) {
                           return taken_.contains(path + ending, Qt::CaseInsensitive);
                       });
        return taken_.emplace_back(free + ending);
    }

    QString stem_;
    QStringList taken_;
};

template <typename Items>
QString earlierPath(const Items& items, const QString& key) {
    const auto found =
        std::ranges::find_if(items, [&](const auto& item) { return item.key == key; });
    return found == items.end() ? QString() : found->path;
}

} // namespace

ImportLayout choosePaths(Imported imported, const QString& source, const QString& output,
                         const ImportRecord& last) {
    ImportLayout layout{{source, output, std::move(imported.sets)}};
    layout.record.voxels = imported.voxels;
    PathMaker paths(output, last.paths() << output);
    bool outputFree = last.levels.empty();
    for (ImportedLevel& level : imported.levels) {
        QString path = earlierPath(last.levels, level.key);
        if (path.isEmpty()) {
            path =
                std::exchange(outputFree, false) ? output : paths.beside(level.name, ".level.json");
        }
        layout.record.levels.push_back({level.key, path, std::move(level.level)});
    }
    QHash<QString, QString> imagePaths;
    for (auto& [name, image] : imported.images) {
        // "a.height.png" keeps the ".height", which marks it as a heightmap.
        layout.images[imagePaths[name] = paths.image(name)] = std::move(image);
    }
    for (PropSet& set : layout.record.sets) {
        const bool alone = imported.levels.empty() && &set == &layout.record.sets.front();
        set.path = alone ? output : earlierPath(last.sets, set.key);
        if (set.path.isEmpty()) {
            set.path = paths.beside(set.key, ".props.json");
        }
        for (Prop& prop : set.props) {
            forEachImage(prop, [&](QString& image) { image = imagePaths.value(image, image); });
        }
    }
    return layout;
}

} // namespace upstage
