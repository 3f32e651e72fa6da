#pragma once

#include "model/geometry.hpp"
#include "model/json.hpp"

#include <sortcore/cell_layout.hpp>

#include <QPolygonF>
#include <QTransform>

/// The geometry of orthogonal, isometric, staggered, hexagonal and oblique grids.
namespace upstage {

using sortcore::Cell;
using sortcore::maxCell;
using sortcore::maxCellSize;
using sortcore::maxSkew;

/// A grid as a level stores it. sortcore::CellLayout explains the members, and has the geometry
/// that a game needs too.
struct TileGrid {
    using Kind = sortcore::CellLayout::Kind;
    using Order = sortcore::CellLayout::Order;

    Kind kind = Kind::Orthogonal;
    QSize size{16, 16};
    bool staggerColumns = false;
    bool staggerEven = false;
    int side = 0;
    Order order = Order::RightDown;
    QPoint skew;
    Json::Members unknown;

    friend bool operator==(const TileGrid&, const TileGrid&) = default;

    /// On an oblique grid, the result has the size of a cell, and shares its bottom left corner.
    QRect boundsOf(Cell cell) const;
    /// Returns whether the cells have an area. Too much skew folds an oblique grid over.
    bool isUpright() const { return shear().determinant() >= 1.0 / 16; }
    /// Returns the slant of an oblique grid. It leaves the points of other grids as they are.
    QTransform shear() const;
    QPolygonF outlineOf(Cell cell) const;
    Cell cellAt(QPointF point) const;
    /// Returns the cells that share a side with this one.
    std::vector<Cell> neighboursOf(Cell cell) const;
    /// Returns the cells that reach into `area`, and possibly a few more.
    std::vector<Cell> cellsIn(const QRect& area) const;
    /// Returns the nearest centre or corner of a cell. For four-sided cells, the middle of a side
    /// counts too.
    QPoint snapped(QPoint point) const;

    Vec3 anchorOf(Cell cell, bool flipX) const { return layout().anchorOf(cell, flipX); }
    std::uint64_t listedPlaceOf(Cell cell) const { return layout().listedPlaceOf(cell); }
    sortcore::CellLayout layout() const {
        return {kind,  {size.width(), size.height()}, staggerColumns, staggerEven, side,
                order, {skew.x(), skew.y()}};
    }
};

} // namespace upstage
