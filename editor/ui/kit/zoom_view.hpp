#pragma once

#include "ui/kit/camera.hpp"
#include "ui/kit/pointer_state.hpp"

#include <QWidget>

#include <functional>
#include <optional>

namespace upstage {

/// A widget that shows pixel art through a camera. The wheel zooms around the pointer. The middle
/// button pans, and so does the left button with Space. The subclass receives all other input as a
/// pointer, which the mouse or the keyboard moves.
class ZoomView : public QWidget {
    Q_OBJECT

public:
    explicit ZoomView(QWidget* parent = nullptr);

    const Camera& camera() const { return camera_; }
    /// Changes the camera. If the widget is not visible yet, it repeats the change once it has a
    /// size.
    void moveCamera(const std::function<void(Camera&)>& move);
    /// Zooms around the pointer, or around the centre if there is no pointer.
    void zoomBySteps(int steps);
    /// Returns the widget point at the centre of a level pixel.
    QPoint widgetPointOf(QPoint pixel) const;
    /// Returns the pointer while it is over the widget or is dragging.
    const std::optional<PointerState>& pointer() const { return pointer_; }

    /// Lets the keyboard control the pointer, until Esc or a mouse click. The arrows move it, Enter
    /// clicks, Space presses or releases the button, and R clicks the right button.
    void setKeyboardPointing(bool on);
    bool isKeyboardPointing() const { return keyPixel_.has_value(); }

signals:
    void cameraMoved();

protected:
    virtual void pointerPressed(const PointerState& pointer) = 0;
    /// This is also called when a modifier key or the camera changes while the pointer is still.
    virtual void pointerMoved(const PointerState& pointer) = 0;
    virtual void pointerReleased(const PointerState& pointer) = 0;
    virtual void pointerLeft() {}
    virtual Qt::CursorShape cursorShape() const { return Qt::ArrowCursor; }
    /// Returns the pixel to which an arrow key moves the pointer. `steps` counts right and down.
    virtual QPoint pixelAfterArrow(QPoint pixel, QPoint steps) const;
    /// Call this after cancelling a drag that Space started.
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

    /// Returns whether the key controls the pointer.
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
    /// The pointer's pixel while the keyboard controls it.
    std::optional<QPoint> keyPixel_;
    /// During a drag with Space, the modifiers that the drag started with.
    std::optional<Qt::KeyboardModifiers> keyDrag_;
};

} // namespace upstage
