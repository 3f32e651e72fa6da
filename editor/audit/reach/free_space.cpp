#include "audit/reach/free_space.hpp"

namespace upstage::audit {

Room measureRoom(const Stage& stage, const QRect& square, const std::vector<Obstacle>& obstacles) {
    const int lowest = groundBelow(stage.start());
    Room room;
    room.starts.reserve(plotSide * plotSide + 1);
    room.gaps.reserve(plotSide * plotSide);
    std::vector<QRect> blocked;
    blocked.reserve(obstacles.size());
    for (const Obstacle& obstacle : obstacles) {
        blocked.push_back(stage.blockedBy(obstacle));
    }
    std::vector<std::size_t> inRow;
    std::vector<Clash> clashes;
    for (int z = square.top(); z <= square.bottom(); ++z) {
        inRow.clear();
        for (std::size_t i = 0; i < obstacles.size(); ++i) {
            if (blocked[i].top() <= z && z <= blocked[i].bottom()) {
                inRow.push_back(i);
            }
        }
        for (int x = square.left(); x <= square.right(); ++x) {
            room.starts.push_back(static_cast<std::uint32_t>(room.gaps.size()));
            if (!stage.ground().contains(x, z)) {
                continue;
            }
            clashes.clear();
            for (const std::size_t i : inRow) {
                if (blocked[i].left() <= x && x <= blocked[i].right()) {
                    stage.body().findClashes(x, z, obstacles[i].shape(), obstacles[i].placement,
                                             clashes);
                }
            }
            findGaps(clashes, lowest, room.gaps);
        }
    }
    room.starts.push_back(static_cast<std::uint32_t>(room.gaps.size()));
    return room;
}

} // namespace upstage::audit
