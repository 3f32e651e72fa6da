#pragma once

#include "scene/level_scene.hpp"

namespace upstage {

inline constexpr int godotHighestZ = 4'096;
inline constexpr int unityHighestOrder = 32'767;

/// A level's draw order as numbers, for an engine that does not run the sorter.
struct BakedOrder {
    /// The sprites from back to front. A sprite's index is its rank.
    std::vector<DrawItem> sprites;
    /// The z index of each rank. These are the fewest distinct values that keep the order of all
    /// sprites whose masks share a pixel.
    std::vector<int> zIndices;
    int lowestZ = 0;
    int highestZ = 0;
};

BakedOrder bakeOrder(LevelScene& scene);

} // namespace upstage
