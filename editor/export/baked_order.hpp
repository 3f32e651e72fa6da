#pragma once

#include "export/ground_layers.hpp"
#include "scene/level_scene.hpp"

#include <map>

namespace upstage {

inline constexpr int godotHighestZ = 4'096;
inline constexpr int unityHighestOrder = 32'767;

/// A level's draw order as numbers, for an engine that does not run the sorter.
struct BakedOrder {
    /// The whole sprites and the moved pieces, from back to front. Without ground layers, an index
    /// is a rank.
    std::vector<DrawItem> sprites;
    /// The z index of each of them. These are the fewest distinct values that keep the order of all
    /// sprites whose masks share a pixel.
    std::vector<int> zIndices;
    int lowestZ = 0;
    int highestZ = 0;
    /// The tiles that are not in the scene. They have ranks and z indices too.
    std::vector<GroundLayer> ground;
    /// For each layer, the number of those tiles that are drawn before its sprites.
    std::vector<int> groundBefore;

    /// The pieces of one sprite that is cut.
    struct Cut {
        /// These are drawn at the place of the whole sprite.
        std::vector<QRect> staying;
        /// The indices of the others in `sprites`.
        std::vector<int> moved;
    };
    /// The cuts, by the index of the whole sprite.
    std::map<int, Cut> cuts;

    int rankOf(int index) const { return index + groundBefore[sprites[index].item->layer]; }
    qint64 spriteCount() const {
        return std::ssize(sprites) + (groundBefore.empty() ? 0 : groundBefore.back());
    }
};

/// `ground` was taken from the scene's level.
BakedOrder bakeOrder(LevelScene& scene, std::vector<GroundLayer> ground = {});

} // namespace upstage
