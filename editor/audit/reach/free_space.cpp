#include "audit/reach/free_space.hpp"

namespace upstage::audit {

FreeSpace findFreeSpace(const AuditInput& input, const QRect& area,
                        const std::vector<ObstaclePart>& obstacles) {
    Q_ASSERT(area.size() == QSize(chunkSize, chunkSize) && FreeSpace::indexOf(area.topLeft()) == 0);
    const int lowest = input.groundHeight();
    FreeSpace space;
    space.starts.reserve(chunkSize * chunkSize + 1);
    space.gaps.reserve(chunkSize * chunkSize);
    std::vector<QRect> blocked;
    blocked.reserve(obstacles.size());
    for (const ObstaclePart& obstacle : obstacles) {
        blocked.push_back(input.blockedArea(obstacle));
    }
    std::vector<std::size_t> inRow;
    std::vector<Clash> clashes;
    for (int z = area.top(); z <= area.bottom(); ++z) {
        inRow.clear();
        for (std::size_t i = 0; i < obstacles.size(); ++i) {
            if (blocked[i].top() <= z && z <= blocked[i].bottom()) {
                inRow.push_back(i);
            }
        }
        for (int x = area.left(); x <= area.right(); ++x) {
            space.starts.push_back(static_cast<std::uint32_t>(space.gaps.size()));
            if (!input.ground().contains(x, z)) {
                continue;
            }
            clashes.clear();
            for (const std::size_t i : inRow) {
                if (blocked[i].left() <= x && x <= blocked[i].right()) {
                    input.body().findClashes(x, z, obstacles[i].shape(), obstacles[i].placement,
                                             clashes);
                }
            }
            findGaps(clashes, lowest, space.gaps);
        }
    }
    space.starts.push_back(static_cast<std::uint32_t>(space.gaps.size()));
    return space;
}

} // namespace upstage::audit
