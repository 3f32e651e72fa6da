#pragma once

#include "export/tiled/tmx_writer.hpp"
#include "model/level.hpp"

namespace upstage {

/// Writes the marker as the object `id`. The map's top left corner is at `mapCorner` on screen.
/// `isFromTiled` restores the name, the class and the kind that the marker had there.
void writeTiledMarker(TmxWriter& map, const Marker& marker, int id, QPoint mapCorner,
                      bool isFromTiled);

} // namespace upstage
