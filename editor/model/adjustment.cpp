#include "model/adjustment.hpp"

#include <QtMath>

namespace upstage {

AdjustedFrame adjustedFrame(QSize region, const Adjustment& adjust) {
    const auto factor = [](int length, double scale) {
        // Far enough past the limit of art to be refused, and near enough to be an int.
        constexpr double longest = 4.0 * sortcore::maxExtent;
        const double scaled = std::clamp(std::round(length * std::abs(scale)), 1.0, longest);
        return std::copysign(scaled / std::max(length, 1), scale);
    };
    const QTransform turned =
        QTransform::fromScale(factor(region.width(), adjust.scale.width()),
                              factor(region.height(), adjust.scale.height())) *
        QTransform().rotate(adjust.rotation);
    const QRectF bounds = turned.mapRect(QRectF({}, region));
    constexpr double roundingError = 1e-6;
    const QSize size(qCeil(bounds.width() - roundingError), qCeil(bounds.height() - roundingError));
    const QPointF shift = QRectF({}, size).center() - bounds.center();
    return {size, turned * QTransform::fromTranslate(shift.x(), shift.y())};
}

} // namespace upstage
