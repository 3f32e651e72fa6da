#include "audit/reach/free_space.hpp"

namespace upstage::audit {

FreeSpace findFreeSpace(const AuditInput& input, const QRect& area,
                        const std::vector<ObstaclePart>& obstacles) {
    Q_ASSERT(area.size() == QSize(chunkSize, chunkSize) && FreeSpace::indexOf(area.topLeft()) == 0);
    const int lowest = input.groundHeight();
    FreeSpace space;
    space.starts.reserve(chunkSize * chunkSize + 1);
    space.spans.reserve(chunkSize * chunkSize);
    std::vector<QRect> blockedAreas;
    blockedAreas.reserve(obstacles.size());
    for (const ObstaclePart& obstacle : obstacles) {
        blockedAreas.push_back(input.blockedArea(obstacle));
    }
    std::vector<std::size_t> inRow;
    std::vector<sortcore::BlockedSpan> blocked;
    for (int z = area.top(); z <= area.bottom(); ++z) {
        inRow.clear();
        for (std::size_t i = 0; i < obstacles.size(); ++i) {
            if (blockedAreas[i].top() <= z && z <= blockedAreas[i].bottom()) {
                inRow.push_back(i);
            }
        }
        for (int x = area.left(); x <= area.right(); ++x) {
            space.starts.push_back(static_cast<std::uint32_t>(space.spans.size()));
            if (!input.ground().contains(x, z)) {
                continue;
            }
            blocked.clear();
            for (const std::size_t i : inRow) {
                if (blockedAreas[i].left() <= x && x <= blockedAreas[i].right()) {
                    input.body().findBlockedSpans(x, z, obstacles[i].shape(),
                                                  obstacles[i].placement, blocked);
                }
            }
            sortcore::findFreeSpans(blocked, lowest, space.spans);
        }
    }
    space.starts.push_back(static_cast<std::uint32_t>(space.spans.size()));
    return space;
}

} // namespace upstage::audit
