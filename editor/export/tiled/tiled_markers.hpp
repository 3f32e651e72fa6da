#pragma once

#include "export/tiled/tmx_writer.hpp"
#include "model/level.hpp"

namespace upstage {

/// As the object numbered `id` of a map whose top left is at `mapCorner` on screen.
void writeTiledMarker(TmxWriter& map, const Marker& marker, int id, QPoint mapCorner);

} // namespace upstage
