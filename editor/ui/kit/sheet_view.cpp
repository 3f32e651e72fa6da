#include "ui/kit/sheet_view.hpp"

#include <QKeyEvent>
#include <QPainter>

namespace upstage {

void paintBackdrop(QPainter& painter, const QWidget& view) {
    const bool dark = view.palette().color(QPalette::Window).lightness() < 128;
    const QColor grey = dark ? QColor(0x46, 0x48, 0x50) : QColor(0x9A, 0x9D, 0xA6);
    QImage tile(32, 32, QImage::Format_RGB32);
    tile.fill(grey);
    QPainter squares(&tile);
    squares.fillRect(0, 0, 16, 16, grey.darker(106));
    squares.fillRect(16, 16, 16, 16, grey.darker(106));
    squares.end();
    painter.fillRect(view.rect(), tile);
}

SheetView::SheetView(const QString& name, Decorator decorate) : decorate_(std::move(decorate)) {
    setAccessibleName(name);
    setMinimumSize(120, 80);
}

void SheetView::showSheet(const QImage& sheet, double leastZoom) {
    if (std::exchange(sheet_, sheet).cacheKey() != sheet.cacheKey()) {
        moveCamera([=](Camera& moved) {
            moved.fit(sheet.rect(), 8);
            if (moved.zoom() < leastZoom) {
                moved.setZoom(leastZoom, {});
                moved.centreOn(
                    QRectF({}, moved.visibleArea().size().boundedTo(sheet.size())).center());
            }
        });
    }
    update();
}

void SheetView::pointerPressed(const PointerState& pointer) {
    start_ = pointer;
    pointerMoved(pointer);
}

void SheetView::pointerMoved(const PointerState& pointer) {
    if (start_) {
        emit dragged(*start_, pointer);
    }
    update();
}

void SheetView::pointerReleased(const PointerState& /*pointer*/) {
    start_.reset();
}

void SheetView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintBackdrop(painter, *this);
    OverlayPainter overlay(painter, camera().toWidget());
    overlay.image({}, sheet_);
    decorate_(overlay, camera().visibleArea());
}

void SheetView::keyPressEvent(QKeyEvent* event) {
    // A sheet has no other use for the arrows, so they start to move the pointer.
    if (!isKeyboardPointing() && !arrowKeyDirection(event->key()).isNull()) {
        setKeyboardPointing(true);
    }
    ZoomView::keyPressEvent(event);
}

} // namespace upstage
