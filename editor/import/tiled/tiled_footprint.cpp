#include "import/tiled/tiled_footprint.hpp"

#include "import/tiled/tiled_geometry.hpp"
#include "model/shape_edits.hpp"

#include <QPainter>
#include <QtMath>

namespace upstage::tiled {
namespace {

/// Returns whether the sides of a frame are parallel to the screen's axes.
bool isAxisAligned(const QPolygonF& corners) {
    const auto square = [](QPointF side) {
        return std::min(std::abs(side.x()), std::abs(side.y())) < 1e-3;
    };
    return square(corners[1] - corners[0]) && square(corners[3] - corners[0]);
}

QPolygonF ellipseIn(const QPolygonF& corners) {
    constexpr int steps = 24;
    const QPointF centre = (corners[0] + corners[2]) / 2;
    QPolygonF outline;
    for (int step = 0; step < steps; ++step) {
        const double angle = qDegreesToRadians(360.0 * step / steps);
        outline << centre + (corners[1] - corners[0]) * std::cos(angle) / 2 +
                       (corners[3] - corners[0]) * std::sin(angle) / 2;
    }
    return outline;
}

QPolygon wholePixels(const QPolygonF& outline) {
    QPolygon corners;
    for (const QPointF point : outline) {
        if (corners.isEmpty() || corners.back() != nearestPixel(point)) {
            corners << nearestPixel(point);
        }
    }
    return corners;
}

Heights heightsOver(const QList<QPolygon>& outlines, const QRect& area, int height) {
    QImage plan(area.size(), QImage::Format_Alpha8);
    plan.fill(0);
    QPainter painter(&plan);
    painter.translate(-area.topLeft());
    painter.setPen(Qt::NoPen);
    painter.setBrush(Qt::black);
    for (const QPolygon& outline : outlines) {
        painter.drawPolygon(outline);
    }
    painter.end();
    Heights heights{area.size()};
    for (int y = 0; y < plan.height(); ++y) {
        for (int x = 0; x < plan.width(); ++x) {
            heights.values << static_cast<quint16>(plan.constScanLine(y)[x] == 0 ? 0 : height);
        }
    }
    return heights;
}

} // namespace

bool FootprintMaker::enclosesGround(const MapObject& shape) {
    if (shape.shape == Marker::Shape::Rectangle || shape.shape == Marker::Shape::Ellipse) {
        return shape.size.width() != 0 && shape.size.height() != 0;
    }
    // Some people draw a polygon as a polyline that returns to its start.
    return shape.points.size() >= 3 &&
           (shape.shape == Marker::Shape::Polygon ||
            (shape.shape == Marker::Shape::Polyline && shape.points.isClosed()));
}

std::optional<ShapeSpec> FootprintMaker::solidOn(const std::vector<MapObject>& shapes,
                                                 const QTransform& projection,
                                                 const QTransform& toProp, int artTop) {
    using Kind = ShapeSpec::Kind;
    QList<QPolygon> outlines;
    QRect area;
    Kind kind = Kind::Polygon;
    for (const MapObject& shape : shapes) {
        if (!enclosesGround(shape)) {
            continue;
        }
        const QPolygonF corners = toProp.map(cornersOf(shape, projection));
        const bool round = shape.shape == Marker::Shape::Ellipse;
        const bool plain =
            (round || shape.shape == Marker::Shape::Rectangle) && isAxisAligned(corners);
        kind = !plain ? Kind::Polygon : round ? Kind::Cylinder : Kind::Box;
        outlines << wholePixels(round ? ellipseIn(corners) : corners);
        area |= outlines.back().boundingRect();
    }
    // The bounds of the corners include one column and one row too many.
    area.adjust(0, 0, -1, -1);
    const QRect reach(-sortcore::maxExtent, -sortcore::maxExtent, 2 * sortcore::maxExtent,
                      2 * sortcore::maxExtent);
    if (area.isEmpty() || !reach.contains(area) ||
        std::max(area.width(), area.height()) > maxFootprintSide) {
        return std::nullopt;
    }
    // A shape over all of the art says where a character cannot go, but leaves nothing for the
    // height.
    const int overFarEdge = area.y() - artTop;
    const int height = std::clamp(8 * overFarEdge <= area.height()
                                      ? std::max(area.bottom() + 1 - artTop, area.height())
                                      : overFarEdge,
                                  1, sortcore::maxHeight);
    if (outlines.size() == 1 && kind != Kind::Polygon) {
        return ShapeSpec{.kind = kind,
                         .min = {area.x(), 0, -area.y() - area.height()},
                         .size = {area.width(), height, area.height()}};
    }
    pixelsLeft_ -= qint64{area.width()} * area.height();
    const Heights heights = pixelsLeft_ < 0 ? Heights() : heightsOver(outlines, area, height);
    if (!heights.values.contains(height)) {
        return std::nullopt;
    }
    if (outlines.size() == 1) {
        return ShapeSpec{.kind = Kind::Polygon,
                         .size = {0, height, 0},
                         .points = QTransform::fromScale(1, -1).map(outlines.front())};
    }
    return ShapeSpec{.kind = Kind::Heightmap, .heights = heights, .origin = -area.topLeft()};
}

} // namespace upstage::tiled
