#pragma once

#include <QPointF>
#include <QtMath>

namespace upstage {

/// The state of the pointer as a tool sees it. It does not depend on a widget.
struct PointerState {
    /// The position, in the level's screen pixels.
    QPointF position;
    /// The button that was pressed or released.
    Qt::MouseButton button = Qt::NoButton;
    Qt::KeyboardModifiers modifiers;
    /// The size of a level pixel in widget pixels. Tools use it to make a handle equally easy to
    /// hit at any zoom.
    double scale = 1;

    QPoint pixel() const { return {qFloor(position.x()), qFloor(position.y())}; }
    bool has(Qt::KeyboardModifier modifier) const { return modifiers.testFlag(modifier); }
};

/// Returns the screen direction of an arrow key, or (0, 0) for any other key.
inline QPoint arrowKeyDirection(int key) {
    return {key == Qt::Key_Right  ? 1
            : key == Qt::Key_Left ? -1
                                  : 0,
            key == Qt::Key_Down ? 1
            : key == Qt::Key_Up ? -1
                                : 0};
}

} // namespace upstage
