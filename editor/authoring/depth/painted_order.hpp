#pragma once

#include "authoring/depth/painted_overlaps.hpp"
#include "scene/image_cache.hpp"

#include <QSet>

/// Makes the sorted level agree with the painting. It first chooses heights, and pins what is left.
namespace upstage::depth {

/// An object or a tile of a graph layer.
struct SpriteName {
    int layer = 0;
    /// It is empty for a tile.
    QString id;
    Cell cell;
    /// It may be pinned, but it is not raised.
    bool isSettled = false;
};

struct PaintedOrder {
    /// They are in the order of drawing.
    std::vector<SpriteName> sprites;
    std::vector<Overlap> overlaps;
    /// The references of the props whose shapes may be made thin, if they only ever hang on others.
    QSet<QString> reshapable;
    /// Only an object has a height of its own, and an id that outlasts changes to its layer. This
    /// lets a tile become one in order to be raised or pinned.
    bool tilesMayBecomeObjects = false;
};

struct OrderReport {
    int raised = 0;
    int pinned = 0;
};

/// `level` has its prop sets. Nothing moves on screen.
OrderReport keepPaintedOrder(Level& level, PaintedOrder order, const ImageCache& images);

/// Returns an id for what stands in a cell, such as "tree-c12r5", and adds it to `taken`. Its last
/// part, which names the object from one import to the next, is unlike any in `taken`.
QString idForCell(const QString& propName, Cell cell, QSet<QString>& taken);

} // namespace upstage::depth
