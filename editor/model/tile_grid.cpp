#include "model/tile_grid.hpp"

#include <QLineF>
#include <QtMath>

namespace upstage {
namespace {

using GridKind = TileGrid::Kind;

} // namespace

QRect TileGrid::boundsOf(Cell cell) const {
    const sortcore::Vec2 corner = layout().cornerOf(cell);
    return {QPoint(corner.x, corner.y), size};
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
    const double half = layout().flatSide() / 2.0;
    if (staggerColumns) {
        return QList<QPointF>{{x - half, box.top()},    {x + half, box.top()},    {box.right(), y},
                              {x + half, box.bottom()}, {x - half, box.bottom()}, {box.left(), y}};
    }
    return QList<QPointF>{{x, box.top()},    {box.right(), y - half}, {box.right(), y + half},
                          {x, box.bottom()}, {box.left(), y + half},  {box.left(), y - half}};
}

Cell TileGrid::cellAt(QPointF point) const {
    const auto subpixelOf = [](double value) {
        constexpr double limit = sortcore::everywhere.right;
        return static_cast<qint64>(
            std::floor(std::clamp(value, -limit, limit) * sortcore::CellLayout::subpixels));
    };
    return layout().cellAt(subpixelOf(point.x()), subpixelOf(point.y()));
}

std::vector<Cell> TileGrid::neighboursOf(Cell cell) const {
    std::vector<Cell> steps{{-1, 0}, {0, -1}, {0, 1}, {1, 0}};
    if (layout().isStaggered()) {
        const int lean = layout().isShifted(staggerColumns ? cell.column : cell.row) ? 1 : -1;
        steps = {{-1, 0}, {1, 0}, {-1, lean}, {1, lean}};
        if (layout().flatSide() > 0) {
            steps.insert(steps.end(), {{0, -1}, {0, 1}});
        }
    }
    for (Cell& step : steps) {
        step =
            cell + (layout().isStaggered() && staggerColumns ? Cell{step.column, step.row} : step);
    }
    return steps;
}

std::vector<Cell> TileGrid::cellsIn(const QRect& area) const {
    Cell first = cellAt(area.topLeft());
    Cell last = first;
    for (const QPoint corner : {area.topRight(), area.bottomLeft(), area.bottomRight()}) {
        const Cell cell = cellAt(corner);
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
    for (qsizetype i = 0; i < outline.size() && layout().flatSide() == 0; ++i) {
        candidates << (outline[i] + outline[(i + 1) % outline.size()]) / 2;
    }
    const QPointF nearest = *std::ranges::min_element(
        candidates, {}, [&](QPointF candidate) { return QLineF(candidate, point).length(); });
    // Beyond the last cell there is nothing to snap to.
    return cell.withinLimits() ? QPoint(qFloor(nearest.x()), qFloor(nearest.y())) : point;
}

} // namespace upstage
