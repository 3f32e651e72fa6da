#pragma once

#include <QTest>
#include <QWidget>
#include <QWindow>

/// Mouse input that enters at the window, as the system's does, so that focus and grabs apply.
namespace support {

inline void mouse(QTest::MouseAction action, QWidget& widget, QPoint at,
                  Qt::KeyboardModifiers modifiers = {}, Qt::MouseButton button = Qt::LeftButton) {
    QWindow* window = widget.window()->windowHandle();
    QTest::mouseEvent(action, window, action == QTest::MouseMove ? Qt::NoButton : button, modifiers,
                      widget.mapTo(widget.window(), at));
}

inline void click(QWidget& widget, QPoint at, Qt::KeyboardModifiers modifiers = {},
                  Qt::MouseButton button = Qt::LeftButton) {
    mouse(QTest::MouseMove, widget, at, modifiers);
    mouse(QTest::MouseClick, widget, at, modifiers, button);
}

inline void click(QWidget& widget) {
    click(widget, widget.rect().center());
}

/// Moves in a few steps, with whatever buttons are down.
inline void glide(QWidget& widget, QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {}) {
    constexpr int steps = 6;
    for (int step = 1; step <= steps; ++step) {
        mouse(QTest::MouseMove, widget, from + (to - from) * step / steps, modifiers);
    }
}

inline void drag(QWidget& widget, QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {},
                 Qt::MouseButton button = Qt::LeftButton) {
    mouse(QTest::MouseMove, widget, from, modifiers);
    mouse(QTest::MousePress, widget, from, modifiers, button);
    glide(widget, from, to, modifiers);
    mouse(QTest::MouseRelease, widget, to, modifiers, button);
}

} // namespace support
