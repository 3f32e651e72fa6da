#pragma once

#include "components.hpp"
#include "crowd_order.hpp"
#include "feedback/feedback_solver.hpp"
#include "overlap_graph.hpp"

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

namespace sortcore::detail {

/// Orders the nodes of one cyclic component so that the dropped edges cost the fewest pixels.
class CycleBreaker {
public:
    /// An edge between two members, which are named by their indices.
    struct Link {
        std::uint32_t behind = 0;
        std::uint32_t front = 0;
        /// A pile has millions of links, so they are kept small.
        std::uint32_t pixels = 0;
        Reason reason = Reason::ListedOrder;

        void setPixels(std::int64_t count) {
            pixels = static_cast<std::uint32_t>(std::min<std::int64_t>(count, none));
        }
    };

    explicit CycleBreaker(OverlapGraph& graph) : graph_(graph) {}

    /// Puts `members` in draw order. The order depends only on their current state. Returns whether
    /// it costs pixels.
    bool order(std::span<std::uint32_t> members);
    /// Does the same without the rule for crowds. Members keep their given order where they can.
    bool orderByCost(std::span<std::uint32_t> members, FeedbackSolver::Effort effort);

    /// Returns the edges between `members` whose art shares pixels. Dropping any other edge costs
    /// nothing. In a pile, the costs are estimates. The result is valid until the next call.
    const std::vector<Link>& visibleLinks(std::span<const std::uint32_t> members);
    /// Returns whether those members were a pile, in which each overlaps hundreds of the others.
    bool wasPile() const { return isPile_; }

private:
    void orderComponent(std::uint32_t component, FeedbackSolver::Effort effort);
    void findPairs(std::span<const std::uint32_t> members);
    std::int64_t estimateCost(std::uint32_t first, std::uint32_t second, BriefVerdict verdict);

    OverlapGraph& graph_;
    CrowdOrder crowd_{graph_};
    /// The index of each node among the members, or `none` if it is not a member.
    std::vector<std::uint32_t> memberOf_;
    IdList neighbours_;
    /// Each member has an edge to the earlier members that it overlaps.
    Digraph pairs_;
    std::vector<Link> links_;
    bool isPile_ = false;
    /// These list, for each member, the links from behind it and the members at their other ends.
    Digraph linksBehind_;
    Digraph membersBehind_;
    Components components_;

    std::vector<std::uint32_t> vertices_;
    std::vector<std::uint32_t> vertexOf_;
    std::vector<Arc> arcs_;
    FeedbackSolver solver_;
    std::vector<std::uint32_t> result_;
};

} // namespace sortcore::detail
