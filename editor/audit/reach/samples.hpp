#pragma once

#include "audit/reach/reachable_heights.hpp"

#include <functional>

namespace upstage::audit {

/// A place where the actor is tried. It stands for the similar places in its block of the ground.
struct Sample {
    QPoint point;
    HeightRange range;
    QRect block;
    /// The positions on a floor that it stands for, with its own first.
    std::vector<Vec3> floors;
};

/// Divides `area` into blocks of `stride` pixels each way, row by row. Each block has a sample for
/// each of its floors, so that no ledge is missed. With a stride of 1, every place is a sample.
void forEachSample(const ReachableHeights& heights, const QRect& area, int stride,
                   const std::function<void(const Sample&)>& visit);

} // namespace upstage::audit
