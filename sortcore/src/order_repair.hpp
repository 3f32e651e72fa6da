#pragma once

#include "ranked_list.hpp"
#include "ranking.hpp"

namespace sortcore::detail {

/// Restores a ranking after a few nodes have changed: an incremental topological order with
/// strongly connected components, after Pearce and Kelly, but with sparse labels.
///
/// The changed nodes are lifted out, each with its whole tangle, so an edge that gave way comes
/// back wherever its cycle opens. They then return one component at a time. Nearly always a free
/// label lies between those behind and those in front. If none does, the smaller of the two sides
/// moves out of the way, and the search for it also finds any new cycle.
class OrderRepair {
public:
    OrderRepair(OverlapGraph& graph, Ranking& ranking, RankedList& list)
        : graph_(graph), ranking_(ranking), list_(list) {}

    /// Returns false, and leaves the ranking in pieces, once a full sort would be quicker.
    bool run(std::span<const std::uint32_t> touched);

    /// The nodes whose neighbours the last run looked up.
    std::size_t visited() const { return visited_; }

private:
    /// A neighbour of a lifted node.
    struct Contact {
        std::uint32_t node = 0;
        bool inFront = false;
    };

    /// The labels that the placed neighbours of a component leave open, ends excluded.
    struct Gap {
        std::int64_t low = 0;
        std::int64_t high = 0;
    };

    void lift(std::span<const std::uint32_t> touched);
    void findContacts();
    template <typename Visit>
    void forEachPlacedContact(std::span<const std::uint32_t> vertices, Visit visit) const;
    bool place(std::span<const std::uint32_t> vertices);
    bool shift(std::span<const std::uint32_t> vertices, int direction, std::int64_t bound,
               std::size_t limit);
    std::optional<std::int64_t> search(std::span<const std::uint32_t> vertices, int direction,
                                       std::int64_t bound, std::size_t limit);
    void settle(std::int64_t label, bool tie);

    /// Marks a node in the last search, not one that is lifted.
    static constexpr std::uint32_t searched = 0x8000'0000;
    bool isLifted(std::uint32_t node) const { return ranking_[node].vertex < searched; }

    OverlapGraph& graph_;
    Ranking& ranking_;
    RankedList& list_;
    std::size_t visited_ = 0;

    std::vector<std::uint32_t> lifted_;
    std::vector<Contact> contacts_;
    std::vector<std::uint32_t> contactStarts_;
    /// For each lifted node, the lifted nodes behind it.
    Digraph liftedBehind_;
    Components liftedComponents_;

    /// The last search. Vertex 0 stands for the component that is being placed.
    std::vector<std::uint32_t> reached_;
    Digraph reachedEdges_;
    Components reachedComponents_;

    IdList neighbours_;
    /// The nodes that are about to get one label.
    std::vector<std::uint32_t> group_;
    std::vector<std::uint32_t> newTangles_;
};

} // namespace sortcore::detail
