#include "project/set_copies.hpp"

#include "import/shared_sets.hpp"

#include <QFileInfo>

#include <algorithm>

namespace upstage {
namespace {

bool isThingSet(const PropSet& set) {
    return std::ranges::all_of(set.props,
                               [](const Prop& prop) { return prop.name.startsWith(u"thing-"); });
}

/// A record has what was fitted for its map, which is no part of the tileset.
PropSet withoutFittedShapes(PropSet set) {
    if (isThingSet(set)) {
        set.props.clear();
    }
    for (Prop& prop : set.props) {
        if (std::exchange(prop.confidence, std::nullopt)) {
            prop.parts = {{.art = prop.parts.front().art}};
        }
    }
    return set;
}

std::map<QString, SetCopy> linkedSetsOf(ProjectDraft& draft) {
    std::map<QString, SetCopy> copies;
    for (const QString& level : draft.files().levels) {
        for (const PropSet& link : draft.level(level).propSets) {
            if (draft.files().sets.contains(link.path)) {
                SetCopy& copy = copies[link.path];
                copy.set = draft.set(link.path);
                copy.set.key = link.key;
                copy.levels << level;
            }
        }
    }
    for (const QString& path : draft.files().records) {
        ImportRecord& record = draft.record(path);
        for (const PropSet& base : record.sets) {
            const auto copy = copies.find(base.path);
            if (copy == copies.end() || (base.shared && !record.isOfSharedSet())) {
                continue;
            }
            if (record.levels.empty() && !record.isOfSharedSet()) {
                copies.erase(copy); // Imported art has one set, which levels link as it is.
            } else {
                copy->second.tileset = withoutFittedShapes(base);
                copy->second.digests = record.art[base.key];
            }
        }
    }
    return copies;
}

bool areCopies(const SetCopy& first, const SetCopy& second) {
    if (first.tileset && second.tileset) {
        return first.tileset->props.empty() ? second.tileset->props.empty()
                                            : isSameTileset(*first.tileset, *second.tileset);
    }
    // Every level calls its own set "own", so an equal key means nothing.
    PropSet unnamed = second.set;
    unnamed.key.clear();
    return isSameTileset(first.set, unnamed);
}

bool belongsTo(const SetCopy& copy, const std::vector<SetCopy>& group) {
    const auto sharesLevel = [&](const SetCopy& other) {
        return std::ranges::find_first_of(copy.levels, other.levels) != copy.levels.end();
    };
    return areCopies(group.front(), copy) && std::ranges::none_of(group, sharesLevel);
}

} // namespace

std::vector<std::vector<SetCopy>> findSetCopies(ProjectDraft& draft) {
    std::vector<SetCopy> copies;
    for (auto& [path, copy] : linkedSetsOf(draft)) {
        copies.push_back(std::move(copy));
    }
    std::ranges::stable_sort(
        copies, {}, [](const SetCopy& copy) { return std::pair(!copy.set.shared, !copy.tileset); });
    std::vector<std::vector<SetCopy>> groups;
    for (SetCopy& copy : copies) {
        const auto group =
            std::ranges::find_if(groups, [&](const auto& one) { return belongsTo(copy, one); });
        (group != groups.end() ? *group : groups.emplace_back()).push_back(std::move(copy));
    }
    std::erase_if(groups, [](const std::vector<SetCopy>& group) {
        return group.size() == 1 && (group.front().set.shared || !group.front().tileset);
    });
    return groups;
}

} // namespace upstage
