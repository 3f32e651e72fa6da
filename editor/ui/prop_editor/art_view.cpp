#include "ui/prop_editor/art_view.hpp"

#include "scene/painting.hpp"
#include "ui/kit/sheet_view.hpp"

#include <QKeyEvent>

namespace upstage::prop_editor {

ArtView::ArtView(PropSession& session, PreviewLevel& preview)
    : session_(session), preview_(preview) {
    setObjectName("art");
    setAccessibleName(tr("The prop's art"));
    setMinimumSize(320, 240);
    connect(&session, &PropSession::changed, this, qOverload<>(&QWidget::update));
    // The art stays still on the display, and the origin moves over it.
    connect(&session, &PropSession::originMoved, this, [this](QPoint to) {
        moveCamera([centre = camera().centre() - to](Camera& moved) { moved.centreOn(centre); });
    });
}

void ArtView::setTool(PropTool& tool) {
    if (tool_ != nullptr) {
        tool_->cancel();
    }
    forgetKeyDrag();
    tool_ = &tool;
    preview_.setExtras(tool.extras());
    updateCursor();
    update();
}

void ArtView::setSlice(std::optional<int> height) {
    slice_ = height;
    update();
}

void ArtView::zoomToFit() {
    const QRect art = session_.appearance().bounds | QRect(-1, -1, 2, 2);
    const int margin = 8 + std::max(art.width(), art.height()) / 10;
    const QRect area = art.adjusted(-margin, -margin, margin, margin);
    moveCamera([area](Camera& moved) { moved.fit(area, 12); });
}

void ArtView::pointerPressed(const PointerState& pointer) {
    emit aboutToPress();
    if (pointer.button == Qt::LeftButton) {
        tool_->press(pointer);
    } else if (pointer.button == Qt::RightButton && session_.dragging()) {
        tool_->cancel();
    } else if (pointer.button == Qt::RightButton) {
        tool_->rightClick(pointer);
    }
    update();
}

void ArtView::pointerMoved(const PointerState& pointer) {
    tool_->move(pointer);
    update();
}

void ArtView::pointerReleased(const PointerState& pointer) {
    if (pointer.button == Qt::LeftButton) {
        tool_->release(pointer);
    }
    emit toolUsed();
    update();
}

Qt::CursorShape ArtView::cursorShape() const {
    return pointer() ? tool_->cursor(*pointer()) : Qt::ArrowCursor;
}

void ArtView::keyPressEvent(QKeyEvent* event) {
    if (const QPoint arrow = arrowKeyDirection(event->key());
        !arrow.isNull() && !isKeyboardPointing()) {
        tool_->nudge(arrow * (event->modifiers().testFlag(Qt::ShiftModifier) ? 8 : 1));
    } else if (event->key() == Qt::Key_Escape && tool_->cancel()) {
        forgetKeyDrag();
        emit toolUsed();
        update();
    } else {
        ZoomView::keyPressEvent(event);
    }
}

void ArtView::paintEvent(QPaintEvent* /*event*/) {
    Q_ASSERT(tool_ != nullptr);
    QPainter painter(this);
    paintBackdrop(painter, *this);
    const QPoint origin = camera().toWidget().map(QPoint());
    painter.setPen(QColor(255, 255, 255, 70));
    painter.drawLine(0, origin.y(), width(), origin.y());
    painter.drawLine(origin.x(), 0, origin.x(), height());

    painter.setTransform(camera().toWidget());
    for (const DrawItem& sprite : preview_.sprites()) {
        paintSprite(painter, sprite);
    }
    painter.resetTransform();

    OverlayPainter overlay(painter, camera().toWidget());
    if (slice_) {
        for (const DrawItem& part : preview_.parts()) {
            overlay.slice(part.shape(), part.placement, *slice_, overlay_colour::slice);
        }
    }
    tool_->paint(overlay, pointer());
}

} // namespace upstage::prop_editor
