#include "ui/kit/overlay_painter.hpp"

#include <QPainterPath>

namespace upstage {
namespace {

constexpr QColor outlineColour{0x10, 0x0C, 0x18, 0xB0};

/// Returns the centre of the pixel that contains a point. A line of odd width is sharp there.
QPointF pixelCentre(QPointF point) {
    return {std::floor(point.x()) + 0.5, std::floor(point.y()) + 0.5};
}

} // namespace

void OverlayPainter::stroke(const QPainterPath& path, const QColor& colour, double width,
                            Qt::PenStyle style, const QBrush& fill) {
    painter_.save();
    painter_.setRenderHint(QPainter::Antialiasing);
    painter_.strokePath(path,
                        QPen(outlineColour, width + 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter_.fillPath(path, fill);
    painter_.strokePath(path, QPen(colour, width, style, Qt::FlatCap, Qt::RoundJoin));
    painter_.restore();
}

void OverlayPainter::lines(const QList<QLineF>& lines, const QColor& colour, double width,
                           Qt::PenStyle style) {
    QPainterPath path;
    for (const QLineF& line : lines) {
        path.moveTo(pixelCentre(toWidget_.map(line.p1())));
        path.lineTo(pixelCentre(toWidget_.map(line.p2())));
    }
    stroke(path, colour, width, style);
}

void OverlayPainter::polygon(const QPolygonF& corners, const QColor& colour, int fill,
                             Qt::PenStyle style) {
    Q_ASSERT(fill >= 0 && fill <= 255);
    QPolygonF mapped = toWidget_.map(corners);
    std::ranges::transform(mapped, mapped.begin(), pixelCentre);
    QPainterPath path;
    path.addPolygon(mapped);
    path.closeSubpath();
    stroke(path, colour, 1, style,
           fill > 0 ? QBrush(QColor(colour.red(), colour.green(), colour.blue(), fill)) : QBrush());
}

QPointF OverlayPainter::arrow(QPointF from, QPointF to, const QColor& colour, double width,
                              Qt::PenStyle style, Head head) {
    const QLineF line(toWidget_.map(from), toWidget_.map(to));
    if (line.length() < 1) {
        return from;
    }
    const QPointF left = QPointF(line.dy(), -line.dx()) / line.length();
    const QPointF bend = line.center() + left * std::clamp(line.length() / 5, 8.0, 28.0);
    // The arrow stops a little before its end, to leave room for a dot or another arrow.
    const QPointF along = (line.p2() - bend) / QLineF(bend, line.p2()).length();
    const QPointF tip = line.p2() - along * 4;
    const double size = 6 + 2 * width;
    const QPointF across = QPointF(along.y(), -along.x()) * size * 0.45;

    QPainterPath shaft(line.p1());
    shaft.quadTo(bend, head == Head::Solid ? tip - along * size / 2 : tip);
    stroke(shaft, colour, width, style);
    QPainterPath point(tip - along * size + across);
    point.lineTo(tip);
    point.lineTo(tip - along * size - across);
    if (head == Head::Solid) {
        point.closeSubpath();
    }
    stroke(point, colour, head == Head::Solid ? 1 : width, Qt::SolidLine,
           head == Head::Solid ? QBrush(colour) : QBrush());
    return toWidget_.inverted().map(shaft.pointAtPercent(0.5));
}

void OverlayPainter::dot(QPointF centre, const QColor& colour, double radius) {
    QPainterPath path;
    path.addEllipse(toWidget_.map(centre), radius, radius);
    stroke(path, colour, 0.5, Qt::SolidLine, colour);
}

void OverlayPainter::ring(QPointF centre, const QColor& colour, QSizeF radius) {
    QPainterPath path;
    path.addEllipse(toWidget_.map(centre), radius.width(), radius.height());
    stroke(path, colour, 1.5, Qt::SolidLine);
}

void OverlayPainter::cross(QPointF centre, const QColor& colour, double radius) {
    const double reach = radius / toWidget_.m11();
    lines({{centre - QPointF(reach, reach), centre + QPointF(reach, reach)},
           {centre - QPointF(reach, -reach), centre + QPointF(reach, -reach)}},
          colour, 2.5);
}

void OverlayPainter::square(QPointF centre, const QColor& colour, double radius) {
    QPainterPath path;
    path.addRect(QRectF(pixelCentre(toWidget_.map(centre)) - QPointF(radius, radius),
                        QSizeF(2 * radius, 2 * radius)));
    stroke(path, colour, 1, Qt::SolidLine, colour);
}

QRectF OverlayPainter::labelRect(QPointF anchor, const QString& text, QPointF shift) const {
    QRectF background({}, painter_.fontMetrics().size(Qt::TextSingleLine, text) + QSize(10, 2));
    background.moveCenter(toWidget_.map(anchor) + shift);
    return background;
}

void OverlayPainter::stackedLabel(QPointF anchor, const QString& text, const QColor& colour,
                                  QPointF shift) {
    const auto covers = [&](const QRectF& other) {
        return other.intersects(labelRect(anchor, text, shift));
    };
    while (std::ranges::any_of(stackedLabels_, covers)) {
        shift.ry() -= painter_.fontMetrics().height() + 3;
    }
    stackedLabels_ << labelRect(anchor, text, shift);
    label(anchor, text, colour, shift);
}

void OverlayPainter::label(QPointF anchor, const QString& text, const QColor& colour,
                           QPointF shift) {
    const QRectF background = labelRect(anchor, text, shift);
    painter_.save();
    painter_.setRenderHint(QPainter::Antialiasing);
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(
        QColor(outlineColour.red(), outlineColour.green(), outlineColour.blue(), 0xDC));
    painter_.drawRoundedRect(background, 4, 4);
    painter_.setPen(colour);
    painter_.drawText(background, Qt::AlignCenter | Qt::TextSingleLine, text);
    painter_.restore();
}

void OverlayPainter::image(QPoint topLeft, const QImage& image, double opacity) {
    painter_.save();
    painter_.setOpacity(opacity);
    painter_.drawImage(toWidget_.mapRect(QRectF(topLeft, image.size())), image);
    painter_.restore();
}

} // namespace upstage
