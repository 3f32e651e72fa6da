#include "ui/kit/zoom_view.hpp"

#include <QKeyEvent>
#include <QMouseEvent>

namespace upstage {

ZoomView::ZoomView(QWidget* parent) : QWidget(parent) {
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setContextMenuPolicy(Qt::PreventContextMenu);
}

void ZoomView::moveCamera(const std::function<void(Camera&)>& move) {
    pendingMove_ = isVisible() ? nullptr : move;
    move(camera_);
    if (keyPixel_) {
        const bool stays = keyDrag_ || camera_.visibleArea().contains(*keyPixel_);
        moveKeyPointer(stays ? *keyPixel_ : camera_.visibleArea().center());
    } else if (pointer_ && panningWith_ == Qt::NoButton) {
        pointerMoved(trackPointer(lastPosition_, pointer_->modifiers));
    }
    update();
    emit cameraMoved();
}

void ZoomView::zoomBySteps(int steps) {
    const QPointF anchor =
        pointer_ ? camera_.toWidget().map(pointer_->position) : QRectF(rect()).center();
    moveCamera([=](Camera& camera) { camera.zoomBySteps(steps, anchor); });
}

QPoint ZoomView::widgetPointOf(QPoint pixel) const {
    const QPointF point = camera_.toWidget().map(pixel + QPointF(0.5, 0.5));
    return {qFloor(point.x()), qFloor(point.y())};
}

bool ZoomView::event(QEvent* event) {
    const QEvent::Type type = event->type();
    // The pixel ratio changes when the window moves to another screen, and a repaint follows.
    if (type == QEvent::Resize || type == QEvent::Paint) {
        camera_.setViewport(size(), devicePixelRatio());
    }
    if (type == QEvent::Paint && pendingMove_) {
        std::exchange(pendingMove_, nullptr)(camera_);
        emit cameraMoved();
    } else if (type == QEvent::Leave && !keyPixel_) {
        pointer_.reset();
        pointerLeft();
        update();
    } else if (type == QEvent::FocusOut) {
        spaceDown_ = false;
        endKeyDrag();
        updateCursor();
    }
    const bool handled = QWidget::event(event);
    if (type == QEvent::Paint && keyPixel_) {
        paintKeyPointer();
    }
    return handled;
}

void ZoomView::mousePressEvent(QMouseEvent* event) {
    setKeyboardPointing(false);
    const PointerState pointer =
        trackPointer(event->position(), event->modifiers(), event->button());
    if (event->button() == Qt::MiddleButton || (event->button() == Qt::LeftButton && spaceDown_)) {
        panningWith_ = event->button();
    } else {
        pointerPressed(pointer);
    }
    updateCursor();
}

void ZoomView::mouseMoveEvent(QMouseEvent* event) {
    if (keyPixel_) {
        return; // An accidental mouse move must not spoil a keyboard drag.
    }
    const QPointF distance = event->position() - lastPosition_;
    const PointerState pointer = trackPointer(event->position(), event->modifiers());
    if (panningWith_ != Qt::NoButton) {
        moveCamera([=](Camera& camera) { camera.pan(distance); });
    } else {
        pointerMoved(pointer);
    }
    updateCursor();
}

void ZoomView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == panningWith_) {
        panningWith_ = Qt::NoButton;
    } else if (!keyPixel_) {
        pointerReleased(trackPointer(event->position(), event->modifiers(), event->button()));
    }
    updateCursor();
}

void ZoomView::wheelEvent(QWheelEvent* event) {
    // Only a touchpad reports scroll phases. On a touchpad, scrolling with two fingers pans.
    if (event->phase() != Qt::NoScrollPhase && !event->modifiers().testFlag(Qt::ControlModifier)) {
        moveCamera([distance = event->pixelDelta()](Camera& camera) { camera.pan(distance); });
        return;
    }
    wheelRemainder_ += event->angleDelta().y();
    const int steps = wheelRemainder_ / QWheelEvent::DefaultDeltasPerStep;
    wheelRemainder_ %= QWheelEvent::DefaultDeltasPerStep;
    moveCamera(
        [steps, anchor = event->position()](Camera& camera) { camera.zoomBySteps(steps, anchor); });
}

void ZoomView::keyPressEvent(QKeyEvent* event) {
    if (keyPixel_) {
        event->setAccepted(handlePointerKey(*event));
    } else {
        trackHeldKey(event, true);
    }
}

void ZoomView::keyReleaseEvent(QKeyEvent* event) {
    if (!keyPixel_) {
        trackHeldKey(event, false);
    }
}

void ZoomView::updateCursor() {
    setCursor(panningWith_ != Qt::NoButton ? Qt::ClosedHandCursor
              : spaceDown_                 ? Qt::OpenHandCursor
                                           : cursorShape());
}

PointerState ZoomView::trackPointer(QPointF at, Qt::KeyboardModifiers modifiers,
                                    Qt::MouseButton button) {
    lastPosition_ = at;
    return pointer_.emplace(PointerState{camera_.toLevel(at), button, modifiers, camera_.scale()});
}

void ZoomView::trackHeldKey(QKeyEvent* event, bool pressed) {
    const Qt::KeyboardModifier modifier = event->key() == Qt::Key_Shift     ? Qt::ShiftModifier
                                          : event->key() == Qt::Key_Control ? Qt::ControlModifier
                                          : event->key() == Qt::Key_Alt     ? Qt::AltModifier
                                                                            : Qt::NoModifier;
    if (event->key() == Qt::Key_Space) {
        spaceDown_ = event->isAutoRepeat() || pressed;
        updateCursor();
    } else if (modifier != Qt::NoModifier && pointer_) {
        // Some systems include the event's own key in its modifiers, and others do not.
        pointerMoved(trackPointer(lastPosition_, pointer_->modifiers.setFlag(modifier, pressed)));
    } else {
        event->ignore();
    }
}

} // namespace upstage
