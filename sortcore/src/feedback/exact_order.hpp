#pragma once

#include "feedback/weighted_graph.hpp"

#include <cstdint>
#include <vector>

namespace sortcore::detail {

/// Finds the cheapest order of a small graph, by dynamic programming over subsets of its vertices.
class ExactOrder {
public:
    static constexpr std::uint32_t maxVertices = 16;

    /// Replaces `ordering`, which costs `cost`, if any order is cheaper.
    void improve(const WeightedGraph& graph, Ordering& ordering, std::int64_t cost);

private:
    /// The lowest cost of putting each subset first, and the vertex that then comes last in it.
    std::vector<std::int64_t> cheapest_;
    std::vector<std::uint8_t> last_;
};

} // namespace sortcore::detail
