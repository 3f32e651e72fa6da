#pragma once

#include "components.hpp"
#include "ranked_list.hpp"
#include "ranking.hpp"

#include <cstdint>
#include <vector>

namespace sortcore::detail {

/// Sorts a whole scene. It finds point order, the overlap graph and its components, and then breaks
/// the cycles. The result is point order, except that whatever must be behind a node comes just
/// before it.
class FullSort {
public:
    FullSort(OverlapGraph& graph, Ranking& ranking, RankedList& list)
        : graph_(graph), ranking_(ranking), list_(list) {}

    /// Rebuilds the graph's grid, the ranking and the list.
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
    /// These describe the pairs of one batch of the sweep. `found_` has the earlier node of each
    /// pair. `advances_` tells how many places its later node is past that of the previous pair.
    /// `hardPairs_` lists each pair that needs the whole pair rule, followed by its later place.
    IdList found_;
    std::vector<std::uint16_t> advances_;
    IdList hardPairs_;
    std::vector<std::uint32_t> members_;
    std::vector<LateEdge> lateEdges_;
    /// Each vertex has an edge to the vertices that are behind it.
    Digraph behind_;
    Components components_;
};

} // namespace sortcore::detail
