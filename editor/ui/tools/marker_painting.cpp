#include "ui/tools/marker_painting.hpp"

#include "model/marker_geometry.hpp"

namespace upstage {

void paintMarkerOutline(OverlayPainter& overlay, const Marker& marker, const QColor& colour,
                        double width) {
    const QPolygonF outline = outlineOf(marker);
    if (outline.boundingRect().isNull()) {
        overlay.dot(outline.front(), colour, 2 + width);
        return;
    }
    QList<QLineF> lines;
    for (qsizetype index = 1; index < outline.size(); ++index) {
        lines << QLineF(outline[index - 1], outline[index]);
    }
    overlay.lines(lines, colour, width);
    // A path shows where it starts.
    if (marker.shape == Marker::Shape::Polyline) {
        overlay.dot(outline.front(), colour);
    }
}

} // namespace upstage
