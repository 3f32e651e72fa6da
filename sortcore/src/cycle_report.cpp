#include "cycle_report.hpp"

#include <sortcore/shortest_path.hpp>

#include <algorithm>
#include <functional>
#include <iterator>
#include <utility>

namespace sortcore::detail {

CycleReport::CycleReport(OverlapGraph& graph, CycleBreaker& breaker,
                         std::vector<std::uint32_t> members)
    : graph_(graph), members_(std::move(members)), links_(breaker.visibleLinks(members_)),
      isPile_(breaker.wasPile()) {
    std::ranges::copy_if(links_, std::back_inserter(dropped_),
                         [](const Link& link) { return link.behind > link.front; });
    if (std::ranges::any_of(members_,
                            [&](std::uint32_t node) { return graph_.sortByFeet(node, node); })) {
        forgetDroppedOffCycles();
    }
    for (Link& link : dropped_) {
        link = withExactCost(link);
    }
    sortDropped();
}

void CycleReport::recount(
    const std::function<std::int64_t(std::uint32_t, std::uint32_t, std::int64_t)>& costOf) {
    for (Link& link : dropped_) {
        link.setPixels(costOf(members_[link.behind], members_[link.front], link.pixels));
    }
    sortDropped();
}

/// The rule for crowds may drop an edge that is on no cycle of visible edges.
void CycleReport::forgetDroppedOffCycles() {
    Digraph edges;
    groupValues(
        edges, static_cast<std::uint32_t>(members_.size()), links_,
        [](const Link& link) { return link.behind; },
        [&](std::uint32_t link) { return links_[link].front; });
    Components components;
    components.findWithBoost(edges);
    std::erase_if(dropped_, [&](const Link& link) {
        return components.componentOf(link.behind) != components.componentOf(link.front);
    });
}

void CycleReport::sortDropped() {
    std::erase_if(dropped_, [](const Link& link) { return link.pixels == 0; });
    std::ranges::stable_sort(dropped_, std::greater(), &Link::pixels);
}

CycleReport::Link CycleReport::withExactCost(Link link) const {
    if (isPile_) {
        link.setPixels(graph_.cost(members_[link.behind], members_[link.front], link.reason));
    }
    return link;
}

std::vector<Edge> CycleReport::droppedEdges() const {
    std::vector<Edge> edges;
    std::ranges::transform(dropped_, std::back_inserter(edges),
                           [&](const Link& link) { return edgeOf(link); });
    return edges;
}

std::vector<Cycle> CycleReport::cycles(std::size_t limit) const {
    LinkGraph<Link> graph(links_);
    graph.rebuild(members_.size());
    std::vector<Cycle> found;
    for (std::size_t i = 0; i < std::min(limit, dropped_.size()); ++i) {
        found.push_back(shortestCycle(dropped_[i], graph));
    }
    return found;
}

Edge CycleReport::edgeOf(const Link& link) const {
    return {graph_.leaderOf(members_[link.behind]),
            graph_.leaderOf(members_[link.front]),
            link.reason,
            true,
            link.behind > link.front,
            link.pixels};
}

/// Prefers edges that were kept. If the solver ran out of steps, a dropped edge may have no cycle
/// of kept edges, and then any edge is allowed.
Cycle CycleReport::shortestCycle(const Link& dropped, const LinkGraph<Link>& graph) const {
    const auto kept = [&](std::uint32_t link) { return links_[link].behind < links_[link].front; };
    ShortestPath<LinkGraph<Link>> search;
    if (!search.find(graph, dropped.front, dropped.behind, kept)) {
        search.find(graph, dropped.front, dropped.behind);
    }
    Cycle cycle;
    for (const std::uint32_t link : search.path(graph)) {
        cycle.push_back(edgeOf(withExactCost(links_[link])));
    }
    cycle.push_back(edgeOf(dropped));
    return cycle;
}

} // namespace sortcore::detail
