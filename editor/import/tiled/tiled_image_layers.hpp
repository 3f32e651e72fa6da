#pragma once

#include "import/tiled/tiled_props.hpp"

namespace upstage::tiled {

/// Turns each image layer into an object, or into tiles if it repeats.
class ImageLayerConverter {
public:
    ImageLayerConverter(const QRect& bounds, PropMaker& props, Imported& result)
        : bounds_(bounds), props_(props), result_(result) {}

    /// Fills `layer` from `source`, which must have an image. The image's top left goes to
    /// `corner`.
    void add(const MapLayer& source, QPoint corner, Layer& layer);

private:
    /// Returns the columns and rows of the copies of a layer's image that reach into the bounds.
    QRect copiesOf(const MapLayer& layer, const QRect& first);

    QRect bounds_;
    PropMaker& props_;
    Imported& result_;
    qint64 copies_ = 0;
};

} // namespace upstage::tiled
