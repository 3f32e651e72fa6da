#pragma once

#include "model/prop.hpp"

#include <QTransform>

/// Computes the size and transform of scaled or rotated art.
namespace upstage {

/// The picture that an adjustment makes of a region.
struct AdjustedFrame {
    QSize size;
    /// Maps points of the region to points of the picture. Both count from their top left corner.
    QTransform transform;
};

AdjustedFrame adjustedFrame(QSize region, const Adjustment& adjust);

} // namespace upstage
