#include "ui/canvas/marker_overlay.hpp"

#include "model/properties.hpp"

#include <cmath>
#include <numbers>

namespace upstage {
namespace {

constexpr QColor markerColour{0xFF, 0xE9, 0xB0};
/// More markers than this would hide the level and slow the canvas.
constexpr std::size_t maxMarkerNames = 150;
constexpr std::size_t maxMarkerOutlines = 3'000;

/// Returns the ellipse that touches the four sides of a rectangle, which may be rotated.
QPolygonF ellipseIn(const QPolygonF& frame) {
    Q_ASSERT(frame.size() == 4);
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

void paintOutline(OverlayPainter& overlay, const Marker& marker) {
    Q_ASSERT(!marker.points.isEmpty());
    const QPolygonF& points = marker.points;
    if (marker.shape == Marker::Shape::Point || points.boundingRect().isNull()) {
        overlay.dot(points.front(), markerColour);
    } else if (marker.shape == Marker::Shape::Polyline) {
        QList<QLineF> lines;
        for (qsizetype i = 1; i < points.size(); ++i) {
            lines << QLineF(points[i - 1], points[i]);
        }
        overlay.lines(lines, markerColour);
    } else {
        const bool round = marker.shape == Marker::Shape::Ellipse && points.size() == 4;
        overlay.polygon(round ? ellipseIn(points) : points, markerColour);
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

/// Returns where the name goes: at the start of a line, or at the top of an area.
QPointF captionPointOf(const Marker& marker) {
    const QRectF bounds = marker.points.boundingRect();
    return marker.shape == Marker::Shape::Polyline ? marker.points.front()
           : marker.shape == Marker::Shape::Polygon
               ? *std::ranges::min_element(marker.points, {}, &QPointF::y)
               : QPointF(bounds.center().x(), bounds.top());
}

} // namespace

void paintMarkers(OverlayPainter& overlay, const Level& level, const QRect& view) {
    std::vector<const Marker*> shown;
    for (const Layer& layer : level.layers) {
        for (const Marker& marker : layer.settings.markers) {
            if (layer.settings.visible && shown.size() < maxMarkerOutlines &&
                !marker.points.isEmpty() &&
                marker.points.boundingRect().adjusted(-1, -1, 1, 1).intersects(view)) {
                paintOutline(overlay, *shown.emplace_back(&marker));
            }
        }
    }
    if (shown.size() <= maxMarkerNames) {
        for (const Marker* marker : shown) {
            overlay.label(
                captionPointOf(*marker),
                overlay.painter().fontMetrics().elidedText(captionOf(*marker), Qt::ElideRight, 200),
                markerColour, {0, -14});
        }
    }
}

} // namespace upstage
