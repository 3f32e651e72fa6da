#pragma once

#include "sweep_graph.hpp"
#include "whole_order.hpp"

#include <cstdint>
#include <span>
#include <vector>

namespace sortcore::detail {

/// Sorts a whole scene. It finds point order, the overlap graph and its components, and then breaks
/// the cycles. The result is point order, except that whatever must be behind a node comes just
/// before it.
class FullSort {
public:
    FullSort(OverlapGraph& graph, Ranking& ranking, WholeOrder& list)
        : graph_(graph), ranking_(ranking), list_(list) {}

    /// Rebuilds the graph's grid, the ranking and the list.
    void run();

private:
    /// A pair that needs the whole pair rule.
    struct HardPair {
        /// Its index in `found_`.
        std::uint32_t index = 0;
        std::uint32_t laterPlace = 0;
    };

    void findPointOrder();
    void sweep();
    void findPairs(std::uint32_t first, std::uint32_t end);
    void decidePairs(std::uint32_t first);
    void decideHardPairs(std::span<const HardPair> pairs, std::uint32_t* targets);
    void rankComponents();

    /// What decides most pairs. It is kept by place, so that the sweep finds it in the cache.
    struct Swept {
        std::int32_t nearZ = 0;
        /// It is in front of each node that starts at this z or beyond.
        std::int32_t inFrontFrom = 0;
        bool sortsByFeet = false;
    };

    OverlapGraph& graph_;
    Ranking& ranking_;
    WholeOrder& list_;
    bool firstRun_ = true;

    RadixSorter radix_;
    std::vector<Rank> ranks_;
    std::vector<std::uint32_t> nodesInUse_;
    /// The nodes in point order. Their places here are the vertices of `behind_`.
    std::vector<std::uint32_t> sweepOrder_;
    std::vector<Swept> swept_;
    /// These describe the pairs of one batch of the sweep. `found_` has the earlier place of each
    /// pair. `advances_` tells how far its later place is past that of the previous pair.

    IdList found_;
    std::vector<std::uint16_t> advances_;
    std::vector<HardPair> hardPairs_;
    Digraph hardPairsOfPlace_;
    SweepGraph behind_;
    /// The place in the draw order at which each node's component starts.
    std::vector<std::uint32_t> startOfNode_;
};

} // namespace sortcore::detail
