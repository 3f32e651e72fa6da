#pragma once

#include "import/tiled/tiled_document.hpp"

#include <QTransform>

namespace upstage::tiled {

/// Makes solids that stand on the collision shapes of tiles.
class FootprintMaker {
public:
    /// Points and lines enclose nothing.
    static bool enclosesGround(const MapObject& shape);

    /// `projection` is that of the shapes, and `toProp` leads on from there to the screen round the
    /// prop's origin. The solid reaches from its far edge up to `artTop` on that screen. Nothing if
    /// the shapes cover no pixel, or too many.
    std::optional<ShapeSpec> solidOn(const std::vector<MapObject>& shapes,
                                     const QTransform& projection, const QTransform& toProp,
                                     int artTop);

private:
    /// Several shapes make a heightmap, which takes memory for each pixel.
    qint64 pixelsLeft_ = qint64{1} << 25;
};

} // namespace upstage::tiled
