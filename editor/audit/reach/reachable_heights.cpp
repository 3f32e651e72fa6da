#include "audit/reach/reachable_heights.hpp"

#include <algorithm>
#include <cstdlib>

namespace upstage::audit {

std::optional<sortcore::Box> ReachableHeights::bounds() const {
    if (ranges_.empty()) {
        return std::nullopt;
    }
    return sortcore::Box{
        {area_.left(), std::ranges::min(ranges_, {}, &HeightRange::floor).floor, area_.top()},
        {area_.right(), std::ranges::max(ranges_, {}, &HeightRange::top).top, area_.bottom()}};
}

void ReachableHeights::findSteps(Vec3 from, std::vector<Vec3>& steps) const {
    steps.clear();
    for (const QPoint direction : straightDirections) {
        const QPoint point = QPoint(from.x, from.z) + direction;
        for (const HeightRange range : rangesAt(point)) {
            if (std::abs(range.floor - from.y) <= 1) {
                steps.push_back({point.x(), range.floor, point.y()});
            }
        }
    }
}

std::size_t ReachableHeights::hash() const {
    return qHashBits(ranges_.data(), ranges_.size() * sizeof(HeightRange),
                     qHashBits(starts_.data(), starts_.size() * sizeof(std::uint32_t)));
}

} // namespace upstage::audit
