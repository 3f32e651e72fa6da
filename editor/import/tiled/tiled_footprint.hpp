#pragma once

#include "import/tiled/tiled_document.hpp"

#include <QTransform>

namespace upstage::tiled {

/// Makes solids that stand on the collision shapes of tiles.
class FootprintMaker {
public:
    /// Returns whether the shape has an area. Points and lines have none.
    static bool enclosesGround(const MapObject& shape);

    /// Returns a solid that stands on the shapes, or nothing if they cover no pixel or too many.
    /// `projection` is applied to the shapes first. `toProp` then maps them to screen pixels
    /// relative to the prop's origin. The solid reaches from its far edge up to the screen row
    /// `artTop`.
    std::optional<ShapeSpec> solidOn(const std::vector<MapObject>& shapes,
                                     const QTransform& projection, const QTransform& toProp,
                                     int artTop);

private:
    /// Several shapes make a heightmap, which takes memory for each pixel.
    qint64 pixelsLeft_ = qint64{1} << 25;
};

} // namespace upstage::tiled
