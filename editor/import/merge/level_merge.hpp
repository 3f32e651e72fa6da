#pragma once

#include "model/level.hpp"

namespace upstage {

struct LevelMerge {
    Level level;
    /// What both sides had changed, so that the map's version was taken.
    int conflicts = 0;
    /// The pins of objects that are gone from the map.
    int lostPins = 0;
};

/// `ours` with the changes that lead from `base` to `theirs`. Its prop sets are left as they are.
LevelMerge mergeLevel(Level base, const Level& ours, Level theirs);

} // namespace upstage
