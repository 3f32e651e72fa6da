#pragma once

#include "import/tiled/tiled_document.hpp"
#include "model/adjustment.hpp"

/// How Tiled draws one use of a tile, in terms of an Adjustment.
namespace upstage::tiled {

/// The image and the region of a tile, with no origin yet.
Art artOf(const Tileset& set, int id);
QSize sizeOf(const Tileset& set, int id);

struct Pose {
    /// What the tile is scaled to, before it is turned.
    QSize size;
    bool mirrorX = false;
    bool mirrorY = false;
    /// From 0 up to 360.
    double rotation = 0;
    /// Where its middle goes, from the top left of its cell's bounds or from its object's position.
    QPointF middle;

    /// For a tile, or a frame of its animation, of this size.
    Adjustment adjustmentOf(QSize natural, bool keepsAspect) const;
    /// Empty for a tile as it is. Poses that look alike have the same.
    QString nameEnding(QSize natural) const;
};

Pose poseInCell(const TileUse& tile, const TileGrid& grid);
Pose poseOf(const MapObject& object, const TileGrid& grid);

} // namespace upstage::tiled
