#pragma once

#include "model/level.hpp"

namespace upstage {

struct LevelMerge {
    Level level;
    /// The number of values that both sides changed. The map's value was taken for each.
    int conflicts = 0;
    /// The number of pins that were removed because the map no longer has their objects.
    int lostPins = 0;
};

/// Returns `ours` with the changes from `base` to `theirs`. Its prop sets stay as they are.
LevelMerge mergeLevel(Level base, const Level& ours, Level theirs);

} // namespace upstage
