#include "model/adjustment.hpp"

#include <cmath>

namespace upstage {

AdjustedFrame adjustedFrame(QSize region, const Adjustment& adjust) {
    const auto factor = [](int length, double scale) {
        // This is far enough past the limit of art to be refused, and small enough for an int.
        constexpr double longest = 4.0 * sortcore::maxArtSide;
        const double scaled = std::clamp(std::round(length * std::abs(scale)), 1.0, longest);
        return std::copysign(scaled / std::max(length, 1), scale);
    };
    const QTransform scaled = QTransform::fromScale(factor(region.width(), adjust.scale.width()),
                                                    factor(region.height(), adjust.scale.height()));
    const QRectF box = scaled.mapRect(QRectF({}, region));
    // The pivot stays in place on the pixel grid, which decides what each pixel shows. Tiles of a
    // hexagonal map turn around their centre. Most other art turns around a corner.
    const QPointF pivot = std::fmod(adjust.rotation, 60) == 0 ? box.center() : box.bottomLeft();
    const QTransform turned = scaled * QTransform()
                                           .translate(pivot.x(), pivot.y())
                                           .rotate(adjust.rotation)
                                           .translate(-pivot.x(), -pivot.y());
    constexpr double error = 1e-6;
    const QRect bounds =
        turned.mapRect(QRectF({}, region)).adjusted(error, error, -error, -error).toAlignedRect();
    return {bounds.size(), turned * QTransform::fromTranslate(-bounds.x(), -bounds.y())};
}

} // namespace upstage
