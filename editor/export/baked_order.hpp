#pragma once

#include "scene/level_scene.hpp"

namespace upstage {

inline constexpr int godotHighestZ = 4'096;
inline constexpr int unityHighestOrder = 32'767;

/// A level's draw order as numbers, for an engine that does not run the sorter.
struct BakedOrder {
    /// Back to front, so a sprite's index is its rank.
    std::vector<DrawItem> sprites;
    /// By rank: the fewest distinct values that keep in order all sprites whose masks share a
    /// pixel.
    std::vector<int> zIndices;
    int lowestZ = 0;
    int highestZ = 0;
};

BakedOrder bakeOrder(LevelScene& scene);

} // namespace upstage
