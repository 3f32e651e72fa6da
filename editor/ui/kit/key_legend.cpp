#include "ui/kit/key_legend.hpp"

#include "ui/kit/overlay_painter.hpp"

#include <algorithm>

namespace upstage {

void paintKeyLegend(QPainter& painter, const QRect& view, QList<std::pair<QString, QString>> keys) {
    const QFontMetrics metrics = painter.fontMetrics();
    const int gap = metrics.averageCharWidth();
    const int height = metrics.height() + 8;
    QPoint corner = view.bottomRight() - QPoint(7, 7);
    std::ranges::reverse(keys);
    for (const auto& [key, action] : keys) {
        const int keyWidth = metrics.horizontalAdvance(key) + gap;
        const int width = keyWidth + metrics.horizontalAdvance(action) + 2 * gap;
        if (corner.x() - width < view.left()) {
            corner = {view.right() - 7, corner.y() - height};
        }
        corner.rx() -= width;
        const QRect background(corner.x(), corner.y() - height, width, height);
        painter.fillRect(background, QColor(16, 12, 24, 220));
        painter.setPen(overlay_colour::slice);
        painter.drawText(background.adjusted(gap, 0, 0, 0), Qt::AlignVCenter, key);
        painter.setPen(overlay_colour::plain);
        painter.drawText(background.adjusted(gap + keyWidth, 0, 0, 0), Qt::AlignVCenter, action);
    }
}

} // namespace upstage
