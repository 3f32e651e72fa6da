#include "import/shared_sets.hpp"

#include "formats/files.hpp"
#include "formats/project_files.hpp"
#include "import/import_layout.hpp"
#include "import/merge/three_way.hpp"
#include "model/names.hpp"

#include <QDir>

#include <algorithm>
#include <set>

namespace upstage {
namespace {

/// An image, the size of a piece of it, and the origin in that piece.
using Cut = std::tuple<QString, int, int, int, int>;

std::set<Cut> cutsOf(const PropSet& set) {
    std::set<Cut> cuts;
    for (const Prop& prop : set.props) {
        const Art& art = prop.parts.front().art;
        const QRect region = art.region.value_or(QRect());
        if (art.pieces.empty() && art.adjust.rotation == 0 && art.adjust.scale == QSizeF(1, 1)) {
            cuts.emplace(art.image, region.width(), region.height(), art.origin.x(),
                         art.origin.y());
        }
    }
    return cuts;
}

std::vector<PropSet> sharedTilesetsOf(const QString& projectPath) {
    std::vector<PropSet> tilesets;
    for (const QString& path : listProjectFiles(projectPath).sets) {
        if (std::optional<ImportRecord> record = readSharedSetRecord(path)) {
            tilesets.push_back(std::move(record->sets.front()));
        }
    }
    return tilesets;
}

} // namespace

bool isSameTileset(const PropSet& first, const PropSet& second) {
    const std::set<Cut> cuts = cutsOf(first);
    if (std::ranges::none_of(cutsOf(second), [&](const Cut& cut) { return cuts.contains(cut); })) {
        return false;
    }
    const Keyed<Prop> others(second.props, &Prop::name);
    int agreement = 0;
    for (const Prop& prop : first.props) {
        if (const Prop* other = others.find(prop.name)) {
            agreement += other->parts.front().art == prop.parts.front().art ? 1 : -1;
        }
    }
    return first.key == second.key || agreement > 0;
}

ImportRecord sharedSetRecord(PropSet tileset, ImportRecord::ArtDigests digests) {
    ImportRecord record{tileset.path, tileset.path};
    record.art[tileset.key] = std::move(digests);
    record.sets.push_back(std::move(tileset));
    return record;
}

std::optional<ImportRecord> readSharedSetRecord(const QString& path) {
    if (!QFileInfo::exists(recordPathFor(path))) {
        return std::nullopt;
    }
    ImportRecord record = readImportRecord(recordPathFor(path));
    return record.isOfSharedSet() && record.sets.size() == 1 ? std::optional(std::move(record))
                                                             : std::nullopt;
}

QString newSharedSetPath(const QString& projectFolder, const QString& key,
                         const QStringList& taken) {
    const QDir folder(QDir(projectFolder).filePath("props"));
    const QStringList names = folder.entryList(QDir::Files);
    const QString ending = propsEnding.toString();
    const QString stem = unusedName(safeFileName(key), [&](const QString& name) {
        return names.contains(name + ending, Qt::CaseInsensitive) ||
               taken.contains(folder.filePath(name + ending), Qt::CaseInsensitive);
    });
    return resolvedPath(folder.filePath(stem + ending));
}

void chooseSharedPaths(std::vector<PropSet>& sets, const QString& projectPath) {
    QStringList taken;
    for (const PropSet& set : sets) {
        taken << set.path;
    }
    if (!taken.contains(QString())) {
        return;
    }
    const std::vector<PropSet> known = sharedTilesetsOf(projectPath);
    // A map may cut one image twice, so a set with the same key has the first choice.
    for (const bool needsKey : {true, false}) {
        for (PropSet& set : sets) {
            const auto found = std::ranges::find_if(known, [&](const PropSet& other) {
                return set.path.isEmpty() && !taken.contains(other.path) &&
                       (!needsKey || other.key == set.key) &&
                       (set.props.empty() ? other.props.empty() : isSameTileset(set, other));
            });
            if (found != known.end()) {
                set.path = taken.emplace_back(found->path);
            }
        }
    }
    for (PropSet& set : sets) {
        if (set.path.isEmpty()) {
            set.path = newSharedSetPath(QFileInfo(projectPath).path(), set.key, taken);
            taken << set.path;
        }
    }
}

PropSet withLatest(PropSet tileset, const PropSet& fresh) {
    QHash<QString, std::size_t> indices;
    for (const Prop& prop : tileset.props) {
        indices.insert(prop.name, indices.size());
    }
    for (const Prop& prop : fresh.props) {
        if (indices.contains(prop.name)) {
            tileset.props[indices[prop.name]] = prop;
        } else {
            tileset.props.push_back(prop);
        }
    }
    return tileset;
}

PropRenames useImportNames(PropSet& set) {
    QSet<QString> taken;
    for (const Prop& prop : set.props) {
        taken.insert(prop.name);
    }
    PropRenames back;
    for (Prop& prop : set.props) {
        if (!prop.importedAs.isEmpty() && !taken.contains(prop.importedAs)) {
            back.insert(set.key + u'/' + prop.importedAs, set.key + u'/' + prop.name);
            prop.name = *taken.insert(prop.importedAs);
        }
    }
    return back;
}

void restoreNames(PropSet& set, const PropRenames& renames) {
    for (Prop& prop : set.props) {
        if (const auto own = renames.find(set.key + u'/' + prop.name); own != renames.end()) {
            prop.importedAs = std::exchange(prop.name, propNameOf(*own));
        }
    }
}

} // namespace upstage
