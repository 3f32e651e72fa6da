#pragma once

#include "feedback/cycle_packing.hpp"
#include "feedback/exact_order.hpp"
#include "feedback/sifting.hpp"

#include <cstdint>
#include <span>

namespace sortcore::detail {

/// Solves the minimum feedback arc set problem: it orders a graph so that the arcs which point
/// backward weigh least. Boost.Graph has no algorithm for it.
///
/// Up to 16 vertices the result is exact. A larger graph gets a local search. It ends when a lower
/// bound proves the order optimal, or after a number of steps that grows with the graph. The result
/// depends only on the arguments.
class FeedbackSolver {
public:
    /// A quick solution is the first order, improved by sifting alone. A rough one gets about two
    /// sweeps of that.
    enum class Effort : std::uint8_t { Full, Quick, Rough };

    FeedbackSolver() = default;
    FeedbackSolver(const FeedbackSolver&) = delete;
    FeedbackSolver& operator=(const FeedbackSolver&) = delete;

    /// Returns the vertices in order. Weights must be positive. The result is valid until the next
    /// call.
    std::span<const std::uint32_t> solve(std::uint32_t vertices, std::span<const Arc> arcs,
                                         Effort effort = Effort::Full);

    /// Returns the number of steps that the last search took.
    std::int64_t steps() const { return steps_; }

private:
    std::int64_t contestAll();
    void perturb();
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
