#include "model/tile_grid.hpp"

#include <QLineF>
#include <QtMath>

namespace upstage {
namespace {

using GridKind = TileGrid::Kind;

bool isStaggered(const TileGrid& grid) {
    return grid.kind == GridKind::Staggered || grid.kind == GridKind::Hexagonal;
}

int flatSide(const TileGrid& grid) {
    return grid.kind == GridKind::Hexagonal ? grid.side : 0;
}

bool isShifted(const TileGrid& grid, int index) {
    return ((index & 1) == 0) == grid.staggerEven;
}

/// Returns the distance between columns and between rows. It does not apply to isometric grids.
QSize pitchOf(const TileGrid& grid) {
    if (!isStaggered(grid)) {
        return grid.size;
    }
    const auto packed = [&](int length) { return std::max(1, (length + flatSide(grid)) / 2); };
    return grid.staggerColumns ? QSize(packed(grid.size.width()), grid.size.height())
                               : QSize(grid.size.width(), packed(grid.size.height()));
}

/// On staggered and hexagonal grids, the result may be one cell off.
Cell roughCellAt(const TileGrid& grid, QPointF point) {
    const auto index = [](double value) {
        return qFloor(std::clamp(value, -4.0 * maxCell, 4.0 * maxCell));
    };
    point = grid.kind == GridKind::Oblique ? grid.shear().inverted().map(point) : point;
    const double x = point.x() / pitchOf(grid).width();
    const double y = point.y() / pitchOf(grid).height();
    return grid.kind == GridKind::Isometric ? Cell{index(y - x), index(y + x)}
                                            : Cell{index(y), index(x)};
}

} // namespace

QRect TileGrid::boundsOf(Cell cell) const {
    if (kind == GridKind::Isometric) {
        // Shifting rounds down on both sides of zero, so cells of odd size stay evenly spaced.
        return {QPoint(((cell.column - cell.row - 1) * size.width()) >> 1,
                       ((cell.column + cell.row) * size.height()) >> 1),
                size};
    }
    QPoint corner(cell.column * pitchOf(*this).width(), cell.row * pitchOf(*this).height());
    if (isStaggered(*this) && isShifted(*this, staggerColumns ? cell.column : cell.row)) {
        corner += staggerColumns ? QPoint(0, size.height() / 2) : QPoint(size.width() / 2, 0);
    }
    if (kind == GridKind::Oblique) {
        corner += QPoint((cell.row + 1) * skew.x(), cell.column * skew.y());
    }
    return {corner, size};
}

QTransform TileGrid::shear() const {
    const QPointF slant = kind == GridKind::Oblique ? skew : QPoint();
    return {1, slant.y() / size.width(), slant.x() / size.height(), 1, 0, 0};
}

QPolygonF TileGrid::outlineOf(Cell cell) const {
    const QRectF box =
        kind == GridKind::Oblique ? TileGrid{.size = size}.boundsOf(cell) : boundsOf(cell);
    if (kind == GridKind::Orthogonal || kind == GridKind::Oblique) {
        return shear().map(
            QPolygonF(QList{box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft()}));
    }
    const double x = box.center().x();
    const double y = box.center().y();
    const double half = flatSide(*this) / 2.0;
    if (staggerColumns) {
        return QList<QPointF>{{x - half, box.top()},    {x + half, box.top()},    {box.right(), y},
                              {x + half, box.bottom()}, {x - half, box.bottom()}, {box.left(), y}};
    }
    return QList<QPointF>{{x, box.top()},    {box.right(), y - half}, {box.right(), y + half},
                          {x, box.bottom()}, {box.left(), y + half},  {box.left(), y - half}};
}

Cell TileGrid::cellAt(QPointF point) const {
    const Cell rough = roughCellAt(*this, point);
    if (isStaggered(*this)) {
        for (const Cell step : {Cell{0, 0}, Cell{0, -1}, Cell{-1, 0}, Cell{-1, -1}}) {
            if (outlineOf(rough + step).containsPoint(point, Qt::OddEvenFill)) {
                return rough + step;
            }
        }
    }
    return rough;
}

std::vector<Cell> TileGrid::neighboursOf(Cell cell) const {
    std::vector<Cell> steps{{-1, 0}, {0, -1}, {0, 1}, {1, 0}};
    if (isStaggered(*this)) {
        const int lean = isShifted(*this, staggerColumns ? cell.column : cell.row) ? 1 : -1;
        steps = {{-1, 0}, {1, 0}, {-1, lean}, {1, lean}};
        if (flatSide(*this) > 0) {
            steps.insert(steps.end(), {{0, -1}, {0, 1}});
        }
    }
    for (Cell& step : steps) {
        step = cell + (isStaggered(*this) && staggerColumns ? Cell{step.column, step.row} : step);
    }
    return steps;
}

std::vector<Cell> TileGrid::cellsIn(const QRect& area) const {
    Cell first = roughCellAt(*this, area.topLeft());
    Cell last = first;
    for (const QPoint corner : {area.topRight(), area.bottomLeft(), area.bottomRight()}) {
        const Cell cell = roughCellAt(*this, corner);
        first = {std::min(first.row, cell.row), std::min(first.column, cell.column)};
        last = {std::max(last.row, cell.row), std::max(last.column, cell.column)};
    }
    std::vector<Cell> cells;
    for (int row = first.row - 1; row <= last.row + 1; ++row) {
        for (int column = first.column - 1; column <= last.column + 1; ++column) {
            const QRect reach = kind == GridKind::Oblique
                                    ? outlineOf({row, column}).boundingRect().toAlignedRect()
                                    : boundsOf({row, column});
            if (reach.intersects(area)) {
                cells.push_back({row, column});
            }
        }
    }
    return cells;
}

QPoint TileGrid::snapped(QPoint point) const {
    const Cell cell = cellAt(point);
    const QPolygonF outline = outlineOf(cell);
    QPolygonF candidates = outline;
    candidates << outline.boundingRect().center();
    for (qsizetype i = 0; i < outline.size() && flatSide(*this) == 0; ++i) {
        candidates << (outline[i] + outline[(i + 1) % outline.size()]) / 2;
    }
    const QPointF nearest = *std::ranges::min_element(
        candidates, {}, [&](QPointF candidate) { return QLineF(candidate, point).length(); });
    // Beyond the last cell there is nothing to snap to.
    return cell.withinLimits() ? QPoint(qFloor(nearest.x()), qFloor(nearest.y())) : point;
}

Vec3 TileGrid::anchorOf(Cell cell, bool flipX) const {
    // A flipped tile of odd width must still fill its cell.
    const int across = (size.width() + (flipX ? 1 : 0)) / 2;
    return atHeight(boundsOf(cell).topLeft() + QPoint(across, size.height() / 2));
}

std::uint64_t TileGrid::listedPlaceOf(Cell cell) const {
    if (kind == GridKind::Isometric) {
        cell = {cell.column + cell.row, cell.column - cell.row};
    } else if (isStaggered(*this) && staggerColumns) {
        cell.row = 2 * cell.row + (isShifted(*this, cell.column) ? 1 : 0);
    }
    cell.row *= order == Order::RightUp || order == Order::LeftUp ? -1 : 1;
    cell.column *= order == Order::LeftDown || order == Order::LeftUp ? -1 : 1;
    constexpr int middle = 1 << 19;
    return static_cast<std::uint64_t>(cell.row + middle) << 20U |
           static_cast<std::uint64_t>(cell.column + middle);
}

} // namespace upstage
