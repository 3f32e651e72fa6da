#pragma once

#include "audit/input/audit_input.hpp"
#include "audit/reach/chunk_grid.hpp"

namespace upstage::audit {

/// Where a body fits over each point of one plot.
struct Room {
    /// Where each point's gaps start, row by row, and then their end.
    std::vector<std::uint32_t> starts;
    std::vector<Gap> gaps;

    static int indexOf(QPoint point) {
        return (point.y() & (plotSide - 1)) * plotSide + (point.x() & (plotSide - 1));
    }
};

/// Points outside the stage's ground have no gaps.
Room measureRoom(const Stage& stage, const QRect& square, const std::vector<Obstacle>& obstacles);

} // namespace upstage::audit
