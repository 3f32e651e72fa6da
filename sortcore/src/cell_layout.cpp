#include <sortcore/cell_layout.hpp>

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace sortcore {
namespace {

int indexOfCell(std::int64_t numerator, std::int64_t denominator) {
    const std::int64_t quotient = numerator / denominator - (numerator % denominator < 0 ? 1 : 0);
    return static_cast<int>(std::clamp<std::int64_t>(quotient, -4 * maxCell, 4 * maxCell));
}

/// Tests a point, in subpixels, against a diamond or a hexagon.
bool isInStaggeredCell(const CellLayout& grid, Cell cell, std::int64_t x, std::int64_t y) {
    constexpr std::int64_t half = CellLayout::subpixels / 2;
    const Vec2 corner = grid.cornerOf(cell);
    std::int64_t across = std::abs(x - half * (2 * corner.x + grid.size.x));
    std::int64_t along = std::abs(y - half * (2 * corner.y + grid.size.y));
    Vec2 size = grid.size;
    if (grid.staggerColumns) {
        std::swap(across, along);
        std::swap(size.x, size.y);
    }
    return across <= half * size.x &&
           along * size.x + across * (size.y - grid.flatSide()) <= half * size.x * size.y;
}

} // namespace

Vec2 CellLayout::pitch() const {
    if (!isStaggered()) {
        return size;
    }
    const auto packed = [&](int length) { return std::max(1, (length + flatSide()) / 2); };
    return staggerColumns ? Vec2{packed(size.x), size.y} : Vec2{size.x, packed(size.y)};
}

Vec2 CellLayout::cornerOf(Cell cell) const {
    if (kind == Kind::Isometric) {
        // Shifting rounds down on both sides of zero, so cells of odd size stay evenly spaced.
        return {((cell.column - cell.row - 1) * size.x) >> 1,
                ((cell.column + cell.row) * size.y) >> 1};
    }
    Vec2 corner{cell.column * pitch().x, cell.row * pitch().y};
    if (isStaggered() && isShifted(staggerColumns ? cell.column : cell.row)) {
        (staggerColumns ? corner.y : corner.x) += (staggerColumns ? size.y : size.x) / 2;
    }
    if (kind == Kind::Oblique) {
        corner = {corner.x + (cell.row + 1) * skew.x, corner.y + cell.column * skew.y};
    }
    return corner;
}

Vec3 CellLayout::anchorOf(Cell cell, bool flipX) const {
    // A flipped tile of odd width must still fill its cell.
    const Vec2 corner = cornerOf(cell);
    return {corner.x + (size.x + (flipX ? 1 : 0)) / 2, 0, -(corner.y + size.y / 2)};
}

std::uint64_t CellLayout::listedPlaceOf(Cell cell) const {
    if (kind == Kind::Isometric) {
        cell = {cell.column + cell.row, cell.column - cell.row};
    } else if (isStaggered() && staggerColumns) {
        cell.row = 2 * cell.row + (isShifted(cell.column) ? 1 : 0);
    }
    cell.row *= order == Order::RightUp || order == Order::LeftUp ? -1 : 1;
    cell.column *= order == Order::LeftDown || order == Order::LeftUp ? -1 : 1;
    constexpr int middle = 1 << 15;
    return static_cast<std::uint64_t>(cell.row + middle) << 16U |
           static_cast<std::uint64_t>(cell.column + middle);
}

Cell CellLayout::cellAt(std::int64_t x, std::int64_t y) const {
    const std::int64_t width = pitch().x;
    const std::int64_t height = pitch().y;
    if (kind == Kind::Isometric) {
        return {indexOfCell(y * width - x * height, subpixels * width * height),
                indexOfCell(y * width + x * height, subpixels * width * height)};
    }
    const Vec2 slant = kind == Kind::Oblique ? skew : Vec2{};
    const std::int64_t area =
        std::max<std::int64_t>(width * height - std::int64_t{slant.x} * slant.y, 1);
    const Cell rough{indexOfCell(y * width - x * slant.y, subpixels * area),
                     indexOfCell(x * height - y * slant.x, subpixels * area)};
    for (const Cell step : {Cell{0, 0}, Cell{0, -1}, Cell{-1, 0}, Cell{-1, -1}}) {
        if (isStaggered() && isInStaggeredCell(*this, rough + step, x, y)) {
            return rough + step;
        }
    }
    return rough;
}

} // namespace sortcore
