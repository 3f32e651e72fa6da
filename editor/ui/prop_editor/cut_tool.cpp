#include "ui/prop_editor/cut_tool.hpp"

#include "authoring/part_cutting.hpp"
#include "model/piece_edits.hpp"
#include "model/shape_edits.hpp"

namespace upstage::prop_editor {
namespace {

QPoint cornerAt(const PointerState& pointer) {
    return withinProp(pointer.position.toPoint());
}

QPolygon rectangleBetween(QPoint a, QPoint b) {
    return QList<QPoint>{a, {b.x(), a.y()}, b, {a.x(), b.y()}};
}

} // namespace

void CutTool::press(const PointerState& pointer) {
    const std::optional<int> own = nearestHandle(pointer, currentCut());
    if (corners_.isEmpty() && own && !pointer.has(Qt::ShiftModifier)) {
        cutBefore_ = currentCut();
        draggedCorner_ = *own;
        session().beginDrag(tr("Change Cut"));
    } else if (corners_.size() >= 3 && nearestHandle(pointer, corners_) == 0) {
        cut();
    } else {
        pressedAt_ = corners_.isEmpty() ? std::optional(pointer.position) : std::nullopt;
        corners_ << cornerAt(pointer);
    }
}

void CutTool::move(const PointerState& pointer) {
    if (session().dragging()) {
        QPolygon after = cutBefore_;
        after[draggedCorner_] = cornerAt(pointer);
        session().drag([&](Prop& prop) { changeCut(prop, cutBefore_, after); });
    }
}

void CutTool::release(const PointerState& pointer) {
    session().endDrag();
    const std::optional<QPointF> start = std::exchange(pressedAt_, std::nullopt);
    if (start && QLineF(*start, pointer.position).length() * pointer.scale > 6) {
        corners_ = rectangleBetween(corners_.front(), cornerAt(pointer));
        cut();
    }
}

void CutTool::rightClick(const PointerState& /*pointer*/) {
    if (corners_.size() >= 3) {
        cut();
    }
    cancel();
}

bool CutTool::cancel() {
    pressedAt_.reset();
    return !std::exchange(corners_, {}).isEmpty() || PropTool::cancel();
}

void CutTool::paint(OverlayPainter& overlay, const std::optional<PointerState>& pointer) const {
    const std::vector<DrawItem> parts = preview().parts();
    for (const DrawItem& part : parts) {
        const bool isCurrent = static_cast<int>(part.sprite.part) == session().current().part;
        if (isCurrent && parts.size() > 1 && !part.cel().image.isNull()) {
            QImage tint = part.cel().image;
            QPainter painter(&tint);
            painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
            painter.fillRect(tint.rect(), overlay_colour::selection);
            painter.end();
            overlay.image(part.bounds().topLeft(), tint, 0.45);
        }
    }
    for (const PropPart& part : session().prop().parts) {
        if (!part.keep.isEmpty()) {
            overlay.polygon(part.keep.back(), overlay_colour::selection, 0, Qt::DashLine);
        }
    }
    for (const QPoint corner : currentCut()) {
        overlay.square(corner, overlay_colour::plain);
    }
    if (!corners_.isEmpty()) {
        const QPoint next = pointer ? cornerAt(*pointer) : corners_.back();
        overlay.polygon(pressedAt_ ? rectangleBetween(corners_.front(), next)
                                   : QPolygon(corners_ + QList<QPoint>{next}),
                        overlay_colour::slice, 50);
        overlay.dot(corners_.front(), overlay_colour::slice, 4);
    }
}

QString CutTool::hint() const {
    return corners_.isEmpty()
               ? tr("Drag a rectangle around a piece of the art, or click its corners one by one.")
               : tr("Click the next corner. To cut, click the first corner or right-click. Esc "
                    "cancels.");
}

QPolygon CutTool::currentCut() const {
    return session().part().keep.isEmpty() ? QPolygon() : session().part().keep.back();
}

void CutTool::cut() {
    Q_ASSERT(corners_.size() >= 3);
    const QPolygon outline = std::exchange(corners_, {});
    if (session().change(tr("Cut Part"), [&](Prop& prop) {
            cutAndFit(prop, outline, session().view(), session().images());
        })) {
        session().setCurrent(&CurrentItems::part,
                             static_cast<int>(session().prop().parts.size()) - 1);
    }
}

} // namespace upstage::prop_editor
