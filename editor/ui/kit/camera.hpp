#pragma once

#include <QRect>
#include <QTransform>

namespace upstage {

/// Decides which part of a level a view shows. At scale 1 and above, each level pixel covers a
/// whole number of display pixels at any pixel ratio, so the art stays sharp.
class Camera {
public:
    /// Sets the size of the view. The centre stays the same.
    void setViewport(QSize size, double pixelRatio);

    /// Returns the zoom that the user sees. 1 means 100%.
    double zoom() const { return zoom_; }
    /// Returns the size of a level pixel in widget pixels. `deviceScale` uses display pixels.
    double scale() const { return deviceScale() / pixelRatio_; }
    double deviceScale() const;
    /// Returns the position of the level's origin, in display pixels.
    QPointF deviceOrigin() const;
    QPointF centre() const { return centre_; }

    QTransform toWidget() const;
    QPointF toLevel(QPointF widget) const { return toWidget().inverted().map(widget); }
    QRect visibleArea() const;

    /// Zooms around `anchor`, which is a point of the widget.
    void setZoom(double zoom, QPointF anchor);
    void zoomBySteps(int steps, QPointF anchor);
    void pan(QPointF widgetDistance) { centreOn(centre_ - widgetDistance / scale()); }
    void centreOn(QPointF point);
    /// Centres on `area` and chooses the largest zoom step, up to `maxZoom`, that shows all of it.
    void fit(const QRect& area, double maxZoom = 4);

private:
    QSize size_{1, 1};
    double pixelRatio_ = 1;
    double zoom_ = 1;
    QPointF centre_;
};

} // namespace upstage
