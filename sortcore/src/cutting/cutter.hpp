#pragma once

#include "cutting/sprite_cutter.hpp"
#include "cutting/wrong_pairs.hpp"

#include <cstdint>
#include <span>
#include <vector>

namespace sortcore::detail {

/// A place in the draw order that may lie between those of whole nodes, whose offset is 0.
struct PiecePlace {
    Rank rank;
    std::int64_t offset = 0;

    friend bool operator==(const PiecePlace&, const PiecePlace&) = default;
    friend bool operator<(const PiecePlace& a, const PiecePlace& b) {
        return a.rank != b.rank ? a.rank < b.rank : a.offset < b.offset;
    }
};

struct NodePiece {
    std::uint32_t node = 0;
    GapMap::Tile tile;
    PiecePlace place;
    bool moved = false;
};

/// The effects and shadows of a query, and their ranks.
struct RankedInserts {
    std::span<const std::uint32_t> nodes;
    std::span<const Rank> ranks;
};

/// Cuts the owners of all wrong pairs in a viewport, one after the other.
///
/// The order on a pixel depends only on the sprites that cover it, so every viewport shows the same
/// picture. A node whose neighbours are as in the previous call keeps its pieces.
class Cutter {
public:
    Cutter(OverlapGraph& graph, const Ranking& ranking, const WrongPairs& wrongPairs)
        : graph_(graph), ranking_(ranking), wrongPairs_(wrongPairs) {}

    /// Returns the pieces, node by node. The result is valid until the next call.
    std::span<const NodePiece> cut(const Rect& viewport, RankedInserts inserts = {});
    /// Returns those of one node, or none if it is whole.
    std::span<const NodePiece> piecesOf(std::uint32_t node) const;
    /// Returns the number of nodes that the last call had to cut anew.
    std::size_t cutAnew() const { return cutAnew_; }

private:
    /// One node's turn. Its neighbours and its pieces are ranges of the lists of its Result.
    struct Turn {
        std::uint32_t node = 0;
        std::uint32_t version = 0;
        /// The index of its turn in the previous result, or `none`.
        std::uint32_t previous = none;
        Rect area;
        /// The number of wrong pairs that it owns. A node outside the area can change that.
        std::uint32_t pairs = 0;
        GapMap::Gap home = 0;
        std::uint32_t firstNeighbour = 0;
        std::uint32_t neighbourCount = 0;
        std::uint32_t firstPiece = 0;
        std::uint32_t pieceCount = 0;
    };

    struct Result {
        std::vector<Turn> turns;
        std::vector<CutNeighbour> neighbours;
        std::vector<NodePiece> pieces;

        std::span<const CutNeighbour> neighboursOf(const Turn& turn) const {
            return std::span(neighbours).subspan(turn.firstNeighbour, turn.neighbourCount);
        }
        std::span<const NodePiece> piecesOf(const Turn& turn) const {
            return std::span(pieces).subspan(turn.firstPiece, turn.pieceCount);
        }
    };

    struct PlacedNeighbour {
        PiecePlace place;
        CutNeighbour neighbour;
    };

    std::uint32_t turnIn(const Result& result, std::uint32_t node) const;
    void listTurns(const Rect& viewport);
    void findOverlaps();
    void findNeighbours(std::uint32_t index, RankedInserts inserts);
    void numberNeighbours(Turn& turn);
    void findPieces(Turn& turn);
    PiecePlace placeInGap(const Turn& turn, GapMap::Gap gap) const;

    OverlapGraph& graph_;
    const Ranking& ranking_;
    const WrongPairs& wrongPairs_;
    SpriteCutter spriteCutter_{graph_, ranking_};
    Result current_;
    Result previous_;
    /// The index of each node's latest turn. It counts only if that turn names the node.
    std::vector<std::uint32_t> turnOf_;
    std::size_t cutAnew_ = 0;

    /// The nodes that overlap the area of each turn, and where those of each turn start.
    IdList overlaps_;
    std::vector<std::uint32_t> overlapStarts_;
    std::vector<PlacedNeighbour> placed_;
    /// The distinct places of the neighbours of the current turn, in order.
    std::vector<PiecePlace> places_;
};

} // namespace sortcore::detail
