#include "model/marker_geometry.hpp"

#include <QLineF>
#include <QTransform>

#include <cmath>
#include <numbers>

namespace upstage {
namespace {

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

double distanceToSide(QPointF from, QPointF to, QPointF point) {
    const QPointF side = to - from;
    const double squared = QPointF::dotProduct(side, side);
    const double along =
        squared == 0 ? 0 : std::clamp(QPointF::dotProduct(point - from, side) / squared, 0.0, 1.0);
    return QLineF(from + side * along, point).length();
}

QPolygonF draggedFrame(QPolygonF frame, int corner, QPointF to) {
    const QPointF fixed = frame[(corner + 2) % 4];
    const QPointF first = frame[(corner + 1) % 4] - fixed;
    const QPointF second = frame[(corner + 3) % 4] - fixed;
    const double area = first.x() * second.y() - first.y() * second.x();
    if (area == 0) {
        return frameBetween(fixed, to);
    }
    const QPointF diagonal = to - fixed;
    const QPointF side = first * (diagonal.x() * second.y() - diagonal.y() * second.x()) / area;
    frame[corner] = to;
    frame[(corner + 1) % 4] = fixed + side;
    frame[(corner + 3) % 4] = to - side;
    return frame;
}

} // namespace

QPolygonF frameBetween(QPointF corner, QPointF opposite) {
    const QRectF box = QRectF(corner, opposite).normalized();
    return QList{box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft()};
}

QPolygonF fittedInto(const QPolygonF& points, const QRectF& bounds) {
    const QRectF old = points.boundingRect();
    const auto factor = [](double to, double from) { return from > 0 ? to / from : 1; };
    return QTransform::fromScale(factor(bounds.width(), old.width()),
                                 factor(bounds.height(), old.height()))
        .map(points.translated(-old.topLeft()))
        .translated(bounds.topLeft());
}

QPolygonF withinWorld(QPolygonF points) {
    constexpr double limit = 2.0 * sortcore::maxCoordinate;
    for (QPointF& point : points) {
        point = {std::clamp(point.x(), -limit, limit), std::clamp(point.y(), -limit, limit)};
    }
    return points;
}

QPolygonF outlineOf(const Marker& marker) {
    Q_ASSERT(!marker.points.isEmpty());
    if (marker.shape == Marker::Shape::Point || marker.shape == Marker::Shape::Polyline) {
        return marker.shape == Marker::Shape::Point ? QPolygonF(marker.points.first(1))
                                                    : marker.points;
    }
    QPolygonF outline =
        marker.shape == Marker::Shape::Ellipse ? ellipseIn(marker.points) : marker.points;
    outline << QPointF(outline.front());
    return outline;
}

double distanceToOutline(const Marker& marker, QPointF point) {
    const QPolygonF outline = outlineOf(marker);
    double nearest = QLineF(outline.front(), point).length();
    for (qsizetype index = 1; index < outline.size(); ++index) {
        nearest = std::min(nearest, distanceToSide(outline[index - 1], outline[index], point));
    }
    return nearest;
}

bool encloses(const Marker& marker, QPointF point) {
    return marker.shape != Marker::Shape::Polyline &&
           outlineOf(marker).containsPoint(point, Qt::OddEvenFill);
}

std::vector<MarkerHandle> handlesOf(const Marker& marker) {
    std::vector<MarkerHandle> handles;
    const int corners =
        marker.shape == Marker::Shape::Point ? 0 : static_cast<int>(marker.points.size());
    const int sides =
        isFramed(marker.shape) ? 0 : corners - (marker.shape == Marker::Shape::Polyline ? 1 : 0);
    handles.reserve(corners + sides);
    for (int corner = 0; corner < corners; ++corner) {
        handles.push_back({marker.points[corner], corner});
    }
    for (int side = 0; side < sides; ++side) {
        handles.push_back(
            {(marker.points[side] + marker.points[(side + 1) % corners]) / 2, side, true});
    }
    return handles;
}

QPolygonF draggedPoints(const Marker& marker, const MarkerHandle& handle, QPointF to) {
    if (isFramed(marker.shape)) {
        return draggedFrame(marker.points, handle.corner, to);
    }
    QPolygonF points = marker.points;
    if (handle.isNew) {
        points.insert(handle.corner + 1, to);
    } else {
        points[handle.corner] = to;
    }
    return points;
}

QPolygonF withoutCorner(const Marker& marker, int corner) {
    QPolygonF points = marker.points;
    if (points.size() > fewestPointsOf(marker.shape)) {
        points.removeAt(corner);
    }
    return points;
}

int fewestPointsOf(Marker::Shape shape) {
    constexpr std::array counts{1, 4, 4, 3, 2};
    return counts.at(static_cast<std::size_t>(shape));
}

} // namespace upstage
