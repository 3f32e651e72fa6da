#pragma once

#include "authoring/depth/painted_order.hpp"
#include "authoring/depth/thing_props.hpp"

/// Sorts the things of a map into layers: the ground, then all that stands, then the overlays.
namespace upstage::depth {

/// Rebuilds the layers of `level`, which is the map's own. Each layer with things gets a twin that
/// sorts by graph. Returns the name of each thing.
std::vector<SpriteName> buildDeepLayers(Level& level, const PaintedMap& map,
                                        const LayerRoles& roles, const std::vector<Thing>& things,
                                        const ThingProps& props, const QString& thingSet,
                                        int firstOverlay);

/// Lifts a layer of tiles to the height of its storey. It stays where it is on screen.
void liftToStorey(LayerSettings& layer, int storey);

} // namespace upstage::depth
