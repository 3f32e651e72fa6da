#include "ui/kit/camera.hpp"

#include "model/geometry.hpp"

#include <array>
#include <cmath>

namespace upstage {
namespace {

constexpr std::array zoomSteps{1.0 / 64, 1.0 / 32, 1.0 / 16, 1.0 / 12, 1.0 / 8, 1.0 / 6, 1.0 / 4,
                               1.0 / 3,  1.0 / 2,  0.75,     1.0,      2.0,     3.0,     4.0,
                               6.0,      8.0,      12.0,     16.0,     24.0,    32.0};

} // namespace

void Camera::setViewport(QSize size, double pixelRatio) {
    Q_ASSERT(pixelRatio > 0);
    size_ = size;
    pixelRatio_ = pixelRatio;
}

double Camera::deviceScale() const {
    return zoom_ >= 1 ? std::max(1.0, std::round(zoom_ * pixelRatio_)) : zoom_ * pixelRatio_;
}

QPointF Camera::deviceOrigin() const {
    const QPointF origin =
        QPointF(size_.width(), size_.height()) * pixelRatio_ / 2 - centre_ * deviceScale();
    return {std::round(origin.x()), std::round(origin.y())};
}

QTransform Camera::toWidget() const {
    const QPointF origin = deviceOrigin() / pixelRatio_;
    return {scale(), 0, 0, scale(), origin.x(), origin.y()};
}

QRect Camera::visibleArea() const {
    return toWidget().inverted().mapRect(QRectF({0, 0}, size_)).toAlignedRect();
}

void Camera::setZoom(double zoom, QPointF anchor) {
    const QPointF fromCentre = anchor - QRectF({0, 0}, size_).center();
    const QPointF anchorInLevel = centre_ + fromCentre / scale();
    zoom_ = std::clamp(zoom, zoomSteps.front(), zoomSteps.back());
    centreOn(anchorInLevel - fromCentre / scale());
}

void Camera::zoomBySteps(int steps, QPointF anchor) {
    const auto index = std::ranges::lower_bound(zoomSteps, zoom_) - zoomSteps.begin() + steps;
    setZoom(zoomSteps[std::clamp<std::ptrdiff_t>(index, 0, std::ssize(zoomSteps) - 1)], anchor);
}

void Camera::centreOn(QPointF point) {
    constexpr double limit = sortcore::maxCoordinate;
    centre_ = {std::clamp(point.x(), -limit, limit), std::clamp(point.y(), -2 * limit, 2 * limit)};
}

void Camera::fit(const QRect& area, double maxZoom) {
    centreOn(QRectF(area).center());
    for (std::size_t step = zoomSteps.size(); step-- > 0;) {
        zoom_ = zoomSteps[step];
        if (zoom_ <= maxZoom && area.width() * scale() <= size_.width() &&
            area.height() * scale() <= size_.height()) {
            break;
        }
    }
}

} // namespace upstage
