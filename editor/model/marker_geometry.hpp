#pragma once

#include "model/level.hpp"

#include <QPolygonF>

/// Measures and reshapes markers. All points are screen pixels.
namespace upstage {

/// Returns whether the marker is a rectangle or an ellipse, whose points are a frame.
inline bool isFramed(Marker::Shape shape) {
    return shape == Marker::Shape::Rectangle || shape == Marker::Shape::Ellipse;
}
QPolygonF frameBetween(QPointF corner, QPointF opposite);
/// Moves and stretches the points, so that they have these bounds.
QPolygonF fittedInto(const QPolygonF& points, const QRectF& bounds);
/// Returns the nearest points that a file can hold.
QPolygonF withinWorld(QPolygonF points);
/// Returns the line that the marker is drawn with. That of an area ends where it starts.
QPolygonF outlineOf(const Marker& marker);
double distanceToOutline(const Marker& marker, QPointF point);
bool encloses(const Marker& marker, QPointF point);

/// A point of a marker that can be dragged.
struct MarkerHandle {
    QPointF at;
    int corner = 0;
    /// Whether it is the middle of the side after `corner`. Dragging it adds a corner.
    bool isNew = false;
};

/// Returns the corners first. A point has no handles.
std::vector<MarkerHandle> handlesOf(const Marker& marker);
/// Returns the points after a drag of the handle. A frame keeps its opposite corner and its angles.
QPolygonF draggedPoints(const Marker& marker, const MarkerHandle& handle, QPointF to);
/// Returns the points without this corner, unless too few would be left.
QPolygonF withoutCorner(const Marker& marker, int corner);
/// Returns how many points a marker of this shape is drawn with at least.
int fewestPointsOf(Marker::Shape shape);

} // namespace upstage
