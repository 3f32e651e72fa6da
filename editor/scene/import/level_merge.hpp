#pragma once

#include "model/level.hpp"

namespace upstage {

/// Gives the objects and markers of a level that was just imported the ids that they had in `base`,
/// the last import, so that a new name in the map breaks no pin. New ones avoid the ids of `ours`.
void keepIds(const Level& base, const Level& ours, Level& fresh);

struct LevelMerge {
    Level level;
    /// What both sides had changed, so that the map's version was taken.
    int clashes = 0;
    /// The pins of objects that are gone from the map.
    int lostPins = 0;
};

/// `ours` with the changes that lead from `base` to `theirs`. Its prop sets are left as they are.
LevelMerge mergeLevel(Level base, const Level& ours, Level theirs);

} // namespace upstage
