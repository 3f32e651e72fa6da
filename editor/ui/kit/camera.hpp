#pragma once

#include <QRect>
#include <QTransform>

namespace upstage {

/// Which part of a level a view shows. From scale 1 up, each of the level's pixels covers a whole
/// number of the display's, whatever its pixel ratio, so art stays crisp.
class Camera {
public:
    /// Keeps the centre.
    void setViewport(QSize size, double pixelRatio);

    /// As the designer is told it: 1 is 100%.
    double zoom() const { return zoom_; }
    /// The widget's pixels for each of the level's, and the display's.
    double scale() const { return deviceScale() / pixelRatio_; }
    double deviceScale() const;
    /// Where the level's origin is, in the display's pixels.
    QPointF deviceOrigin() const;
    QPointF centre() const { return centre_; }

    QTransform toWidget() const;
    QPointF toLevel(QPointF widget) const { return toWidget().inverted().map(widget); }
    QRect visibleArea() const;

    /// What is at `anchor`, a point of the widget, stays there.
    void setZoom(double zoom, QPointF anchor);
    void zoomBySteps(int steps, QPointF anchor);
    void pan(QPointF widgetDistance) { centreOn(centre_ - widgetDistance / scale()); }
    void centreOn(QPointF point);
    /// The largest step of zoom, up to `largest`, that shows all of `area`.
    void fit(const QRect& area, double maxZoom = 4);

private:
    QSize size_{1, 1};
    double pixelRatio_ = 1;
    double zoom_ = 1;
    QPointF centre_;
};

} // namespace upstage
