#pragma once

#include "model/geometry.hpp"
#include "model/json.hpp"

#include <QPolygonF>
#include <QTransform>

/// The geometry of orthogonal, isometric, staggered, hexagonal and oblique grids.
namespace upstage {

/// No column or row may be farther from zero.
inline constexpr int maxCell = 10'000;
inline constexpr int maxCellSize = 4'096;
inline constexpr int maxSkew = 512;

/// A cell of a grid. Cells compare by row, then by column.
struct Cell {
    int row = 0;
    int column = 0;

    friend auto operator<=>(const Cell&, const Cell&) = default;
    friend Cell operator+(Cell a, Cell b) { return {a.row + b.row, a.column + b.column}; }

    bool withinLimits() const { return std::abs(row) <= maxCell && std::abs(column) <= maxCell; }
};

/// Divides the ground, as it appears on screen, into cells. Rows count down the screen. The top
/// left of the bounds of cell (0, 0) is at the origin. On an isometric grid, its top corner is
/// there.
struct TileGrid {
    enum class Kind : std::uint8_t { Orthogonal, Isometric, Staggered, Hexagonal, Oblique };
    /// The direction along each row, then the direction from row to row.
    enum class Order : std::uint8_t { RightDown, RightUp, LeftDown, LeftUp };

    Kind kind = Kind::Orthogonal;
    QSize size{16, 16};
    /// If true, every other column is shifted down. If false, every other row is shifted right.
    bool staggerColumns = false;
    /// Whether the even rows or columns are shifted, instead of the odd ones.
    bool staggerEven = false;
    /// The length of a hexagon's two sides that lie along the direction of staggering.
    int side = 0;
    /// The listed order of the tiles.
    Order order = Order::RightDown;
    /// On an oblique grid, each row lies `x` to the right of the last, and each column `y` lower.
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

    /// Returns the middle of the cell, where a tile's origin goes.
    Vec3 anchorOf(Cell cell, bool flipX) const;
    /// Returns the cell's place in the listed order, which is below 2^40. It rises line by line of
    /// the screen, in the directions of `order`.
    std::uint64_t listedPlaceOf(Cell cell) const;
};

} // namespace upstage
