#pragma once

#include "audit/input/audit_input.hpp"
#include "audit/reach/chunk_grid.hpp"

/// Finds where the actor's body fits, whether or not it can get there.
namespace upstage::audit {

/// The free spans over each point of one chunk.
struct FreeSpace {
    /// The index of each point's first span, row by row. One more entry marks the end.
    std::vector<std::uint32_t> starts;
    std::vector<sortcore::FreeSpan> spans;

    static int indexOf(QPoint point) {
        return (point.y() & (chunkSize - 1)) * chunkSize + (point.x() & (chunkSize - 1));
    }
};

/// Finds the free spans in a chunk's area. Points outside the input's ground have none.
FreeSpace findFreeSpace(const AuditInput& input, const QRect& area,
                        const std::vector<ObstaclePart>& obstacles);

} // namespace upstage::audit
