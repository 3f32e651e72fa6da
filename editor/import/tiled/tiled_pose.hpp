#pragma once

#include "import/tiled/tiled_document.hpp"
#include "model/adjustment.hpp"

/// A pose says how Tiled draws one use of a tile, in terms of an Adjustment.
namespace upstage::tiled {

/// Returns the image and the region of a tile, with no origin yet.
Art artOf(const Tileset& set, int id);
QSize sizeOf(const Tileset& set, int id);

struct Pose {
    /// The size that the tile is scaled to, before it is turned.
    QSize size;
    bool mirrorX = false;
    bool mirrorY = false;
    /// The rotation in degrees, from 0 up to 360.
    double rotation = 0;
    /// The position of its middle, relative to the top left of its cell's bounds or to its object's
    /// position.
    QPointF middle;

    /// Returns the adjustment for a tile, or a frame of its animation, of this size.
    Adjustment adjustmentOf(QSize natural, bool keepsAspect) const;
    /// Returns the ending of the prop's name. It is empty for an unchanged tile, and equal for
    /// poses that look the same.
    QString nameEnding(QSize natural) const;
};

Pose poseInCell(const TileUse& tile, const TileGrid& grid);
Pose poseOf(const MapObject& object, const TileGrid& grid);

} // namespace upstage::tiled
