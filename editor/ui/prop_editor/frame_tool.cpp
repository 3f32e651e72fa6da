#include "ui/prop_editor/frame_tool.hpp"

#include "model/animation_edits.hpp"

namespace upstage::prop_editor {

void FrameTool::press(const PointerState& pointer) {
    if (session().animation() != nullptr) {
        start_ = pointer.position;
        session().beginDrag(tr("Move Frame"));
    }
}

void FrameTool::move(const PointerState& pointer) {
    if (!session().dragging()) {
        return;
    }
    session().drag([&](Prop& prop) {
        for (AnimationFrame& frame : prop.animations[session().current().animation].frames) {
            if (pointer.has(Qt::ShiftModifier) || &frame == session().frameIn(prop)) {
                shiftFrame(prop, frame, (pointer.position - start_).toPoint());
            }
        }
    });
}

void FrameTool::nudge(QPoint distance) {
    if (session().animation() != nullptr) {
        session().change(
            tr("Move Frame"),
            [&](Prop& prop) { shiftFrame(prop, *session().frameIn(prop), distance); },
            "nudge frame");
    }
}

void FrameTool::paint(OverlayPainter& overlay,
                      const std::optional<PointerState>& /*pointer*/) const {
    const Appearance& appearance = session().appearance();
    const std::size_t count = appearance.cels.size();
    if (session().dragging() && count > 1) {
        const std::size_t previous = (session().current().frame + count - 1) % count;
        overlay.image(appearance.bounds.topLeft(), appearance.picture(previous), 0.3);
    }
    overlay.cross({}, overlay_colour::selection);
}

QString FrameTool::hint() const {
    return session().animation() != nullptr
               ? tr("Drag the art to align this frame. Hold Shift to move all frames.")
               : tr("Add an animation from a sheet, or choose one under the picture.");
}

Qt::CursorShape FrameTool::cursor(const PointerState& /*pointer*/) const {
    return session().animation() != nullptr ? Qt::SizeAllCursor : Qt::ArrowCursor;
}

} // namespace upstage::prop_editor
