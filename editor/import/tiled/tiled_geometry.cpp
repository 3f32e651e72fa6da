#include "import/tiled/tiled_geometry.hpp"

#include <QtMath>

#include <cmath>

namespace upstage::tiled {
namespace {

QRect cellsOf(const Map& map) {
    if (!map.infinite) {
        return {{}, map.size};
    }
    constexpr int chunk = 16;
    QRect cells;
    for (const MapLayer& layer : map.layers) {
        for (const PlacedTile& placed : layer.tiles) {
            cells |= QRect(placed.cell.column & -chunk, placed.cell.row & -chunk, chunk, chunk);
        }
    }
    return cells.isEmpty() ? QRect(0, 0, 1, 1) : cells;
}

QRect areaOf(const Map& map) {
    const QRect cells = cellsOf(map);
    const TileGrid& grid = map.grid;
    if (grid.kind == TileGrid::Kind::Isometric) {
        const int span = cells.width() + cells.height();
        return {(cells.x() - cells.y() - cells.height()) * grid.size.width() / 2,
                (cells.x() + cells.y()) * grid.size.height() / 2, span * grid.size.width() / 2,
                span * grid.size.height() / 2};
    }
    if (grid.kind == TileGrid::Kind::Oblique) {
        const TileGrid upright{.size = grid.size};
        const QRectF box = upright.boundsOf({cells.top(), cells.left()}) |
                           upright.boundsOf({cells.bottom(), cells.right()});
        return grid.shear().mapRect(box).toRect();
    }
    // Two neighbouring rows and columns are included, because one of each pair is shifted.
    QRect area;
    for (const int row : {cells.top(), std::min(cells.top() + 1, cells.bottom()), cells.bottom()}) {
        for (const int column :
             {cells.left(), std::min(cells.left() + 1, cells.right()), cells.right()}) {
            area |= grid.boundsOf({row, column});
        }
    }
    // Tiled rounds a hexagon's slanted part down, which makes the last hexagon one pixel smaller.
    const int odd = grid.side & 1;
    return grid.staggerColumns ? area.adjusted(0, 0, -odd, 0) : area.adjusted(0, 0, 0, -odd);
}

} // namespace

QPoint nearestPixel(QPointF point) {
    const auto nearest = [](double value) {
        constexpr double limit = sortcore::maxCoordinate;
        constexpr double roundingError = 1e-7;
        return qFloor(std::clamp(value, -limit, limit) + 0.5 + roundingError);
    };
    return {nearest(point.x()), nearest(point.y())};
}

QTransform projectionOf(const TileGrid& grid) {
    if (grid.kind != TileGrid::Kind::Isometric) {
        return grid.shear();
    }
    const double across = grid.size.width() / (2.0 * grid.size.height());
    return {across, 0.5, -across, 0.5, 0, 0};
}

QPolygonF cornersOf(const MapObject& object, const QTransform& projection) {
    QPolygonF corners = object.points;
    if (object.shape == Marker::Shape::Rectangle || object.shape == Marker::Shape::Ellipse) {
        const QRectF frame({}, object.size);
        corners = QList{frame.topLeft(), frame.topRight(), frame.bottomRight(), frame.bottomLeft()};
    }
    if (corners.isEmpty() || object.shape == Marker::Shape::Point) {
        corners = QList{QPointF()};
    }
    // The object turns on screen, after the projection.
    return (projection * QTransform().rotate(object.rotation))
        .map(corners)
        .translated(projection.map(object.position));
}

Marker plainMarkerOf(const MapObject& object, const QTransform& projection,
                     const QTransform& place) {
    Marker marker{.shape = object.shape,
                  .points = place.map(cornersOf(object, projection)),
                  .properties = allPropertiesOf(object)};
    // Before Tiled had points, people used rectangles of size 0.
    if (marker.points.count(marker.points.front()) == marker.points.size()) {
        marker.shape = Marker::Shape::Point;
        marker.points.resize(1);
    }
    for (QPointF& point : marker.points) {
        constexpr double steps = 1000;
        point = {std::round(point.x() * steps) / steps, std::round(point.y() * steps) / steps};
    }
    return marker;
}

QPoint imageLayerOriginOf(const Map& map) {
    const bool isometric = map.grid.kind == TileGrid::Kind::Isometric;
    return {isometric ? -map.size.height() * map.grid.size.width() / 2 : 0, 0};
}

QRect extentOf(const Map& map) {
    const QRect area = areaOf(map);
    QRect extent = area;
    for (const MapLayer& layer : map.layers) {
        extent |= QRectF(area).translated(layer.offset).toAlignedRect();
    }
    return extent;
}

} // namespace upstage::tiled
