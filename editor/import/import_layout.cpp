#include "import/import_layout.hpp"

#include "formats/files.hpp"
#include "formats/joint_save.hpp"
#include "formats/letter_case.hpp"
#include "import/shared_sets.hpp"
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
    QString make(const QString& start, const QString& name, const QString& ending) {
        const QString free = unusedName(start + safeFileName(name), [&](const QString& path) {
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

/// Readers resolve the source's folder. This leads a path that they give through its links again.
QString throughLinksOf(const QString& source, const QString& path) {
    for (qsizetype end = source.lastIndexOf(u'/'); end > 0;
         end = source.lastIndexOf(u'/', end - 1)) {
        const QString real = QDir(source.left(end)).canonicalPath();
        if (!real.isEmpty() && isInFolder(path, real)) {
            return QDir::cleanPath(source.left(end) + u'/' + path.mid(real.size()));
        }
    }
    return path;
}

} // namespace

QString safeFileName(QString name) {
    static const QRegularExpression unsafe(QStringLiteral(R"([<>:"/\\|?*\x00-\x1F])"));
    constexpr int longestName = 60;
    return name.replace(unsafe, QStringLiteral("_")).left(longestName);
}

ImportLayout choosePaths(Imported imported, const QString& source, const QString& output,
                         const ImportRecord& last, const QString& project) {
    // This asks the disk, and each tile of a sheet names the same image.
    QHash<QString, QString> storedPaths;
    const auto stored = [&, folder = QFileInfo(output).path()](const QString& path) {
        QString& known = storedPaths[path];
        if (known.isEmpty()) {
            known = anchoredPath(throughLinksOf(source, withCaseOnDisk(path)), folder);
        }
        return known;
    };
    const auto noteInput = [](ImportRecord& record, const QString& path) {
        record.inputs[path] = QString::fromLatin1(digestOnDisk(path).toHex());
        return path;
    };
    ImportLayout layout{{stored(resolvedPath(source)), output, std::move(imported.sets)}};
    for (const QString& path : imported.inputs + QStringList{resolvedPath(source)}) {
        noteInput(layout.record, stored(path));
    }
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
        if (set.path.isEmpty() && project.isEmpty()) {
            set.path = paths.beside(set.key, ".props.json");
        }
        changeImagePaths(set, [&](const QString& image) {
            return imagePaths.contains(image) ? imagePaths.value(image)
                                              : noteInput(layout.record, stored(image));
        });
    }
    chooseSharedPaths(layout.record.sets, project);
    return layout;
}

} // namespace upstage
