#pragma once

#include "model/geometry.hpp"

#include <sortcore/shape.hpp>

#include <QPainter>

namespace upstage {

/// The colours of overlays. They are drawn with a dark outline, so they show on any art and theme.
namespace overlay_colour {
inline constexpr QColor selection{0x4F, 0xC3, 0xFF};
inline constexpr QColor shape{0x6E, 0xF0, 0xB4};
inline constexpr QColor slice{0xFF, 0xD5, 0x4F};
inline constexpr QColor pin{0xD9, 0x9C, 0xFF};
inline constexpr QColor cycle{0xFF, 0xA0, 0x3C};
inline constexpr QColor cut{0xFF, 0x7A, 0xE0};
inline constexpr QColor wrong{0xFF, 0x4D, 0x5E};
inline constexpr QColor plain{0xFF, 0xFF, 0xFF};
} // namespace overlay_colour

/// Draws lines, shapes and labels over a level. Positions are in the level's screen pixels. Lines
/// and text have the same size at any zoom.
class OverlayPainter {
public:
    enum class Head : std::uint8_t { Open, Solid };

    /// `painter` must use widget coordinates.
    OverlayPainter(QPainter& painter, const QTransform& toWidget)
        : painter_(painter), toWidget_(toWidget) {}

    QPainter& painter() { return painter_; }
    const QTransform& toWidget() const { return toWidget_; }

    void lines(const QList<QLineF>& lines, const QColor& colour, double width = 1,
               Qt::PenStyle style = Qt::SolidLine);
    /// `fill` is the alpha of the inside, from 0 to 255.
    void polygon(const QPolygonF& corners, const QColor& colour, int fill = 0,
                 Qt::PenStyle style = Qt::SolidLine);
    /// Draws an arrow and returns its middle point. It bends a little to its left, so that two
    /// opposite arrows do not overlap.
    QPointF arrow(QPointF from, QPointF to, const QColor& colour, double width, Qt::PenStyle style,
                  Head head);
    void dot(QPointF centre, const QColor& colour, double radius = 3);
    void ring(QPointF centre, const QColor& colour, QSizeF radius);
    void cross(QPointF centre, const QColor& colour, double radius = 5);
    void square(QPointF centre, const QColor& colour, double radius = 3.5);
    /// Draws plain text on a dark background, centred `shift` widget pixels from `anchor`.
    void label(QPointF anchor, const QString& text, const QColor& colour, QPointF shift = {});
    /// Draws a label, and moves it up until it covers no earlier stacked label.
    void stackedLabel(QPointF anchor, const QString& text, const QColor& colour, QPointF shift);
    /// Draws an image with one image pixel for each level pixel.
    void image(QPoint topLeft, const QImage& image, double opacity = 1);

    /// Draws the edges of a placed shape.
    void solid(const sortcore::Shape& shape, const Placement& placement, const QColor& colour);
    void box(const sortcore::Box& box, const QColor& colour);
    /// Draws the shape's depth slice for the level height `y`, at that height.
    void slice(const sortcore::Shape& shape, const Placement& placement, int y,
               const QColor& colour);
    /// Draws each depth slice at its top. If there are many, it draws only some of them.
    void slices(const sortcore::Shape& shape, const Placement& placement, const QColor& colour);

private:
    QRectF labelRect(QPointF anchor, const QString& text, QPointF shift) const;
    void stroke(const QPainterPath& path, const QColor& colour, double width, Qt::PenStyle style,
                const QBrush& fill = {});

    QPainter& painter_;
    QTransform toWidget_;
    QList<QRectF> stackedLabels_;
};

} // namespace upstage
