#pragma once

#include "ui/kit/zoom_view.hpp"

#include <QTest>
#include <QWindow>

namespace support {

/// Presses the arrow keys until the keyboard's pointer is on the pixel.
inline void pointWithKeys(upstage::ZoomView& view, QPoint pixel) {
    const auto go = [&](int distance, Qt::Key less, Qt::Key more) {
        for (int left = std::abs(distance); left > 0; left -= left >= 8 ? 8 : 1) {
            QTest::keyClick(view.window()->windowHandle(), distance < 0 ? less : more,
                            left >= 8 ? Qt::ShiftModifier : Qt::NoModifier);
        }
    };
    const QPoint distance = pixel - view.pointer().value().pixel();
    go(distance.x(), Qt::Key_Left, Qt::Key_Right);
    go(distance.y(), Qt::Key_Up, Qt::Key_Down);
}

} // namespace support
