#include "project/gathering.hpp"

#include "formats/project_format.hpp"
#include "import/merge/three_way.hpp"
#include "import/shared_sets.hpp"
#include "model/names.hpp"
#include "model/prop_edits.hpp"
#include "model/set_paths.hpp"
#include "project/join_sharing.hpp"

#include <QFileInfo>

#include <algorithm>

namespace upstage {
namespace {

/// A prop that a designer has changed counts for more than a fitted one, and that for more than a
/// bare one.
enum class Worth : std::uint8_t { Bare, Fitted, Edited };

Worth worthOf(const Prop& prop, const Prop* imported) {
    if (imported != nullptr && prop == *imported) {
        return Worth::Bare;
    }
    const bool hasOnlyShape =
        prop.sockets.empty() && (imported == nullptr || (prop.properties == imported->properties &&
                                                         prop.animations == imported->animations));
    return prop.confidence && hasOnlyShape ? Worth::Fitted : Worth::Edited;
}

struct Candidate {
    PropDifference::Version version;
    Worth worth = Worth::Bare;
};

/// Leaves the versions that the designer must choose between. Other art is never given up.
std::vector<PropDifference::Version> rivalsAmong(std::vector<Candidate> candidates) {
    std::ranges::stable_sort(candidates, std::greater(), &Candidate::worth);
    std::vector<PropDifference::Version> rivals;
    for (Candidate& candidate : candidates) {
        const Prop& prop = candidate.version.prop;
        const auto same = std::ranges::find_if(rivals, [&](const PropDifference::Version& rival) {
            const Art& a = rival.prop.parts.front().art;
            const Art& b = prop.parts.front().art;
            return candidate.worth == Worth::Edited
                       ? rival.prop == prop
                       : a.image == b.image && a.region == b.region && a.pieces == b.pieces;
        });
        if (same == rivals.end()) {
            rivals.push_back(std::move(candidate.version));
        } else {
            same->levels += candidate.version.levels;
        }
    }
    return rivals;
}

QString addUnderFreeName(PropSet& set, Prop prop, const QString& wanted) {
    prop.name = unusedName(
        wanted, [&](const QString& name) { return indexByName(set.props, name).has_value(); });
    prop.importedAs.clear();
    return set.props.emplace_back(std::move(prop)).name;
}

} // namespace

Gathering::Gathering(const QString& projectPath) : draft_(projectPath) {
    for (std::vector<SetCopy>& copies : findSetCopies(draft_)) {
        mergeCopies(std::move(copies));
    }
}

std::pair<std::size_t, std::size_t> Gathering::setCounts() const {
    std::size_t copies = 0;
    for (const Merged& merged : merged_) {
        copies += merged.copies.size();
    }
    return {copies, merged_.size()};
}

void Gathering::mergeCopies(std::vector<SetCopy> copies) {
    PropSet set = copies.front().set;
    if (!std::exchange(set.shared, true)) {
        QStringList taken;
        for (const Merged& other : merged_) {
            taken << other.set.path;
        }
        set.path = newSharedSetPath(draft_.project().folder(), set.key, taken);
    }
    QStringList names;
    QHash<QString, std::vector<Candidate>> candidates;
    for (const SetCopy& copy : copies) {
        const Keyed<Prop> imported(copy.tileset.value_or(PropSet()).props, &Prop::name);
        for (const Prop& prop : copy.set.props) {
            if (!candidates.contains(prop.name)) {
                names << prop.name;
            }
            candidates[prop.name].push_back(
                {{prop, copy.levels}, worthOf(prop, imported.find(prop.name))});
        }
    }
    set.props.clear();
    for (const QString& name : std::as_const(names)) {
        std::vector<PropDifference::Version> rivals = rivalsAmong(candidates.take(name));
        set.props.push_back(rivals.front().prop);
        if (rivals.size() > 1) {
            differences_.push_back({set.key, std::move(rivals)});
            setOfDifference_.push_back(merged_.size());
        }
    }
    merged_.push_back({std::move(copies), std::move(set)});
}

/// The levels link the merged set by now.
void Gathering::settle(std::size_t index, VersionChoice choice) {
    const std::vector<PropDifference::Version>& versions = differences_[index].versions;
    PropSet& set = draft_.set(merged_[setOfDifference_[index]].set.path);
    const QString name = versions.front().prop.name;
    const std::size_t chosen = choice.value_or(0);
    set.props[indexByName(set.props, name).value()] = versions.at(chosen).prop;
    for (std::size_t other = 0; other < versions.size(); ++other) {
        if (other == chosen) {
            continue;
        }
        const QStringList& levels = versions[other].levels;
        const QString kept =
            addUnderFreeName(set, versions[other].prop, name + u'-' + stemOf(levels.front()));
        for (const QString& path : choice ? QStringList() : levels) {
            Level& level = draft_.level(path);
            const QString key = findSetByPath(level.propSets, set.path)->key + u'/';
            renameUses(level, {{key + name, key + kept}});
        }
    }
}

void Gathering::relink(const Merged& merged) {
    const QString& path = merged.set.path;
    std::optional<ImportRecord> base;
    for (const SetCopy& copy : merged.copies) {
        if (copy.tileset && !base) {
            PropSet tileset = *copy.tileset;
            tileset.path = path;
            base = sharedSetRecord(std::move(tileset), copy.digests);
        } else if (copy.tileset) {
            // The first copy has the last word, as it has in the merged set.
            PropSet& tileset = base->sets.front();
            const PropSet first = tileset;
            tileset = withLatest(withLatest(first, *copy.tileset), first);
            base->art[tileset.key].insert(copy.digests.begin(), copy.digests.end());
        }
        for (const QString& level : copy.levels) {
            std::ranges::find(draft_.level(level).propSets, copy.set.path, &PropSet::path)->path =
                path;
        }
        for (const QString& file : draft_.files().records) {
            ImportRecord& record = draft_.record(file);
            const auto set = std::ranges::find(record.sets, copy.set.path, &PropSet::path);
            if (set != record.sets.end() && !record.levels.empty()) {
                record.art.erase(set->key);
                *set = {.key = set->key, .path = path, .shared = true};
            } else if (set != record.sets.end() && copy.set.path != path) {
                draft_.remove(file);
            }
        }
        if (copy.set.path != path) {
            draft_.remove(copy.set.path);
        }
    }
    draft_.putSet(merged.set);
    if (base) {
        draft_.putRecord(std::move(*base));
    }
}

/// A prop that was made from the tiles of a shared set moves to that set.
void Gathering::moveOwnJoins(const QString& levelPath) {
    Level& level = draft_.level(levelPath);
    const auto setOf = [&](const QString& reference) -> PropSet* {
        const auto link = std::ranges::find(level.propSets, setKeyOf(reference), &PropSet::key);
        const bool isKnown =
            link != level.propSets.end() &&
            (QFileInfo::exists(link->path) || std::ranges::any_of(merged_, [&](const Merged& one) {
                 return one.set.path == link->path;
             }));
        return isKnown ? &draft_.set(link->path) : nullptr;
    };
    PropRenames moved;
    for (const TileProp& made : level.settings.tileProps) {
        const QString& tile = made.tiles.front().tile.prop;
        PropSet* from = setOf(made.prop);
        PropSet* to = setOf(tile);
        const auto index =
            from != nullptr ? indexByName(from->props, propNameOf(made.prop)) : std::nullopt;
        if (index && !from->shared && to != nullptr && to->shared) {
            const Prop prop = from->props[*index];
            const bool isThere = std::ranges::count(to->props, prop) > 0;
            moved.insert(made.prop,
                         setKeyOf(tile) + u'/' +
                             (isThere ? prop.name : addUnderFreeName(*to, prop, prop.name)));
            if (draft_.levelsLinking({from->path}).size() == 1) {
                from->props.erase(from->props.begin() + static_cast<std::ptrdiff_t>(*index));
            }
        }
    }
    renameUses(level, moved);

    Level whole{level.settings};
    for (const PropSet& link : level.propSets) {
        if (const PropSet* set = setOf(link.key)) {
            whole.propSets.emplace_back(*set).key = link.key;
        }
    }
    draft_.project().tileProps = learnTileProps(draft_.project(), whole);
}

Revision Gathering::finish(const std::vector<VersionChoice>& choices) && {
    Q_ASSERT(choices.size() == differences_.size());
    for (const Merged& merged : merged_) {
        relink(merged);
    }
    for (std::size_t index = 0; index < differences_.size(); ++index) {
        settle(index, choices[index]);
    }
    for (const QString& level : draft_.files().levels) {
        moveOwnJoins(level);
    }
    shareTileProps(draft_, draft_.project().tileProps);
    return draft_.revision();
}

void createProject(const QString& path) {
    if (!isProjectFile(path) || stemOf(path).isEmpty()) {
        throw FileError(path, QObject::tr("must have a name that ends in %1").arg(projectEnding));
    }
    if (QFileInfo::exists(path)) {
        return;
    }
    const Project project{resolvedPath(path)};
    if (const QString other = findProject(path); QFileInfo(other).path() == project.folder()) {
        throw FileError(other, QObject::tr("is the project of this folder already"));
    }
    makeFolder(project.folder());
    writeFiles({{project.path, projectText(project)}});
}

} // namespace upstage
