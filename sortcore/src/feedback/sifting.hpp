#pragma once

#include "feedback/weighted_graph.hpp"

#include <cstdint>
#include <vector>

namespace sortcore::detail {

/// Finds a greedy order and improves it by sifting, which moves one vertex at a time to its best
/// place.
class Sifting {
public:
    /// Puts first the vertices whose leaving arcs most outweigh their entering ones.
    void start(const WeightedGraph& graph, Ordering& ordering);

    /// Sifts until no move helps or the budget is spent.
    void improve(const WeightedGraph& graph, Ordering& ordering, Budget& budget);

private:
    struct Entry {
        std::uint32_t index = 0;
        std::int64_t value = 0;
    };

    bool sift(const WeightedGraph& graph, Ordering& ordering, std::uint32_t vertex, Budget& budget);
    void sortEntries(std::uint32_t places);

    std::vector<Entry> entries_;
    std::vector<std::int64_t> sums_;
    std::vector<std::uint32_t> waitingFor_;
};

} // namespace sortcore::detail
