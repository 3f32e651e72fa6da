#pragma once

#include "feedback/weighted_graph.hpp"

#include <cstdint>
#include <vector>

namespace sortcore::detail {

/// Implements the local-ratio method for feedback arc sets (Demetrescu and Finocchi), starting from
/// a given order.
///
/// A dropped arc is put back. For each cycle that it closes, the lightest remaining weight is
/// subtracted from all arcs of the cycle, and an arc with no weight left is dropped. Every order
/// must break each of those cycles, so the amounts add up to a lower bound. In small scenes that
/// bound usually proves that the result is optimal.
class CyclePacking {
public:
    CyclePacking(const WeightedGraph& graph, Ordering& ordering, Budget& budget)
        : graph_(graph), ordering_(ordering), budget_(budget) {}

    /// Starts from the ordering as it is now, with full weights.
    void start();
    /// Returns the dropped arcs. Those that were dropped at the start come first.
    std::vector<std::uint32_t>& dropped() { return dropped_; }

    /// Lets a dropped arc compete with the cycles that it closes. Returns what that adds to the
    /// lower bound.
    std::int64_t contest(std::uint32_t arc);
    /// Puts a dropped arc back at any cost, but never drops a fixed arc. The search uses this to
    /// leave a local optimum.
    void force(std::uint32_t arc);
    /// Puts back the dropped arcs that close no cycle, the heaviest first.
    void restoreArcs();

private:
    bool tryToKeep(std::uint32_t arc);

    const WeightedGraph& graph_;
    Ordering& ordering_;
    Budget& budget_;

    std::vector<std::int64_t> remaining_;
    std::vector<std::uint8_t> kept_;
    std::vector<std::uint32_t> dropped_;
    /// The vertices that the last search reached, and the arc by which it came to each.
    std::vector<std::uint32_t> reached_;
    std::vector<std::uint32_t> cameBy_;
};

} // namespace sortcore::detail
