#pragma once

#include "authoring/depth/tile_joining.hpp"
#include "authoring/fitting/proposal.hpp"

/// Tells ground from what stands. Where the signs are even, it says ground: a path that stood up
/// would hide every character on it, but a wall that lies flat is no worse than it was in the map.
namespace upstage::depth {

/// Whether a cell-sized tile is ground whatever lies beside it.
bool isPlainGround(const PaintedMap& map, const LayerRoles& roles, int tile);

/// Whether joined tiles are terrain, such as a path or a pond, or specks, such as flowers.
bool isGroundGroup(const PaintedMap& map, const LayerRoles& roles, const TileGroup& group);

/// Judges a sprite that is never joined: an object, or a tile that is not cell-sized. `isFlat` says
/// what the fitter makes of its art.
bool isGroundSprite(const PaintedMap& map, const LayerRoles& roles, int sprite,
                    const std::function<bool()>& isFlat);

/// Whether a sprite is so large that it is a backdrop, and no thing.
bool isBackdrop(const PaintedMap& map, int sprite);

} // namespace upstage::depth
