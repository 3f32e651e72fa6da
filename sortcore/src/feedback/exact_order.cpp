// This file implements dynamic programming over subsets, in the style of Held and Karp.
#include "feedback/exact_order.hpp"

#include <bit>
#include <cassert>

namespace sortcore::detail {

void ExactOrder::improve(const WeightedGraph& graph, Ordering& ordering, std::int64_t cost) {
    assert(graph.size() <= maxVertices);
    const std::uint32_t all = (1U << graph.size()) - 1;
    // Starting every set at the known cost prunes those that cannot beat it, which is most.
    cheapest_.assign(all + 1, cost);
    last_.resize(all + 1);
    cheapest_[0] = 0;
    for (std::uint32_t set = 0; set < all; ++set) {
        if (cheapest_[set] >= cost) {
            continue;
        }
        for (std::uint32_t rest = all & ~set; rest != 0; rest &= rest - 1) {
            const int vertex = std::countr_zero(rest);
            const std::uint32_t larger = set | 1U << vertex;
            std::int64_t total = cheapest_[set];
            for (const std::uint32_t index : graph.entering.targetsOf(vertex)) {
                const Arc& arc = graph.arcs[index];
                total += (larger >> arc.from & 1U) == 0 && total < cost ? arc.weight : 0;
            }
            if (total < cheapest_[larger]) {
                cheapest_[larger] = total;
                last_[larger] = static_cast<std::uint8_t>(vertex);
            }
        }
    }
    if (cheapest_[all] < cost) {
        for (std::uint32_t set = all; set != 0; set ^= 1U << last_[set]) {
            ordering.put(std::popcount(set) - 1, last_[set]);
        }
    }
}

} // namespace sortcore::detail
