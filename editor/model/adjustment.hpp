#pragma once

#include "model/prop.hpp"

#include <QTransform>

namespace upstage {

/// The picture that an adjustment makes of a region.
struct AdjustedFrame {
    QSize size;
    /// From the region's points to the picture's, each counted from its top left.
    QTransform transform;
};

AdjustedFrame adjustedFrame(QSize region, const Adjustment& adjust);

} // namespace upstage
