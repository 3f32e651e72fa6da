#pragma once

#include "import/tiled/tiled_document.hpp"

#include <QTransform>

/// Where Tiled shows things, in the screen coordinates of a level.
namespace upstage::tiled {

/// The nearest pixel corner in the world. A half goes right or down, on both sides of zero.
QPoint nearestPixel(QPointF point);

/// From the coordinates of objects. On an isometric grid both of their axes count in cell heights.
QTransform projectionOf(const TileGrid& grid);

/// The corners of an object that is no tile, as a Marker has them.
QPolygonF cornersOf(const MapObject& object, const QTransform& projection);

/// The point that image layers count from.
QPoint imageLayerOriginOf(const Map& map);

/// Its cells, or the chunks in use if it is infinite, and what the offsets of its layers add.
QRect extentOf(const Map& map);

} // namespace upstage::tiled
