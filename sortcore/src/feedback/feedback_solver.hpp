#pragma once

#include "feedback/cycle_packing.hpp"
#include "feedback/exact_order.hpp"
#include "feedback/sifting.hpp"

namespace sortcore::detail {

/// Orders a graph so that the arcs which point backward weigh least: the minimum feedback arc set.
///
/// Up to 16 vertices the result is exact. Beyond that it is a local search, which ends when a lower
/// bound proves the order or after a number of steps that follows the size of the graph. The result
/// depends on the arguments alone.
class FeedbackSolver {
public:
    FeedbackSolver() = default;
    FeedbackSolver(const FeedbackSolver&) = delete;
    FeedbackSolver& operator=(const FeedbackSolver&) = delete;

    /// Weights are positive. The result is valid until the next call.
    std::span<const std::uint32_t> solve(std::uint32_t vertices, std::span<const Arc> arcs);

    /// The steps that the last call's search took.
    std::int64_t steps() const { return steps_; }

private:
    std::int64_t contestAll();
    void disturb();
    std::uint32_t random(std::size_t below);

    WeightedGraph graph_;
    Ordering best_;
    Ordering trial_;
    Budget budget_;
    std::uint64_t randomState_ = 0;
    std::int64_t steps_ = 0;

    ExactOrder exact_;
    Sifting sifting_;
    CyclePacking packing_{graph_, trial_, budget_};
};

} // namespace sortcore::detail
