#include "ui/tools/marker_tool.hpp"

#include "model/kinds.hpp"
#include "model/marker_edits.hpp"
#include "model/marker_geometry.hpp"
#include "model/names.hpp"
#include "ui/session/level_operations.hpp"
#include "ui/tools/marker_drag.hpp"
#include "ui/tools/marker_painting.hpp"

namespace upstage {

void MarkerTool::press(const PointerState& pointer) {
    if (pointer.button != Qt::LeftButton || !context_.level.selection().objectLayer()) {
        return;
    }
    const QPointF point = pointAt(pointer);
    if (shape() == Marker::Shape::Point) {
        add(QList{point});
    } else if (points_.isEmpty() ||
               (!isOnHandle(pointer, points_.back()) && !isOnHandle(pointer, points_.front()) &&
                point != points_.back())) {
        points_ << point;
    } else {
        finish();
    }
}

void MarkerTool::move(const PointerState& /*pointer*/) {}

void MarkerTool::release(const PointerState& pointer) {
    if (pointer.button != Qt::LeftButton || points_.isEmpty() || !isFramed(shape())) {
        return;
    }
    const QPointF first = points_.front();
    const QPointF way = pointAt(pointer) - first;
    const QSize cell = context_.level.document().level().settings.grid.size;
    // A click makes a frame of one cell.
    add(frameBetween(first, first + QPointF(way.x() != 0 ? way.x() : cell.width(),
                                            way.y() != 0 ? way.y() : cell.height())));
}

bool MarkerTool::finish() {
    if (points_.isEmpty() || isFramed(shape())) {
        return false;
    }
    if (points_.size() >= fewestPointsOf(shape())) {
        add(QPolygonF(points_));
    }
    return true;
}

void MarkerTool::add(const QPolygonF& points) {
    OpenLevel& level = context_.level;
    const Document& document = level.document();
    const QString& kind = level.picks().kind;
    Marker marker{IdMaker(document).idLike(kind.isEmpty() ? QStringLiteral("marker")
                                                          : QString(kind).replace(u' ', u'-')),
                  shape(), points};
    Edits edits;
    if (!kind.isEmpty()) {
        marker.properties = {{kindProperty, kind}};
        edits = adoptKinds(document, context_.workspace.projectKindsFor(level));
    }
    points_.clear();
    commitAndSelect(
        level, QObject::tr("Draw Marker"),
        {std::move(edits) + addMarkers(document, level.selection().objectLayer().value(), {marker}),
         {marker.id}});
}

void MarkerTool::paint(OverlayPainter& overlay, const std::optional<PointerState>& pointer) const {
    if (!pointer && points_.isEmpty()) {
        return;
    }
    const QPointF next = pointer ? pointAt(*pointer) : points_.back();
    const bool hasFrame = isFramed(shape()) && !points_.isEmpty();
    paintMarkerOutline(overlay,
                       {{},
                        points_.isEmpty() ? Marker::Shape::Point : shape(),
                        hasFrame ? frameBetween(points_.front(), next) : points_ + QList{next}},
                       overlay_colour::selection);
    for (const QPointF corner : points_) {
        overlay.square(corner, overlay_colour::selection);
    }
}

QString MarkerTool::hint() const {
    if (!context_.level.selection().objectLayer()) {
        return QObject::tr("Add or unlock an object layer before you draw markers");
    }
    return shape() == Marker::Shape::Point
               ? QObject::tr("Click to put a point · Esc: back to selecting")
           : isFramed(shape()) ? QObject::tr("Drag from corner to corner · Esc: back to selecting")
                               : QObject::tr("Click each corner · Enter, a double click or the "
                                             "right button: finish · Esc: cancel");
}

} // namespace upstage
