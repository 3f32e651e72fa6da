#include "cutting/cut_rule.hpp"

#include <sortcore/compare.hpp>

#include <algorithm>
#include <cassert>

namespace sortcore::detail {
namespace {

bool eachIsNearerSomewhere(const Solid& a, const Solid& b, const Kernels& kernels) {
    const Tally tally = countVotes(a, b, kernels);
    return tally.first > 0 && tally.second > 0;
}

bool overrulesShapes(Reason reason) {
    return reason == Reason::Pin || reason == Reason::PinChain || reason == Reason::Feet ||
           reason == Reason::Fallen || reason == Reason::Side;
}

} // namespace

CutRule CutRules::of(std::uint32_t first, std::uint32_t second) {
    const CutRule rule = ofPairAlone(first, second);
    const bool isDropped =
        rule.kind == CutRule::Kind::Verdict && rule.firstInFront != isDrawnInFront(first, second);
    return isDropped && isHeldApart(first, second) ? CutRule() : rule;
}

/// Returns whether a third node must stay between the two on some pixel of all three. The pair
/// could then be mended only around that node, whose outline would show where it is hidden itself.
bool CutRules::isHeldApart(std::uint32_t first, std::uint32_t second) {
    graph_.overlapping(graph_[first].bounds.intersected(graph_[second].bounds), others_);
    return std::ranges::any_of(others_, [&](std::uint32_t third) {
        return third != first && third != second &&
               isDrawnInFront(third, first) != isDrawnInFront(third, second) &&
               (ofPairAlone(first, third).kind == CutRule::Kind::AsDrawn ||
                ofPairAlone(second, third).kind == CutRule::Kind::AsDrawn) &&
               shareAPixel({first, second, third});
    });
}

bool CutRules::shareAPixel(const std::array<std::uint32_t, 3>& nodes) {
    Rect area = everywhere;
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        graph_.findArt(graph_[nodes[index]], arts_[index]);
        area = area.intersected(graph_[nodes[index]].bounds);
    }
    bool found = false;
    forEachSharedStretch(
        arts_[0], arts_[1], area, [&](std::int32_t x, std::int32_t top, std::int32_t bottom) {
            found = found || (runOf(arts_[2], {x, top}) & rowsFrom(top, bottom)) != 0;
        });
    return found;
}

CutRule CutRules::ofPairAlone(std::uint32_t first, std::uint32_t second) {
    assert(graph_.isOrdered(first) && graph_.isOrdered(second));
    const Solid& a = graph_[first].solid;
    const Solid& b = graph_[second].solid;
    if (solidsOverlap(a, b)) {
        return {};
    }
    const BriefVerdict verdict = graph_.briefVerdict(first, second);
    if (overrulesShapes(verdict.reason())) {
        return {};
    }
    // A tie does not tell whether there were any votes.
    const bool byPixel = verdict.disputed != 0 && (verdict.reason() == Reason::Vote ||
                                                   eachIsNearerSomewhere(a, b, graph_.kernels()));
    return {byPixel ? CutRule::Kind::ByPixel : CutRule::Kind::Verdict, verdict.firstInFront != 0};
}

} // namespace sortcore::detail

bool sortcore::hideEachOther(const Shape& first, const Placement& firstAt, const Shape& second,
                             const Placement& secondAt) {
    const detail::Solid a = detail::Solid::place(first.data(), firstAt);
    const detail::Solid b = detail::Solid::place(second.data(), secondAt);
    return !compareBoxes(a.box(), b.box()) &&
           detail::eachIsNearerSomewhere(a, b, detail::Kernels::choose(true)) &&
           !detail::solidsOverlap(a, b);
}
