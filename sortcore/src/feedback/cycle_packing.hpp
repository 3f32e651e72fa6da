#pragma once

#include "feedback/weighted_graph.hpp"

namespace sortcore::detail {

/// The local-ratio method for feedback arc sets (Demetrescu and Finocchi), run from a given order.
///
/// A dropped arc is put back. Each cycle that it closes has its lightest remaining weight taken
/// off all of its arcs, and an arc with none left is dropped. Every order breaks each of those
/// cycles, so the amounts add up to a lower bound, which in small scenes usually proves the result.
class CyclePacking {
public:
    CyclePacking(const WeightedGraph& graph, Ordering& ordering, Budget& budget)
        : graph_(graph), ordering_(ordering), budget_(budget) {}

    /// Starts from the ordering as it is now, with full weights.
    void start();
    /// The arcs that are dropped, of which the first were dropped at the start.
    std::vector<std::uint32_t>& dropped() { return dropped_; }

    /// Lets a dropped arc compete with the cycles that it closes. Returns what that adds to the
    /// lower bound.
    std::int64_t contest(std::uint32_t arc);
    /// Puts a dropped arc back at any cost short of a fixed arc, to leave a local optimum.
    void force(std::uint32_t arc);
    /// Puts back the dropped arcs that close no cycle, the heaviest first.
    void readmit();

private:
    bool admit(std::uint32_t arc);

    const WeightedGraph& graph_;
    Ordering& ordering_;
    Budget& budget_;

    std::vector<std::int64_t> remaining_;
    std::vector<std::uint8_t> kept_;
    std::vector<std::uint32_t> dropped_;
    /// The last search: the vertices that it reached, and the arc by which it came to each.
    std::vector<std::uint32_t> reached_;
    std::vector<std::uint32_t> cameBy_;
};

} // namespace sortcore::detail
