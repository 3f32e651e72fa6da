#pragma once

#include "cutting/cutter.hpp"

#include <cstdint>
#include <span>
#include <vector>

namespace sortcore::detail {

/// Makes a draw list from an order of whole nodes and the pieces of some of them.
class PieceMerger {
public:
    /// An order of nodes.
    struct Order {
        std::span<const std::uint32_t> nodes;
        /// The rank of each node. If it is empty, no node is inserted, and the ranking has them.
        std::span<const Rank> ranks;
        /// The sprite of each node. It is empty if several may share a place.
        std::span<const Sprite> sprites;
    };

    PieceMerger(const OverlapGraph& graph, const Ranking& ranking)
        : graph_(graph), ranking_(ranking) {}

    /// The result is valid until the next call.
    DrawList merge(const Order& order, std::span<const NodePiece> pieces);

private:
    /// Pieces of one node that follow each other and have the same place.
    struct Run {
        /// The index in the order before which they come. Pieces that are not moved replace the
        /// node there.
        std::uint32_t before = 0;
        std::span<const NodePiece> pieces;
    };

    Rank rankAt(const Order& order, std::size_t index) const {
        return order.ranks.empty() ? ranking_.rankOf(order.nodes[index]) : order.ranks[index];
    }
    void findRuns(const Order& order, std::span<const NodePiece> pieces);
    void appendWhole(const Order& order, std::size_t first, std::size_t end);
    void appendPiece(const NodePiece& piece);
    void appendNode(std::uint32_t node);
    void append(std::span<const Sprite> sprites);

    const OverlapGraph& graph_;
    const Ranking& ranking_;

    std::vector<Run> runs_;
    std::vector<Rank> runRanks_;
    std::vector<std::uint32_t> runPlaces_;
    /// The list is the first `count_` of these. A vector would copy blocks into its end item by
    /// item.
    std::vector<Sprite> sprites_;
    std::size_t count_ = 0;
    std::vector<Sprite> ofOneNode_;
    std::vector<Piece> pieces_;
};

} // namespace sortcore::detail
