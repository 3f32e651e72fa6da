#pragma once

#include "ranking.hpp"

#include <cstdint>

namespace sortcore::detail {

/// Returns the rank of a node in a scene's sort mode.
struct NodeRanks {
    SortMode mode;
    const OverlapGraph& graph;
    const Ranking& ranking;

    Rank operator()(std::uint32_t node) const {
        if (mode == SortMode::Graph) {
            return ranking.rankOf(node);
        }
        const Rank rank = graph.pointRank(node);
        return {mode == SortMode::Point ? rank.key : 0, rank.tie};
    }
};

} // namespace sortcore::detail
