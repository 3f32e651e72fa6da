#include <sortcore/collision/spans.hpp>

#include <algorithm>
#include <cassert>

namespace sortcore {

std::optional<BlockedSpan> blockedSpanOf(const Shape& moving, const Placement& movingAt,
                                         const Shape& other, const Placement& otherAt) {
    const auto tops = sharedGround(moving, movingAt, other, otherAt);
    if (!tops) {
        return std::nullopt;
    }
    const int base = std::max(moving.bounds().min.y, 0) + movingAt.position.y;
    return BlockedSpan{other.bounds().min.y + otherAt.position.y - tops->firstTop,
                       tops->secondTop - base};
}

void findFreeSpans(std::span<BlockedSpan> blocked, int ground, std::vector<FreeSpan>& free) {
    std::ranges::sort(blocked, {}, &BlockedSpan::low);
    int floor = ground;
    for (const BlockedSpan span : blocked) {
        // Two flat shapes give an empty span, which blocks nothing.
        if (span.high > span.low) {
            if (span.low >= floor) {
                free.push_back({floor, span.low});
            }
            floor = std::max(floor, span.high);
        }
    }
    free.push_back({floor, openSky});
}

int liftToRest(std::span<BlockedSpan> blocked, int maxFall) {
    assert(maxFall >= 0);
    std::ranges::sort(blocked, {}, &BlockedSpan::low);
    int climb = 0;
    int fall = -maxFall;
    for (const BlockedSpan span : blocked) {
        if (span.high <= 0) {
            fall = std::max(fall, span.high);
        } else if (span.low < climb) {
            climb = std::max(climb, span.high);
        }
    }
    return climb > 0 ? climb : fall;
}

} // namespace sortcore
