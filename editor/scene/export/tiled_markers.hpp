#pragma once

#include "model/level.hpp"
#include "scene/export/tmx_writer.hpp"

namespace upstage {

/// As the object numbered `id` of a map whose top left is at `mapCorner` on screen.
void writeTiledMarker(TmxWriter& map, const Marker& marker, int id, QPoint mapCorner);

} // namespace upstage
