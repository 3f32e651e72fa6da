// This overlay shows where the sorter has cut sprites.

#include "ui/canvas/overlays.hpp"

namespace upstage {

void paintCuts(OverlayPainter& overlay, LevelScene& scene, const QRect& view) {
    if (!scene.document().level().settings.cutting || overlay.toWidget().m11() < 0.5) {
        return;
    }
    QList<QRectF> staying;
    QList<QRectF> moved;
    for (const DrawItem& sprite : scene.drawList(view)) {
        if (const QRect area = sprite.shownBounds(); sprite.piece && !area.isEmpty()) {
            (sprite.isMoved ? moved : staying) << overlay.toWidget().mapRect(QRectF(area));
        }
    }
    QPainter& painter = overlay.painter();
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    QColor faint = overlay_colour::cut;
    faint.setAlpha(110);
    painter.setPen(QPen(faint, 0));
    painter.drawRects(staying);
    painter.setPen(QPen(overlay_colour::cut, 0));
    faint.setAlpha(70);
    painter.setBrush(faint);
    painter.drawRects(moved);
    painter.restore();
}

} // namespace upstage
