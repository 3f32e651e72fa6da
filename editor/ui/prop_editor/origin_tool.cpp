#include "ui/prop_editor/origin_tool.hpp"

#include "model/piece_edits.hpp"
#include "model/shape_edits.hpp"

namespace upstage::prop_editor {

void OriginTool::press(const PointerState& pointer) {
    const bool onReference =
        nearestHandle(pointer, {QPoint(), onScreen(session().part().reference)}) == 1;
    if (onReference || pointer.has(Qt::ShiftModifier)) {
        session().beginDrag(tr("Move Reference Point"));
        placeReference(pointer);
    } else {
        origin_ = pointer.position.toPoint();
    }
}

void OriginTool::move(const PointerState& pointer) {
    if (origin_) {
        origin_ = pointer.position.toPoint();
    } else if (session().dragging()) {
        placeReference(pointer);
    }
}

void OriginTool::release(const PointerState& /*pointer*/) {
    session().endDrag();
    if (const std::optional<QPoint> to = std::exchange(origin_, std::nullopt)) {
        session().change(tr("Move Origin"), [&](Prop& prop) { moveOrigin(prop, *to); });
    }
}

void OriginTool::nudge(QPoint distance) {
    session().change(
        tr("Move Origin"), [&](Prop& prop) { moveOrigin(prop, distance); }, "nudge origin");
}

bool OriginTool::cancel() {
    return std::exchange(origin_, std::nullopt).has_value() || PropTool::cancel();
}

void OriginTool::paint(OverlayPainter& overlay,
                       const std::optional<PointerState>& /*pointer*/) const {
    const QPoint reference = onScreen(session().part().reference);
    overlay.ring(reference, overlay_colour::pin, {8, 8});
    overlay.label(reference, tr("Reference point"), overlay_colour::pin, {0, -24});
    overlay.cross(origin_.value_or(QPoint()), overlay_colour::selection);
    overlay.label(origin_.value_or(QPoint()), tr("Origin"), overlay_colour::selection, {0, 24});
}

QString OriginTool::hint() const {
    return tr(
        "Click to set the origin. Drag the ring, or Shift-click, to set the reference point.");
}

void OriginTool::placeReference(const PointerState& pointer) {
    session().drag([&](Prop& prop) {
        Vec3& reference = prop.parts[session().current().part].reference;
        reference = withinProp(atHeight(pointer.position.toPoint(), reference.y));
    });
}

} // namespace upstage::prop_editor
