#pragma once

#include "components.hpp"
#include "whole_order.hpp"

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace sortcore::detail {

/// Restores a ranking after a few nodes have changed. It is Pearce and Kelly's incremental
/// topological order, extended with strongly connected components and sparse labels.
///
/// Each changed node is lifted out with its whole cyclic component, so a dropped edge comes back
/// wherever its cycle opens. The nodes then return one component at a time. Nearly always there is
/// a free label between the neighbours behind and those in front. If there is none, the smaller of
/// the two sides moves out of the way, and the search for it also finds any new cycle.
///
/// The searches are hand-written because they run in a game's frame, which must not allocate.
/// Scene::validate checks their result against Boost.Graph, and seeded tests call it.
class OrderRepair {
public:
    /// A neighbour of a lifted node.
    struct Neighbour {
        std::uint32_t node = 0;
        bool inFront = false;
    };

    OrderRepair(OverlapGraph& graph, Ranking& ranking, WholeOrder& list)
        : graph_(graph), ranking_(ranking), list_(list) {}

    /// Returns false as soon as a full sort would be quicker. The ranking is then invalid.
    bool run(std::span<const std::uint32_t> touched);

    /// Returns whether labels alone decide the order of two nodes, and not a direct edge or a
    /// cycle.
    bool mayReorder(std::uint32_t first, std::uint32_t second) const {
        const std::uint32_t component = ranking_[first].component;
        return !graph_[first].bounds.overlaps(graph_[second].bounds) &&
               (component == none || component != ranking_[second].component);
    }
    /// Changes labels so that an inserted node fits between its neighbours, as far as the edges of
    /// the graph allow. It fails as `run` does.
    bool makeRoom(std::uint32_t node, std::span<const Neighbour> neighbours);

    /// Returns the number of nodes whose neighbours the last run looked up.
    std::size_t visited() const { return visited_; }

private:
    /// The range of labels that the placed neighbours of a component allow. It excludes its ends.
    struct LabelRange {
        std::int64_t low = 0;
        std::int64_t high = 0;
    };

    void lift(std::span<const std::uint32_t> touched);
    void findNeighbours();
    template <typename Visit>
    void forEachPlacedNeighbour(std::span<const std::uint32_t> vertices, Visit visit) const;
    bool place(std::span<const std::uint32_t> vertices);
    bool shift(std::span<const std::uint32_t> vertices, int direction, std::int64_t bound,
               std::size_t limit);
    std::optional<std::int64_t> search(std::span<const std::uint32_t> vertices, int direction,
                                       std::int64_t bound, std::size_t limit);
    void assignLabel(std::int64_t label, bool newComponent);

    /// This bit tells a node of the current search from a lifted node.
    static constexpr std::uint32_t searched = 0x8000'0000;
    bool isLifted(std::uint32_t node) const { return ranking_[node].vertex < searched; }

    OverlapGraph& graph_;
    Ranking& ranking_;
    WholeOrder& list_;
    std::size_t visited_ = 0;

    std::vector<std::uint32_t> lifted_;
    std::vector<Neighbour> liftedNeighbours_;
    std::vector<std::uint32_t> neighbourStarts_;
    /// Each lifted node has an edge to the lifted nodes that are behind it.
    Digraph liftedBehind_;
    Components liftedComponents_;

    /// The graph that the last search found. Vertex 0 stands for the component that is being
    /// placed.
    std::vector<std::uint32_t> reached_;
    Digraph reachedEdges_;
    Components reachedComponents_;

    IdList neighbours_;
    /// The nodes that are about to get one label.
    std::vector<std::uint32_t> group_;
    std::vector<std::uint32_t> newComponents_;
};

} // namespace sortcore::detail
