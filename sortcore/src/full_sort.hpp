#pragma once

#include "ranked_list.hpp"
#include "ranking.hpp"

namespace sortcore::detail {

/// Sorts a whole scene: point order, the overlap graph, its components, then cycle breaking. The
/// result is point order, but with whatever must be behind a node pulled in just before it.
class FullSort {
public:
    FullSort(OverlapGraph& graph, Ranking& ranking, RankedList& list)
        : graph_(graph), ranking_(ranking), list_(list) {}

    /// Fills the graph's grid, the ranking and the list anew.
    void run();

private:
    void findPointOrder();
    void sweep();
    void findPairs(std::uint32_t first, std::uint32_t end);
    void decidePairs(std::uint32_t first);
    void addLateEdges();
    void rankComponents();

    /// An edge against point order: the one behind comes later in the sweep.
    struct LateEdge {
        std::uint32_t front = 0;
        std::uint32_t behind = 0;
    };

    OverlapGraph& graph_;
    Ranking& ranking_;
    RankedList& list_;
    bool firstRun_ = true;

    RadixSorter radix_;
    std::vector<Rank> ranks_;
    std::vector<std::uint32_t> nodesInUse_;
    /// The nodes in point order. Their places here are the vertices of `behind_`.
    std::vector<std::uint32_t> sweepOrder_;
    /// The pairs of one batch of the sweep: the earlier node, how many places the later one is past
    /// that of the pair before, and the pairs that need the whole rule, with their later places.
    IdList found_;
    std::vector<std::uint16_t> advances_;
    IdList hardPairs_;
    std::vector<std::uint32_t> members_;
    std::vector<LateEdge> lateEdges_;
    /// For each vertex, those that are behind it.
    Digraph behind_;
    Components components_;
};

} // namespace sortcore::detail
