#pragma once

#include "feedback/weighted_graph.hpp"

namespace sortcore::detail {

/// The cheapest order of a small graph, by dynamic programming over the sets that can come first.
class ExactOrder {
public:
    static constexpr std::uint32_t maxVertices = 16;

    /// Replaces `ordering`, which costs `cost`, if any order is cheaper.
    void improve(const WeightedGraph& graph, Ordering& ordering, std::int64_t cost);

private:
    /// For each set, the least that putting it first costs, and the vertex that then ends it.
    std::vector<std::int64_t> cheapest_;
    std::vector<std::uint8_t> last_;
};

} // namespace sortcore::detail
