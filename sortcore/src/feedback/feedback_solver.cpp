// This file implements iterated local search for the minimum feedback arc set.
#include "feedback/feedback_solver.hpp"

#include <algorithm>
#include <cassert>
#include <limits>
#include <utility>
#include <vector>

namespace sortcore::detail {
namespace {

/// Up to this many vertices, the exact method is quicker than any search.
constexpr std::uint32_t tinyGraph = 6;
/// All dropped arcs compete at once after an improvement, and once in this many rounds. That also
/// yields a lower bound.
constexpr int roundsPerContest = 8;
constexpr std::int64_t roughStepsPerArc = 52;

std::int64_t allowedSteps(std::size_t arcs) {
    const auto count = static_cast<std::int64_t>(arcs);
    // Local search needs more steps for each arc as a graph grows. Past the cap there is still
    // room for a few sweeps of sifting.
    return std::min<std::int64_t>(count * (1'000 + count), 100'000'000) + 32 * count;
}

} // namespace

std::span<const std::uint32_t> FeedbackSolver::solve(std::uint32_t vertices,
                                                     std::span<const Arc> arcs, Effort effort) {
    assert(std::ranges::all_of(arcs, [](const Arc& arc) { return arc.weight > 0; }));
    graph_.assign(vertices, arcs);
    budget_ = {effort == Effort::Rough ? roughStepsPerArc * std::ssize(arcs)
                                       : allowedSteps(arcs.size())};
    randomState_ = 0;
    sifting_.start(graph_, best_);
    if (vertices > tinyGraph) {
        sifting_.improve(graph_, best_, budget_);
        if (effort != Effort::Full) {
            return best_.vertices;
        }
    }
    std::int64_t cost = best_.cost(graph_);
    std::int64_t bound = 0;

    const bool small = vertices <= ExactOrder::maxVertices;
    const int rounds = vertices <= tinyGraph ? 0 : small ? 1 : std::numeric_limits<int>::max();
    bool improving = true;
    for (int round = 0; round < rounds && cost > bound && !budget_.spent(); ++round) {
        trial_ = best_;
        packing_.start();
        if (improving || round % roundsPerContest == 0) {
            bound = std::max(bound, contestAll());
        } else {
            perturb();
        }
        packing_.restoreArcs();
        sifting_.improve(graph_, trial_, budget_);
        const std::int64_t trialCost = trial_.cost(graph_);
        improving = trialCost < cost;
        if (trialCost <= cost) {
            cost = trialCost;
            best_ = trial_;
        }
    }
    if (small && cost > bound) {
        exact_.improve(graph_, best_, cost);
    }
    steps_ = allowedSteps(arcs.size()) - budget_.steps;
    return best_.vertices;
}

std::int64_t FeedbackSolver::contestAll() {
    std::vector<std::uint32_t>& dropped = packing_.dropped();
    const std::size_t count = dropped.size();
    std::int64_t bound = 0;
    for (std::size_t next = 0; next < count; ++next) {
        std::swap(dropped[next], dropped[next + random(count - next)]);
        bound += packing_.contest(dropped[next]);
    }
    return bound;
}

void FeedbackSolver::perturb() {
    const std::size_t count = packing_.dropped().size();
    for (std::uint32_t arcs = 1 + random(2); arcs > 0; --arcs) {
        packing_.force(packing_.dropped()[random(count)]);
    }
}

/// Uses a linear congruential generator, because the standard distributions differ between
/// libraries.
std::uint32_t FeedbackSolver::random(std::size_t below) {
    randomState_ = randomState_ * 6364136223846793005U + 1442695040888963407U;
    assert(below > 0);
    return static_cast<std::uint32_t>((randomState_ >> 32U) * below >> 32U);
}

} // namespace sortcore::detail
