#include "ui/tools/target_tool.hpp"

#include "model/marker_edits.hpp"
#include "model/properties.hpp"
#include "scene/picking.hpp"
#include "ui/session/short_names.hpp"
#include "ui/tools/marker_drag.hpp"

namespace upstage {

QPointF linkPointOf(OpenLevel& level, const QString& id) {
    const Marker* marker = level.document().marker(id);
    if (marker == nullptr) {
        return QRectF(level.scene().shownBoundsOf(id)).center();
    }
    return marker->shape == Marker::Shape::Polyline ? marker->points.front()
                                                    : marker->points.boundingRect().center();
}

QString TargetTool::targetAt(const PointerState& pointer) const {
    const Level& level = context_.level.document().level();
    QStringList ids =
        QStringList{markerNear(level, pointer.position, handleReach / pointer.scale)} +
        objectsAt(context_.level.scene(), pointer.pixel()) + markersAround(level, pointer.position);
    ids.removeIf(
        [&](const QString& id) { return id.isEmpty() || context_.level.selection().contains(id); });
    return ids.value(0);
}

void TargetTool::press(const PointerState& /*pointer*/) {}

void TargetTool::move(const PointerState& /*pointer*/) {}

void TargetTool::release(const PointerState& pointer) {
    const QString target = targetAt(pointer);
    if (pointer.button != Qt::LeftButton || target.isEmpty()) {
        return;
    }
    OpenLevel& level = context_.level;
    level.document().commit(
        QObject::tr("Pick Target"),
        changeProperties(level.document(), level.selection().objectsAndMarkers(),
                         [&](Json::Members& properties) {
                             setProperty(properties, level.picks().property,
                                         typedValue(PropertyType::Object, target));
                         }));
    context_.workspace.setTool(ToolKind::Select);
}

void TargetTool::paint(OverlayPainter& overlay, const std::optional<PointerState>& pointer) const {
    OpenLevel& level = context_.level;
    const QString from = level.selection().objectsAndMarkers().value(0);
    if (!pointer || from.isEmpty()) {
        return;
    }
    const QString target = targetAt(*pointer);
    const QPointF to = target.isEmpty() ? pointer->position : linkPointOf(level, target);
    overlay.arrow(linkPointOf(level, from), to, overlay_colour::selection, 1.5, Qt::DashLine,
                  OverlayPainter::Head::Solid);
    if (!target.isEmpty()) {
        overlay.label(to, shortNameOf(level.document(), target), overlay_colour::selection,
                      {0, 20});
    }
}

QString TargetTool::hint() const {
    return QObject::tr("Click the object or marker that “%1” refers to · Esc: cancel")
        .arg(context_.level.picks().property);
}

} // namespace upstage
