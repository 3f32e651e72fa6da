#pragma once

#include "feedback/feedback_solver.hpp"
#include "overlap_graph.hpp"

namespace sortcore::detail {

/// Orders the nodes of one tangle so that the edges which give way cost the fewest pixels.
class CycleBreaker {
public:
    /// An edge between two members, which are named by their indices.
    struct Link {
        std::uint32_t behind = 0;
        std::uint32_t front = 0;
        std::int64_t pixels = 0;
        Reason reason = Reason::ListedOrder;
    };

    explicit CycleBreaker(OverlapGraph& graph) : graph_(graph) {}

    /// Puts `members` in draw order, which depends only on what they are now. Returns whether that
    /// costs pixels.
    bool order(std::span<std::uint32_t> members);

    /// The edges between `members` whose art shares pixels; the others are free to drop. Valid
    /// until the next call.
    std::span<const Link> visibleLinks(std::span<const std::uint32_t> members);

private:
    void orderComponent(std::uint32_t component);

    OverlapGraph& graph_;
    /// For each node its index among the members, and otherwise `none`.
    std::vector<std::uint32_t> memberOf_;
    IdList neighbours_;
    std::vector<Link> links_;
    /// For each member, the links to those behind it, and those members.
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
