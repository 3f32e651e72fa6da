#pragma once

#include "authoring/depth/layer_roles.hpp"

#include <vector>

/// Finds the tiles that belong together. Three signs count, because each alone is fooled: the tiles
/// are neighbours in their sheet, their pixels continue across the seam, and they recur together.
namespace upstage::depth {

/// Tiles that are joined to each other, across layers too.
struct TileGroup {
    /// They are in the order of drawing.
    std::vector<int> tiles;
    /// They lie on the map as they do in their sheet, so the artist drew them as one picture.
    bool isOnePicture = true;
};

/// `tiles` are cell-sized, and in the order of drawing. Each is in one group of the result.
std::vector<TileGroup> joinTiles(const PaintedMap& map, const LayerRoles& roles,
                                 const std::vector<int>& tiles);

/// Returns the tiles of a group by column from the left, in runs without a gap from the top down.
std::vector<std::vector<int>> columnRunsOf(const PaintedMap& map, const std::vector<int>& tiles);

} // namespace upstage::depth
