#include "ui/tools/select_tool.hpp"

namespace upstage {
namespace {

/// In the widget's pixels. A hand that moves less was clicking.
constexpr double dragThreshold = 3;

bool addsToSelection(const PointerState& pointer) {
    return pointer.has(Qt::ShiftModifier) || pointer.has(Qt::ControlModifier);
}

} // namespace

void SelectTool::press(const PointerState& pointer) {
    if (pointer.button == Qt::LeftButton) {
        pressed_ = pointer;
        under_ = objectsAt(context_.level.scene(), pointer.pixel());
    }
}

void SelectTool::move(const PointerState& pointer) {
    if (!pressed_) {
        return;
    }
    if (!drag_ && !band_) {
        if ((pointer.position - pressed_->position).manhattanLength() * pointer.scale <
            dragThreshold) {
            return;
        }
        if (!under_.isEmpty()) {
            startDrag();
        }
    }
    if (drag_) {
        drag_->update(pointer);
    } else {
        band_ = QRect::span(pressed_->pixel(), pointer.pixel());
    }
}

void SelectTool::release(const PointerState& pointer) {
    if (pointer.button != Qt::LeftButton || !pressed_) {
        return;
    }
    Selection& selection = context_.level.selection();
    if (drag_) {
        drag_->commit();
    } else if (band_) {
        const QStringList kept = addsToSelection(pointer) ? selection.ids() : QStringList();
        selection.select(kept + objectsIn(context_.level.scene(), *band_));
    } else {
        click(pointer);
    }
    drag_.reset();
    band_.reset();
    pressed_.reset();
}

void SelectTool::startDrag() {
    Selection& selection = context_.level.selection();
    // What is selected can be dragged even where something else covers it.
    const auto selected =
        std::ranges::find_if(under_, [&](const QString& id) { return selection.contains(id); });
    const QString lead = selected != under_.end() ? *selected : under_.front();
    if (selected == under_.end()) {
        selection.select({lead});
    }
    drag_.emplace(context_, QObject::tr("Move"), selection.ids(), lead, *pressed_);
}

void SelectTool::click(const PointerState& pointer) {
    Selection& selection = context_.level.selection();
    if (under_.isEmpty()) {
        selection.select(addsToSelection(pointer) ? selection.ids() : QStringList());
        return;
    }
    qsizetype index = 0;
    if (pointer.has(Qt::AltModifier) && !selection.ids().isEmpty()) {
        index = (under_.indexOf(selection.ids().back()) + 1) % under_.size();
    }
    if (addsToSelection(pointer)) {
        selection.toggle(under_[index]);
    } else {
        selection.select({under_[index]});
    }
}

void SelectTool::paint(Marks& marks, const std::optional<PointerState>& pointer) const {
    if (drag_) {
        drag_->paint(marks);
    } else if (band_) {
        marks.polygon(QRectF(*band_), ink::selection, 40, Qt::DashLine);
    } else if (pointer) {
        const QString id = objectsAt(context_.level.scene(), pointer->pixel()).value(0);
        if (!id.isEmpty() && !context_.level.selection().contains(id)) {
            marks.painter().setPen(QPen(QColor(255, 255, 255, 170), 0, Qt::DashLine));
            marks.painter().drawRect(marks.toWidget().mapRect(context_.level.scene().boundsOf(id)));
        }
    }
}

QString SelectTool::hint() const {
    return drag_ ? ObjectDrag::hint()
                 : QObject::tr("Click to select, drag to move · Shift+click: add · Alt+click: the "
                               "one behind · "
                               "Arrows: nudge · Page Up, Page Down: height");
}

} // namespace upstage
