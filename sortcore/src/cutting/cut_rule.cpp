#include "cutting/cut_rule.hpp"

#include <sortcore/compare.hpp>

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

CutRule cutRuleOf(OverlapGraph& graph, std::uint32_t first, std::uint32_t second) {
    assert(graph.isOrdered(first) && graph.isOrdered(second));
    const BriefVerdict verdict = graph.briefVerdict(first, second);
    const bool inFront = verdict.firstInFront != 0;
    const Solid& a = graph[first].solid;
    const Solid& b = graph[second].solid;
    if (overrulesShapes(verdict.reason()) || solidsOverlap(a, b)) {
        return {CutRule::Kind::AsDrawn, inFront};
    }
    // A tie does not tell whether there were any votes.
    const bool byPixel = verdict.disputed != 0 && (verdict.reason() == Reason::Vote ||
                                                   eachIsNearerSomewhere(a, b, graph.kernels()));
    return {byPixel ? CutRule::Kind::ByPixel : CutRule::Kind::Verdict, inFront};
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
