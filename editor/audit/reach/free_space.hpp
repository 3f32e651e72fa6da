#pragma once

#include "audit/input/audit_input.hpp"
#include "audit/reach/chunk_grid.hpp"

namespace upstage::audit {

/// Where a body fits over each point of one plot.
struct FreeSpace {
    /// Where each point's gaps start, row by row, and then their end.
    std::vector<std::uint32_t> starts;
    std::vector<Gap> gaps;

    static int indexOf(QPoint point) {
        return (point.y() & (chunkSize - 1)) * chunkSize + (point.x() & (chunkSize - 1));
    }
};

/// Points outside the stage's ground have no gaps.
FreeSpace findFreeSpace(const AuditInput& input, const QRect& area,
                        const std::vector<ObstaclePart>& obstacles);

} // namespace upstage::audit
