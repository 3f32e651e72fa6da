#pragma once

#include <sortcore/geometry.hpp>

#include <array>
#include <compare>
#include <cstdint>

/// This file says where the cells of a tile grid are, for the editor and for a game.
namespace sortcore {

/// No column or row may be farther from zero.
inline constexpr int maxCell = 10'000;
inline constexpr int maxCellSize = 4'096;
inline constexpr int maxSkew = 512;

/// The words for the kinds and the orders of a grid in files.
inline constexpr auto gridWords =
    std::to_array({"orthogonal", "isometric", "staggered", "hexagonal", "oblique"});
inline constexpr auto tileOrderWords =
    std::to_array({"rightDown", "rightUp", "leftDown", "leftUp"});

/// A cell of a grid. Cells compare by row, then by column.
struct Cell {
    int row = 0;
    int column = 0;

    friend auto operator<=>(const Cell&, const Cell&) = default;
    friend Cell operator+(Cell a, Cell b) { return {a.row + b.row, a.column + b.column}; }

    bool withinLimits() const {
        return std::max(row, column) <= maxCell && std::min(row, column) >= -maxCell;
    }
};

/// Divides the ground, as it appears on screen, into cells. Rows count down the screen. The top
/// left of the bounds of cell (0, 0) is at the origin. On an isometric grid, its top corner is
/// there.
struct CellLayout {
    enum class Kind : std::uint8_t { Orthogonal, Isometric, Staggered, Hexagonal, Oblique };
    /// The direction along each row, then the direction from row to row.
    enum class Order : std::uint8_t { RightDown, RightUp, LeftDown, LeftUp };

    static constexpr std::int64_t subpixels = 1'024;

    Kind kind = Kind::Orthogonal;
    Vec2 size{16, 16};
    /// If true, every other column is shifted down. If false, every other row is shifted right.
    bool staggerColumns = false;
    /// Whether the even rows or columns are shifted, instead of the odd ones.
    bool staggerEven = false;
    /// The length of a hexagon's two sides that lie along the direction of staggering.
    int side = 0;
    /// The listed order of the tiles.
    Order order = Order::RightDown;
    /// On an oblique grid, each row lies `x` to the right of the last, and each column `y` lower.
    Vec2 skew{};

    bool isStaggered() const { return kind == Kind::Staggered || kind == Kind::Hexagonal; }
    bool isShifted(int index) const { return ((index & 1) == 0) == staggerEven; }
    int flatSide() const { return kind == Kind::Hexagonal ? side : 0; }
    /// Returns the distance between columns and between rows. It does not apply to isometric grids.
    Vec2 pitch() const;

    /// Returns the top left of a cell's bounds on screen.
    Vec2 cornerOf(Cell cell) const;
    /// Returns the middle of the cell, where a tile's origin goes.
    Vec3 anchorOf(Cell cell, bool flipX) const;
    /// Returns the cell's place in the listed order, which is below 2^32. It rises line by line of
    /// the screen, in the directions of `order`.
    std::uint64_t listedPlaceOf(Cell cell) const;
    /// Returns the cell at a point of the screen, which is given in subpixels. The result may be
    /// past the limits.
    Cell cellAt(std::int64_t x, std::int64_t y) const;
};

} // namespace sortcore
