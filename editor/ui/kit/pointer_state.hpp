#pragma once

#include <QPointF>
#include <QtMath>

namespace upstage {

/// A mouse event as a tool sees it, free of any widget.
struct PointerState {
    /// In the level's screen pixels.
    QPointF position;
    /// The one that was pressed or released.
    Qt::MouseButton button = Qt::NoButton;
    Qt::KeyboardModifiers modifiers;
    /// The widget's pixels for each of the level's, to keep a handle's reach the same at any zoom.
    double scale = 1;

    QPoint pixel() const { return {qFloor(position.x()), qFloor(position.y())}; }
    bool has(Qt::KeyboardModifier modifier) const { return modifiers.testFlag(modifier); }
};

/// One step across or down the screen for an arrow key, and none for any other.
inline QPoint arrowKeyDirection(int key) {
    return {key == Qt::Key_Right  ? 1
            : key == Qt::Key_Left ? -1
                                  : 0,
            key == Qt::Key_Down ? 1
            : key == Qt::Key_Up ? -1
                                : 0};
}

} // namespace upstage
