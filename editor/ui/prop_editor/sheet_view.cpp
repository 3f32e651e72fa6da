#include "ui/prop_editor/sheet_view.hpp"

#include "ui/prop_editor/art_view.hpp"

namespace upstage::prop_editor {

SheetView::SheetView() {
    setObjectName("sheet");
    setMinimumSize(480, 280);
}

void SheetView::showSheet(const QImage& sheet) {
    sheet_ = sheet;
    moveCamera([area = sheet.rect().adjusted(-4, -4, 4, 4)](Camera& moved) { moved.fit(area, 8); });
}

void SheetView::showRun(const SheetRun& run) {
    run_ = run;
    update();
}

void SheetView::pointerPressed(const PointerState& pointer) {
    if (pointer.button == Qt::LeftButton && run_.cellCount() > 0) {
        anchor_ = cellAt(pointer);
        pointerMoved(pointer);
    }
}

void SheetView::pointerMoved(const PointerState& pointer) {
    if (anchor_) {
        const int cell = cellAt(pointer);
        emit picked(std::min(cell, *anchor_), std::abs(cell - *anchor_) + 1);
    }
}

void SheetView::pointerReleased(const PointerState& /*pointer*/) {
    anchor_.reset();
}

void SheetView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintBackdrop(painter, *this);
    OverlayPainter overlay(painter, camera().toWidget());
    overlay.image({}, sheet_);
    // Do not spend time on cells that are too small to see.
    if (std::min(run_.cell.width(), run_.cell.height()) * camera().scale() < 8) {
        return;
    }
    const QRect shown = camera().visibleArea();
    for (int index = 0; index < run_.cellCount(); ++index) {
        const QRectF cell = run_.regionOf(index);
        const int frame = index - run_.first;
        if (!cell.intersects(shown)) {
            continue;
        }
        if (frame >= 0 && frame < run_.count) {
            overlay.polygon(cell, overlay_colour::selection);
            overlay.label(cell.topLeft(), QString::number(frame + 1), overlay_colour::selection,
                          {12, 12});
        } else {
            painter.fillRect(overlay.toWidget().mapRect(cell).adjusted(1, 1, 0, 0),
                             QColor(0, 0, 0, 110));
        }
    }
}

int SheetView::cellAt(const PointerState& pointer) const {
    Q_ASSERT(run_.cellCount() > 0);
    const int rows = run_.cellCount() / run_.columns();
    return std::clamp(pointer.pixel().y() / run_.cell.height(), 0, rows - 1) * run_.columns() +
           std::clamp(pointer.pixel().x() / run_.cell.width(), 0, run_.columns() - 1);
}

} // namespace upstage::prop_editor
