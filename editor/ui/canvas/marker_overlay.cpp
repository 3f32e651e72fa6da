#include "ui/canvas/marker_overlay.hpp"

#include "model/properties.hpp"

#include <cmath>
#include <numbers>

namespace upstage {
namespace {

constexpr QColor markerInk{0xFF, 0xE9, 0xB0};
/// More than these hide the level and slow the canvas.
constexpr std::size_t markersToName = 150;
constexpr std::size_t markersToOutline = 3'000;

/// The ellipse that touches the sides of a frame, which may be turned.
QPolygonF ellipseIn(const QPolygonF& frame) {
    constexpr int corners = 64;
    const QPointF centre = (frame[0] + frame[2]) / 2;
    QPolygonF outline;
    for (int corner = 0; corner < corners; ++corner) {
        const double angle = 2 * std::numbers::pi * corner / corners;
        outline << centre + (frame[1] - frame[0]) * std::cos(angle) / 2 +
                       (frame[3] - frame[0]) * std::sin(angle) / 2;
    }
    return outline;
}

void paintOutline(Marks& marks, const Marker& marker) {
    const QPolygonF& points = marker.points;
    if (marker.shape == Marker::Shape::Point || points.boundingRect().isNull()) {
        marks.dot(points.front(), markerInk);
    } else if (marker.shape == Marker::Shape::Polyline) {
        QList<QLineF> lines;
        for (qsizetype i = 1; i < points.size(); ++i) {
            lines << QLineF(points[i - 1], points[i]);
        }
        marks.lines(lines, markerInk);
    } else {
        const bool round = marker.shape == Marker::Shape::Ellipse && points.size() == 4;
        marks.polygon(round ? ellipseIn(points) : points, markerInk);
    }
}

QString captionOf(const Marker& marker) {
    for (const auto& [key, value] : marker.properties) {
        if (key == u"name" && typeOf(value) == PropertyType::String) {
            return plainValue(value).toString();
        }
    }
    return marker.id;
}

/// A line is named at its start, and an area at its top.
QPointF captionPointOf(const Marker& marker) {
    const QRectF bounds = marker.points.boundingRect();
    return marker.shape == Marker::Shape::Polyline ? marker.points.front()
           : marker.shape == Marker::Shape::Polygon
               ? *std::ranges::min_element(marker.points, {}, &QPointF::y)
               : QPointF(bounds.center().x(), bounds.top());
}

} // namespace

void paintMarkers(Marks& marks, const Level& level, const QRect& view) {
    std::vector<const Marker*> shown;
    for (const Layer& layer : level.layers) {
        for (const Marker& marker : layer.settings.markers) {
            if (layer.settings.visible && shown.size() < markersToOutline &&
                !marker.points.isEmpty() &&
                marker.points.boundingRect().adjusted(-1, -1, 1, 1).intersects(view)) {
                paintOutline(marks, *shown.emplace_back(&marker));
            }
        }
    }
    if (shown.size() <= markersToName) {
        for (const Marker* marker : shown) {
            marks.label(
                captionPointOf(*marker),
                marks.painter().fontMetrics().elidedText(captionOf(*marker), Qt::ElideRight, 200),
                markerInk, {0, -14});
        }
    }
}

} // namespace upstage
