#include "cycle_report.hpp"

#include <iterator>

namespace sortcore::detail {

CycleReport::CycleReport(const OverlapGraph& graph, CycleBreaker& breaker,
                         std::vector<std::uint32_t> members)
    : graph_(graph), members_(std::move(members)) {
    const auto links = breaker.visibleLinks(members_);
    links_.assign(links.begin(), links.end());
    std::ranges::copy_if(links_, std::back_inserter(dropped_),
                         [](const Link& link) { return link.behind > link.front; });
    std::ranges::stable_sort(dropped_, std::greater(), &Link::pixels);
}

std::vector<Edge> CycleReport::droppedEdges() const {
    std::vector<Edge> edges;
    std::ranges::transform(dropped_, std::back_inserter(edges),
                           [&](const Link& link) { return edgeOf(link); });
    return edges;
}

std::vector<Cycle> CycleReport::cycles(std::size_t limit) const {
    Digraph leaving;
    groupIndices(leaving, static_cast<std::uint32_t>(members_.size()), links_,
                 [](const Link& link) { return link.behind; });
    std::vector<Cycle> found;
    for (std::size_t i = 0; i < std::min(limit, dropped_.size()); ++i) {
        found.push_back(shortestCycle(dropped_[i], leaving));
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

/// Prefers edges that were kept. Only a search that ran out of steps leaves a dropped edge with no
/// cycle of those, and then any edge will do.
Cycle CycleReport::shortestCycle(const Link& dropped, const Digraph& leaving) const {
    std::vector<std::uint32_t> cameBy;
    for (const bool keptOnly : {true, false}) {
        cameBy.assign(members_.size(), none);
        std::vector reached{dropped.front};
        for (std::size_t next = 0; next < reached.size() && cameBy[dropped.behind] == none;
             ++next) {
            for (const std::uint32_t index : leaving.targetsOf(reached[next])) {
                const Link& link = links_[index];
                if (cameBy[link.front] == none && (link.behind < link.front || !keptOnly)) {
                    cameBy[link.front] = index;
                    reached.push_back(link.front);
                }
            }
        }
        if (cameBy[dropped.behind] != none) {
            break;
        }
    }
    Cycle cycle{edgeOf(dropped)};
    for (auto at = dropped.behind; at != dropped.front; at = links_[cameBy[at]].behind) {
        cycle.push_back(edgeOf(links_[cameBy[at]]));
    }
    std::ranges::reverse(cycle);
    return cycle;
}

} // namespace sortcore::detail
