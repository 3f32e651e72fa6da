#pragma once

#include "import/tiled/tiled_props.hpp"

namespace upstage::tiled {

/// Turns image layers into an object each, or into tiles where they repeat.
class ImageLayerConverter {
public:
    ImageLayerConverter(const QRect& bounds, PropMaker& props, Imported& result)
        : bounds_(bounds), props_(props), result_(result) {}

    /// `source` has an image, whose top left goes to `corner`.
    void add(const MapLayer& source, QPoint corner, Layer& layer);

private:
    /// The copies of a layer's image that reach into the bounds, as columns and rows.
    QRect copiesOf(const MapLayer& layer, const QRect& first);

    QRect bounds_;
    PropMaker& props_;
    Imported& result_;
    qint64 copies_ = 0;
};

} // namespace upstage::tiled
