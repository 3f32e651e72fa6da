#include "ui/tools/select_tool.hpp"

namespace upstage {
namespace {

/// A move of fewer widget pixels than this counts as a click.
constexpr double dragThreshold = 3;

bool addsToSelection(const PointerState& pointer) {
    return pointer.has(Qt::ShiftModifier) || pointer.has(Qt::ControlModifier);
}

} // namespace

void SelectTool::press(const PointerState& pointer) {
    if (pointer.button == Qt::LeftButton) {
        pressed_ = pointer;
        idsUnderPress_ = objectsAt(context_.level.scene(), pointer.pixel());
    }
}

void SelectTool::move(const PointerState& pointer) {
    if (!pressed_) {
        return;
    }
    if (!drag_ && !rubberBand_) {
        if ((pointer.position - pressed_->position).manhattanLength() * pointer.scale <
            dragThreshold) {
            return;
        }
        if (!idsUnderPress_.isEmpty()) {
            startDrag();
        }
    }
    if (drag_) {
        drag_->update(pointer);
    } else {
        rubberBand_ = QRect::span(pressed_->pixel(), pointer.pixel());
    }
}

void SelectTool::release(const PointerState& pointer) {
    if (pointer.button != Qt::LeftButton || !pressed_) {
        return;
    }
    Selection& selection = context_.level.selection();
    if (drag_) {
        drag_->commit();
    } else if (rubberBand_) {
        const QStringList kept = addsToSelection(pointer) ? selection.names() : QStringList();
        selection.select(kept + objectsIn(context_.level.scene(), *rubberBand_));
    } else {
        click(pointer);
    }
    drag_.reset();
    rubberBand_.reset();
    pressed_.reset();
}

void SelectTool::startDrag() {
    Q_ASSERT(pressed_ && !idsUnderPress_.isEmpty());
    Selection& selection = context_.level.selection();
    // A selected object can be dragged even where another object covers it.
    const auto selected = std::ranges::find_if(
        idsUnderPress_, [&](const QString& id) { return selection.contains(id); });
    const QString leadId = selected != idsUnderPress_.end() ? *selected : idsUnderPress_.front();
    if (selected == idsUnderPress_.end()) {
        selection.select({leadId});
    }
    drag_.emplace(context_, QObject::tr("Move"), selection.ids(), leadId, *pressed_);
}

void SelectTool::click(const PointerState& pointer) {
    Q_ASSERT(pressed_);
    Selection& selection = context_.level.selection();
    const QStringList under = selectableAt(context_.level.scene(), pressed_->pixel());
    if (under.isEmpty()) {
        selection.select(addsToSelection(pointer) ? selection.names() : QStringList());
        return;
    }
    qsizetype index = 0;
    if (pointer.has(Qt::AltModifier) && !selection.names().isEmpty()) {
        index = (under.indexOf(selection.names().back()) + 1) % under.size();
    }
    if (addsToSelection(pointer)) {
        selection.toggle(under[index]);
    } else {
        selection.select({under[index]});
    }
}

void SelectTool::paint(OverlayPainter& overlay, const std::optional<PointerState>& pointer) const {
    if (drag_) {
        drag_->paint(overlay);
    } else if (rubberBand_) {
        overlay.polygon(QRectF(*rubberBand_), overlay_colour::selection, 40, Qt::DashLine);
    } else if (pointer) {
        const QString name = selectableAt(context_.level.scene(), pointer->pixel()).value(0);
        if (!name.isEmpty() && !context_.level.selection().contains(name)) {
            overlay.painter().setPen(QPen(QColor(255, 255, 255, 170), 0, Qt::DashLine));
            overlay.painter().drawRect(
                overlay.toWidget().mapRect(context_.level.scene().boundsOf(name)));
        }
    }
}

QString SelectTool::hint() const {
    return drag_ ? ObjectDrag::hint()
                 : QObject::tr("Click to select, drag to move · Shift+click: add · Alt+click: "
                               "select behind · Arrows: nudge · Page Up, Page Down: height");
}

} // namespace upstage
