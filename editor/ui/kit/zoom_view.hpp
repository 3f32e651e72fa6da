#pragma once

#include "ui/kit/camera.hpp"
#include "ui/kit/pointer_state.hpp"

#include <QWidget>

#include <functional>
#include <optional>

namespace upstage {

/// A widget that looks at pixel art through a camera. The wheel zooms about the pointer, and the
/// middle button, or the left one with Space, pans. Other input goes to the subclass, as a pointer
/// that the mouse or the keys move.
class ZoomView : public QWidget {
    Q_OBJECT

public:
    explicit ZoomView(QWidget* parent = nullptr);

    const Camera& camera() const { return camera_; }
    /// Before the widget has a size, the move waits for one.
    void moveCamera(const std::function<void(Camera&)>& move);
    /// About the pointer, or else the middle.
    void zoomBySteps(int steps);
    /// The point of the widget in the middle of one of the level's pixels.
    QPoint widgetPointOf(QPoint pixel) const;
    /// Where the pointer is, while it is over the widget or dragging.
    const std::optional<PointerState>& pointer() const { return pointer_; }

    /// Hands the pointer to the keys, until Esc or a click of the mouse. The arrows then move it,
    /// Enter clicks, Space puts the button down or lets it go, and R clicks the right button.
    void setPointsByKeys(bool on);
    bool pointsByKeys() const { return keyPixel_.has_value(); }

signals:
    void cameraMoved();

protected:
    virtual void pointerPressed(const PointerState& pointer) = 0;
    /// Also when a modifier key or the camera changes under a pointer that is still.
    virtual void pointerMoved(const PointerState& pointer) = 0;
    virtual void pointerReleased(const PointerState& pointer) = 0;
    virtual void pointerLeft() {}
    virtual Qt::CursorShape cursorShape() const { return Qt::ArrowCursor; }
    /// Where an arrow key takes the pointer. `steps` counts across and down.
    virtual QPoint pixelAfterArrow(QPoint pixel, QPoint steps) const;
    /// The drag that Space began has been taken back.
    void forgetKeyDrag() { keyDrag_.reset(); }

    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void updateCursor();

private:
    PointerState trackPointer(QPointF at, Qt::KeyboardModifiers modifiers,
                              Qt::MouseButton button = Qt::NoButton);
    void trackHeldKey(QKeyEvent* event, bool pressed);

    /// Tells whether the key is one of the pointer's.
    bool handlePointerKey(const QKeyEvent& event);
    void moveKeyPointer(QPoint pixel);
    void endKeyDrag();
    PointerState keyPointer(Qt::KeyboardModifiers modifiers, Qt::MouseButton button = Qt::NoButton);
    void paintKeyPointer();

    Camera camera_;
    std::function<void(Camera&)> pendingMove_;
    std::optional<PointerState> pointer_;
    QPointF lastPosition_;
    Qt::MouseButton panningWith_ = Qt::NoButton;
    bool spaceDown_ = false;
    int wheelRemainder_ = 0;
    /// Where the pointer is, while the keys have it.
    std::optional<QPoint> keyPixel_;
    /// While Space has the button down, the modifiers that it was pressed with.
    std::optional<Qt::KeyboardModifiers> keyDrag_;
};

} // namespace upstage
