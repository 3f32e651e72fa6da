#include "model/adjustment.hpp"

#include <cmath>

namespace upstage {

AdjustedFrame adjustedFrame(QSize region, const Adjustment& adjust) {
    const auto factor = [](int length, double scale) {
        // Far enough past the limit of art to be refused, and near enough to be an int.
        constexpr double longest = 4.0 * sortcore::maxExtent;
        const double scaled = std::clamp(std::round(length * std::abs(scale)), 1.0, longest);
        return std::copysign(scaled / std::max(length, 1), scale);
    };
    const QTransform scaled = QTransform::fromScale(factor(region.width(), adjust.scale.width()),
                                                    factor(region.height(), adjust.scale.height()));
    const QRectF box = scaled.mapRect(QRectF({}, region));
    // The pivot keeps its place among the pixels, which decides what each of them shows. Tiles of a
    // hexagonal map turn about their middle, and other things mostly about a corner.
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
