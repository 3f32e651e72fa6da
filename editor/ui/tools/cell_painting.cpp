#include "ui/tools/cell_painting.hpp"

namespace upstage {

void paintCells(OverlayPainter& overlay, const TileMarks& marked, const QColor& colour) {
    QColor shade = colour;
    shade.setAlpha(60);
    QList<QLineF> border;
    overlay.painter().save();
    overlay.painter().setPen(Qt::NoPen);
    overlay.painter().setBrush(shade);
    for (const Cell cell : marked.cells) {
        const QPolygonF outline = marked.grid.outlineOf(cell);
        overlay.painter().drawPolygon(overlay.toWidget().map(outline.translated(marked.offset)));
        for (qsizetype i = 0; i < outline.size(); ++i) {
            const QLineF side(outline[i], outline[(i + 1) % outline.size()]);
            const QPointF beyond = 2 * side.center() - outline.boundingRect().center();
            if (side.length() > 0 && !marked.cells.contains(marked.grid.cellAt(beyond))) {
                border << side.translated(marked.offset);
            }
        }
    }
    overlay.painter().restore();
    overlay.lines(border, colour);
}

} // namespace upstage
