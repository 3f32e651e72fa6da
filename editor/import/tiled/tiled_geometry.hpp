#pragma once

#include "import/tiled/tiled_document.hpp"

#include <QTransform>

/// These functions compute where Tiled draws things, in the screen coordinates of a level.
namespace upstage::tiled {

/// Returns the nearest pixel corner inside the world. A half rounds right or down, on both sides of
/// zero.
QPoint nearestPixel(QPointF point);

/// Returns the transform from object coordinates to the screen. On an isometric grid, both object
/// axes are measured in cell heights.
QTransform projectionOf(const TileGrid& grid);

/// Returns the corners of an object that is not a tile, in the form that a Marker uses.
QPolygonF cornersOf(const MapObject& object, const QTransform& projection);

/// Returns the marker of such an object, without an id. `place` is applied after `projection`.
Marker plainMarkerOf(const MapObject& object, const QTransform& projection,
                     const QTransform& place);

/// Returns the point that the positions of image layers are relative to.
QPoint imageLayerOriginOf(const Map& map);

/// Returns the area of the map's cells, or of the chunks in use if it is infinite. The offsets of
/// its layers enlarge the area.
QRect extentOf(const Map& map);

} // namespace upstage::tiled
