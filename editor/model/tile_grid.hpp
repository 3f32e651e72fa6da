#pragma once

#include "model/geometry.hpp"
#include "model/json.hpp"

#include <QPolygonF>

namespace upstage {

/// No column or row may be farther from zero.
inline constexpr int maxCell = 10'000;
inline constexpr int maxCellSize = 4'096;

/// Compares by row, then by column.
struct Cell {
    int row = 0;
    int column = 0;

    friend auto operator<=>(const Cell&, const Cell&) = default;
    friend Cell operator+(Cell a, Cell b) { return {a.row + b.row, a.column + b.column}; }

    bool withinLimits() const { return std::abs(row) <= maxCell && std::abs(column) <= maxCell; }
};

/// Divides the ground, as it appears on screen, into cells. Rows count down the screen. The corner
/// of the bounds of cell (0, 0) is at the origin; on an isometric grid, its top corner is.
struct TileGrid {
    enum class Kind : std::uint8_t { Orthogonal, Isometric, Staggered, Hexagonal };
    /// The direction along each row, then that from row to row.
    enum class Order : std::uint8_t { RightDown, RightUp, LeftDown, LeftUp };

    Kind kind = Kind::Orthogonal;
    QSize size{16, 16};
    /// Every other column is shifted down, not every other row to the right.
    bool staggerColumns = false;
    /// The even ones are shifted, not the odd ones.
    bool staggerEven = false;
    /// The length of a hexagon's two sides that lie along the direction of staggering.
    int side = 0;
    /// The listed order of the tiles.
    Order order = Order::RightDown;
    Json::Members unknown;

    friend bool operator==(const TileGrid&, const TileGrid&) = default;

    QRect boundsOf(Cell cell) const;
    QPolygonF outlineOf(Cell cell) const;
    Cell cellAt(QPointF point) const;
    /// The cells that share a side with this one.
    std::vector<Cell> neighboursOf(Cell cell) const;
    /// At least those that reach into `area`.
    std::vector<Cell> cellsIn(const QRect& area) const;
    /// The nearest centre, corner or, on a grid of four-sided cells, middle of a side.
    QPoint snapped(QPoint point) const;

    /// The middle of the cell, where a tile's origin goes.
    Vec3 anchorOf(Cell cell, bool flipX) const;
    /// Rises line by line of the screen, in the directions of `order`. Below 2^40.
    std::uint64_t listedPlaceOf(Cell cell) const;
};

} // namespace upstage
