#include "cycle_breaker.hpp"

#include <algorithm>
#include <cassert>
#include <numeric>
#include <utility>

namespace sortcore::detail {

bool CycleBreaker::order(std::span<std::uint32_t> members) {
    bool costly = crowd_.order(members, *this);
    if (!costly) {
        std::ranges::sort(members, [&](std::uint32_t a, std::uint32_t b) {
            return graph_.pointVerdict(b, a).firstInFront;
        });
        costly = orderByCost(members, FeedbackSolver::Effort::Full);
    }
    if (SortLog& log = graph_.log(); costly && log.enabled) {
        log.inCostlyComponents.insert(log.inCostlyComponents.end(), members.begin(), members.end());
    }
    return costly;
}

bool CycleBreaker::orderByCost(std::span<std::uint32_t> members, FeedbackSolver::Effort effort) {
    visibleLinks(members);
    const auto size = static_cast<std::uint32_t>(members.size());
    groupIndices(linksBehind_, size, links_, [](const Link& link) { return link.front; });
    groupValues(
        membersBehind_, size, links_, [](const Link& link) { return link.front; },
        [&](std::uint32_t link) { return links_[link].behind; });
    // This can run in a game's frame, so it cannot use the search of Boost, which allocates.
    components_.find(membersBehind_);

    result_.clear();
    vertexOf_.resize(size);
    for (std::uint32_t component = 0; component < components_.count(); ++component) {
        orderComponent(component, isPile_ ? FeedbackSolver::Effort::Rough : effort);
    }
    assert(result_.size() == members.size());
    for (std::uint32_t& member : result_) {
        member = members[member];
    }
    std::ranges::copy(result_, members.begin());
    return components_.count() < size;
}

const std::vector<CycleBreaker::Link>&
CycleBreaker::visibleLinks(std::span<const std::uint32_t> members) {
    findPairs(members);
    isPile_ = pairs_.targets.size() > PileTable::fewestPairs * members.size();
    links_.clear();
    if (isPile_) {
        links_.reserve(pairs_.targets.size());
        for (const std::uint32_t node : members) {
            graph_.pile().add(node);
        }
    }
    for (std::uint32_t member = 0; member < members.size(); ++member) {
        const std::span<const std::uint32_t> others = pairs_.targetsOf(member);
        for (std::size_t index = 0; index < others.size(); ++index) {
            const std::uint32_t other = others[index];
            graph_.pile().prefetch(members[member], members[ahead(others, index, 2)]);
            const BriefVerdict verdict = graph_.briefVerdict(members[member], members[other]);
            // A product is quicker here than a branch, which is mispredicted.
            const std::uint32_t turn = verdict.firstInFront * (member - other);
            Link link{member - turn, other + turn, 0, verdict.reason()};
            link.setPixels(
                isPile_ ? estimateCost(members[member], members[other], verdict)
                        : graph_.cost(members[link.behind], members[link.front], link.reason));
            if (link.pixels > 0) {
                links_.push_back(link);
            }
        }
    }
    return links_;
}

void CycleBreaker::findPairs(std::span<const std::uint32_t> members) {
    memberOf_.resize(graph_.slotCount(), none);
    pairs_.clear();
    for (std::uint32_t member = 0; member < members.size(); ++member) {
        graph_.neighbours(members[member], neighbours_);
        for (std::uint32_t& neighbour : neighbours_) {
            neighbour = memberOf_[neighbour];
        }
        neighbours_.keepOnly(0, [&](std::uint32_t other) { return other != none; });
        // The grid lists them in an order that depends on its history.
        if (neighbours_.size() == member) {
            std::iota(neighbours_.begin(), neighbours_.end(), 0U);
        } else {
            std::ranges::sort(neighbours_);
        }
        pairs_.targets.insert(pairs_.targets.end(), neighbours_.begin(), neighbours_.end());
        pairs_.closeVertex();
        memberOf_[members[member]] = member;
    }
    for (const std::uint32_t node : members) {
        memberOf_[node] = none;
    }
}

/// The margin of a vote is the exact cost if the art covers just what the solids do.
std::int64_t CycleBreaker::estimateCost(std::uint32_t first, std::uint32_t second,
                                        BriefVerdict verdict) {
    if (!graph_.artTouches(first, second)) {
        return 0;
    }
    if (verdict.reason() == Reason::Vote || verdict.reason() == Reason::Feet ||
        verdict.disputed != 0) {
        return std::max<std::int64_t>(verdict.margin, 1);
    }
    const Rect shared = graph_[first].bounds.intersected(graph_[second].bounds);
    return std::int64_t{shared.width()} * shared.height();
}

void CycleBreaker::orderComponent(std::uint32_t component, FeedbackSolver::Effort effort) {
    const auto found = components_.members(component);
    if (found.size() == 1) {
        result_.push_back(found.front());
        return;
    }
    vertices_.assign(found.begin(), found.end());
    std::ranges::sort(vertices_);
    for (std::uint32_t vertex = 0; vertex < vertices_.size(); ++vertex) {
        vertexOf_[vertices_[vertex]] = vertex;
    }
    arcs_.clear();
    arcs_.reserve(links_.size());
    for (const std::uint32_t member : vertices_) {
        for (const std::uint32_t index : linksBehind_.targetsOf(member)) {
            const Link& link = links_[index];
            if (components_.componentOf(link.behind) == component) {
                const bool pinned = link.reason == Reason::Pin || link.reason == Reason::PinChain;
                arcs_.push_back({vertexOf_[link.behind], vertexOf_[member],
                                 pinned ? Arc::fixedWeight : link.pixels});
            }
        }
    }
    for (const auto vertex :
         solver_.solve(static_cast<std::uint32_t>(vertices_.size()), arcs_, effort)) {
        result_.push_back(vertices_[vertex]);
    }
}

} // namespace sortcore::detail
