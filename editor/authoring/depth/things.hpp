#pragma once

#include "authoring/depth/layer_roles.hpp"

#include <functional>
#include <vector>

/// Divides a painted map into ground and things.
namespace upstage::depth {

/// Sprites that sort as one: a tree, a house, or one column of a long wall.
struct Thing {
    /// They are in the order of drawing.
    std::vector<int> sprites;
    /// It is set for a column of a wall or a fence. What the column shows beyond this is depth.
    std::optional<int> wallHeight;
    /// It is ground, but it is painted over something that stands, so it must sort too.
    bool isFlat = false;
};

/// Says whether the fitter takes the art of these sprites for flat.
using FlatTest = std::function<bool(const std::vector<int>& sprites)>;

/// Returns what stands. Only the sprites for which `considered` is true are looked at.
std::vector<Thing> findThings(const PaintedMap& map, const LayerRoles& roles,
                              const std::vector<bool>& considered, const FlatTest& isFlat);

} // namespace upstage::depth
