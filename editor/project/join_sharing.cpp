#include "project/join_sharing.hpp"

#include "model/names.hpp"
#include "model/set_paths.hpp"
#include "model/tile_prop_sharing.hpp"

#include <algorithm>

namespace upstage {

std::vector<SharedTileProp> learnTileProps(const Project& project, const Level& level) {
    std::vector<SharedTileProp> shared = project.tileProps;
    std::erase_if(shared, [&](const SharedTileProp& one) {
        const PropSet* set = findSetByPath(level.propSets, one.set);
        return set != nullptr && !set->missing &&
               !indexByName(set->props, propNameOf(one.made.prop));
    });
    std::vector<SharedTileProp> added;
    for (const TileProp& made : level.settings.tileProps) {
        const auto set = std::ranges::find(level.propSets, setKeyOf(made.prop), &PropSet::key);
        if ((made.automatic && !made.split) || set == level.propSets.end() || !set->shared ||
            !indexByName(set->props, propNameOf(made.prop))) {
            continue;
        }
        const auto known = std::ranges::find_if(shared, [&](const SharedTileProp& one) {
            return one.set == set->path && propNameOf(one.made.prop) == propNameOf(made.prop);
        });
        if (known == shared.end()) {
            added.push_back({set->path, made});
        } else {
            known->made.split |= made.split;
        }
    }
    // A new join may be made of older ones, so it comes first.
    shared.insert(shared.begin(), added.begin(), added.end());
    return shared;
}

void followTileProps(Level& level, const Project& project, const Project& before) {
    const std::vector<TileProp> shared = project.tilePropsFor(level.propSets);
    for (const TileProp& old : before.tilePropsFor(level.propSets)) {
        if (std::ranges::count(shared, old.prop, &TileProp::prop) == 0) {
            withdrawTileProp(level, old.prop);
        }
    }
    adoptTileProps(level, shared);
}

void shareTileProps(ProjectDraft& draft, std::vector<SharedTileProp> tileProps,
                    const QStringList& skipped) {
    const Project before = draft.project();
    draft.project().tileProps = std::move(tileProps);
    QStringList sets;
    for (const Project* side : {&before, &std::as_const(draft.project())}) {
        for (const SharedTileProp& shared : side->tileProps) {
            sets << shared.set;
        }
    }
    for (const QString& path : sets.isEmpty() ? QStringList() : draft.levelsLinking(sets)) {
        if (!skipped.contains(path)) {
            followTileProps(draft.level(path), draft.project(), before);
        }
    }
}

} // namespace upstage
