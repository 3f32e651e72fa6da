#pragma once

#include "authoring/depth/things.hpp"

#include <utility>
#include <vector>

/// What the painting says about order: which of two overlapping things is in front.
namespace upstage::depth {

/// The indices of two things that share a pixel, the one behind first.
using Overlap = std::pair<int, int>;

/// Returns the first of the layers at the top that only lay light, shade or a foreground over the
/// map. Those stay over everything. Without any, it returns the number of layers.
int firstOverlayLayer(const PaintedMap& map, const std::vector<Thing>& things,
                      const std::vector<bool>& considered);

/// Ground is drawn before all things, so none of it may be painted over one. A thing that ground
/// mostly hides becomes ground. Other ground that lies over a thing becomes a flat thing.
void settleGroundOverThings(const PaintedMap& map, const std::vector<bool>& considered,
                            std::vector<Thing>& things);

/// Puts the things into an order that draws the map's picture, and returns their overlaps. Things
/// that each cover part of the other have no such order, and are divided first.
std::vector<Overlap> putInPaintedOrder(const PaintedMap& map, std::vector<Thing>& things);

} // namespace upstage::depth
