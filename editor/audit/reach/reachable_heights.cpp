#include "audit/reach/reachable_heights.hpp"

namespace upstage::audit {

std::optional<sortcore::Box> Footing::bounds() const {
    if (spans_.empty()) {
        return std::nullopt;
    }
    return sortcore::Box{
        {square_.left(), std::ranges::min(spans_, {}, &Span::floor).floor, square_.top()},
        {square_.right(), std::ranges::max(spans_, {}, &Span::top).top, square_.bottom()}};
}

void Footing::findSteps(Vec3 from, std::vector<Vec3>& steps) const {
    steps.clear();
    for (const QPoint heading : straightHeadings) {
        const QPoint point = QPoint(from.x, from.z) + heading;
        for (const Span span : spansAt(point)) {
            if (std::abs(span.floor - from.y) <= 1) {
                steps.push_back({point.x(), span.floor, point.y()});
            }
        }
    }
}

std::size_t Footing::hash() const {
    return qHashBits(spans_.data(), spans_.size() * sizeof(Span),
                     qHashBits(starts_.data(), starts_.size() * sizeof(std::uint32_t)));
}

} // namespace upstage::audit
