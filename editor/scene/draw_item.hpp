#pragma once

#include "model/tile_grid.hpp"
#include "scene/appearance.hpp"

#include <sortcore/scene.hpp>

/// The objects, tiles and sprites that a LevelScene returns.
namespace upstage {

/// An object or a tile, as the sorter knows it.
struct Item {
    /// The object's id. It is empty for a tile.
    QString id;
    Cell cell;
    int layer = 0;
    std::shared_ptr<const Appearance> appearance;
    /// The place in the listed order of its layer.
    std::uint64_t place = 0;
    /// The time at which its animation began.
    qint64 start = 0;

    Role role() const { return appearance->look.role(); }
    std::size_t frameAt(qint64 time) const {
        return appearance->frameAt(std::max<qint64>(time - start, 0));
    }
};

/// One sprite or a piece of one, ready to be drawn. It is valid until the document next changes.
struct DrawItem {
    const Item* item = nullptr;
    /// The index of its layer group.
    int group = 0;
    sortcore::Sprite sprite;
    Placement placement;
    std::size_t frame = 0;
    /// If this is a piece, it shows only this rectangle of the screen.
    std::optional<QRect> piece;
    /// Whether the piece is drawn at another place in the order than the whole sprite.
    bool isMoved = false;

    const Cel& cel() const { return item->appearance->cels[frame][sprite.part]; }
    const sortcore::Part& part() const { return item->appearance->look.parts()[sprite.part]; }
    const sortcore::Shape& shape() const { return part().shape; }
    /// Returns the bounds of this frame's art.
    QRect bounds() const { return cel().placed(placement); }
    /// Returns the part of those bounds that it shows.
    QRect shownBounds() const { return piece ? *piece & bounds() : bounds(); }
    /// Returns the bounds of its art in all frames.
    QRect maskBounds() const { return toQRect(part().mask.bounds().placed(placement)); }
    Vec3 referencePoint() const {
        return placement.position + mirrored(part().reference, placement.flipX);
    }

    bool covers(QPoint pixel) const {
        const QRect area = bounds();
        return shownBounds().contains(pixel) &&
               qAlpha(cel().facing(placement.flipX).pixel(pixel - area.topLeft())) != 0;
    }
};

} // namespace upstage
