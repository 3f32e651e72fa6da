#pragma once

#include "cycle_breaker.hpp"
#include "link_graph.hpp"

#include <cstdint>
#include <functional>
#include <vector>

namespace sortcore::detail {

/// Reports the dropped edges of one cyclic component, and the cycles that they would close.
class CycleReport {
public:
    /// `members` must be in draw order.
    CycleReport(OverlapGraph& graph, CycleBreaker& breaker, std::vector<std::uint32_t> members);

    /// Replaces the cost of each dropped edge with `costOf(behind, front, cost)`, and forgets the
    /// edges
    /// that then cost nothing. The ends are nodes.
    void
    recount(const std::function<std::int64_t(std::uint32_t, std::uint32_t, std::int64_t)>& costOf);

    std::vector<Edge> droppedEdges() const;
    std::vector<Cycle> cycles(std::size_t limit) const;

private:
    using Link = CycleBreaker::Link;

    /// Replaces the estimated cost of a link in a pile with the exact one.
    Link withExactCost(Link link) const;
    void forgetDroppedOffCycles();
    void sortDropped();
    Edge edgeOf(const Link& link) const;
    Cycle shortestCycle(const Link& dropped, const LinkGraph<Link>& graph) const;

    OverlapGraph& graph_;
    std::vector<std::uint32_t> members_;
    /// These are the breaker's, so it must not be used while the report is.
    const std::vector<Link>& links_;
    bool isPile_;
    /// The dropped links, the most costly first.
    std::vector<Link> dropped_;
};

} // namespace sortcore::detail
