#include "cutting/cutter.hpp"

#include "prefetch.hpp"

#include <algorithm>
#include <limits>
#include <numeric>
#include <tuple>

namespace sortcore::detail {
namespace {

/// Only this many effects and shadows are heeded for one node. A burst would cut it to shreds.
constexpr std::size_t maxInsertedNeighbours = 32;
/// The offsets of pieces lie between this and its negative.
constexpr std::int64_t farthestOffset = std::int64_t{1} << 62U;

} // namespace

std::span<const NodePiece> Cutter::cut(const Rect& viewport, RankedInserts inserts) {
    std::swap(previous_, current_);
    current_.neighbours.clear();
    current_.pieces.clear();
    cutAnew_ = 0;
    listTurns(viewport);
    findOverlaps();
    for (std::uint32_t index = 0; index < current_.turns.size(); ++index) {
        findNeighbours(index, inserts);
        if (placed_.size() < std::numeric_limits<GapMap::Gap>::max()) {
            numberNeighbours(current_.turns[index]);
            findPieces(current_.turns[index]);
        }
    }
    return current_.pieces;
}

std::span<const NodePiece> Cutter::piecesOf(std::uint32_t node) const {
    const std::uint32_t index = turnIn(current_, node);
    return index != none ? current_.piecesOf(current_.turns[index]) : std::span<const NodePiece>();
}

std::uint32_t Cutter::turnIn(const Result& result, std::uint32_t node) const {
    const std::uint32_t index = node < turnOf_.size() ? turnOf_[node] : none;
    return index < result.turns.size() && result.turns[index].node == node ? index : none;
}

void Cutter::listTurns(const Rect& viewport) {
    std::vector<Turn>& turns = current_.turns;
    turns.clear();
    turnOf_.resize(graph_.slotCount());
    for (const WrongPairs::Pair& pair : wrongPairs_.pairs()) {
        const Node& node = graph_[pair.owner];
        if (!node.bounds.overlaps(viewport)) {
            continue;
        }
        if (turns.empty() || turns.back().node != pair.owner) {
            turns.push_back({pair.owner, node.version, turnIn(previous_, pair.owner),
                             node.bounds.intersected(viewport)});
            turnOf_[pair.owner] = static_cast<std::uint32_t>(turns.size() - 1);
        }
        ++turns.back().pairs;
    }
}

/// This comes before the turns, so that the memory of all neighbours can be prefetched.
void Cutter::findOverlaps() {
    const std::vector<Turn>& turns = current_.turns;
    overlaps_.clear();
    overlapStarts_.assign(1, 0);
    for (std::size_t index = 0; index < turns.size(); ++index) {
        graph_.grid().prefetch(ahead(turns, index).area, ahead(turns, index, 2).area);
        graph_.appendOverlapping(turns[index].area, overlaps_);
        for (std::size_t i = overlapStarts_.back(); i < overlaps_.size(); ++i) {
            prefetch(&graph_[overlaps_[i]]);
            prefetchAll(ranking_[overlaps_[i]]);
            prefetch(&turnOf_[overlaps_[i]]);
        }
        overlapStarts_.push_back(static_cast<std::uint32_t>(overlaps_.size()));
    }
}

void Cutter::findNeighbours(std::uint32_t index, RankedInserts inserts) {
    using Kind = CutNeighbour::Kind;
    const Turn& turn = current_.turns[index];
    const Rank ownRank = ranking_.rankOf(turn.node);
    placed_.clear();
    const auto add = [&](std::uint32_t other, Rank wholeRank, const Rect& area, PiecePlace place,
                         Kind kind) {
        const Node& node = graph_[other];
        placed_.push_back(
            {place, {other, node.version, area, 0, kind, node.solid.flipX, wholeRank < ownRank}});
    };
    for (std::uint32_t i = overlapStarts_[index]; i < overlapStarts_[index + 1]; ++i) {
        const std::uint32_t other = overlaps_[i];
        const Rank rank = ranking_.rankOf(other);
        const std::span<const NodePiece> pieces = piecesOf(other);
        if (other != turn.node && pieces.empty()) {
            const std::uint32_t otherTurn = turnIn(current_, other);
            add(other, rank, graph_[other].bounds, {rank},
                otherTurn != none && otherTurn > index ? Kind::Waiting : Kind::Settled);
        }
        for (const NodePiece& piece : pieces) {
            if (piece.tile.area.overlaps(turn.area)) {
                add(other, rank, piece.tile.area, piece.place, Kind::Settled);
            }
        }
    }
    const std::size_t limit = placed_.size() + maxInsertedNeighbours;
    for (std::size_t i = 0; i < inserts.nodes.size() && placed_.size() < limit; ++i) {
        if (const Rect& bounds = graph_[inserts.nodes[i]].bounds; bounds.overlaps(turn.area)) {
            add(inserts.nodes[i], inserts.ranks[i], bounds, {inserts.ranks[i]}, Kind::Inserted);
        }
    }
}

void Cutter::numberNeighbours(Turn& turn) {
    std::ranges::sort(placed_, [](const PlacedNeighbour& a, const PlacedNeighbour& b) {
        const auto tieOf = [](const CutNeighbour& one) {
            return std::tuple(one.node, one.area.left, one.area.top);
        };
        return a.place != b.place ? a.place < b.place : tieOf(a.neighbour) < tieOf(b.neighbour);
    });
    turn.firstNeighbour = static_cast<std::uint32_t>(current_.neighbours.size());
    turn.neighbourCount = static_cast<std::uint32_t>(placed_.size());
    places_.clear();
    for (const auto& [place, neighbour] : placed_) {
        if (places_.empty() || places_.back() != place) {
            places_.push_back(place);
        }
        current_.neighbours.emplace_back(neighbour).place =
            static_cast<GapMap::Gap>(places_.size() - 1);
    }
    const PiecePlace whole{ranking_.rankOf(turn.node)};
    turn.home = static_cast<GapMap::Gap>(std::lower_bound(places_.begin(), places_.end(), whole) -
                                         places_.begin());
}

void Cutter::findPieces(Turn& turn) {
    turn.firstPiece = static_cast<std::uint32_t>(current_.pieces.size());
    const auto add = [&](const GapMap::Tile& tile) {
        current_.pieces.push_back(
            {turn.node, tile, placeInGap(turn, tile.gap), tile.gap != turn.home});
        ++turn.pieceCount;
    };
    if (const Turn* old = turn.previous != none ? &previous_.turns[turn.previous] : nullptr;
        old != nullptr && old->version == turn.version && old->area == turn.area &&
        old->home == turn.home && old->pairs == turn.pairs &&
        std::ranges::equal(previous_.neighboursOf(*old), current_.neighboursOf(turn))) {
        for (const NodePiece& piece : previous_.piecesOf(*old)) {
            add(piece.tile);
        }
        return;
    }
    ++cutAnew_;
    const auto tiles =
        spriteCutter_.cut(turn.node, turn.area, current_.neighboursOf(turn), turn.home);
    std::ranges::for_each(tiles, add);
    // One piece always marks the place of the whole sprite.
    if (!tiles.empty() && std::ranges::count(tiles, turn.home, &GapMap::Tile::gap) == 0) {
        add({{}, turn.home});
    }
}

/// A piece moves no farther than it must: it goes just past the last neighbour that it has to pass.
PiecePlace Cutter::placeInGap(const Turn& turn, GapMap::Gap gap) const {
    if (gap == turn.home) {
        return {ranking_.rankOf(turn.node)};
    }
    const bool rises = gap > turn.home;
    const PiecePlace& passed = places_[rises ? gap - 1 : gap];
    std::int64_t limit = rises ? farthestOffset : -farthestOffset;
    if (const std::ptrdiff_t beyond = rises ? gap : gap - 1;
        beyond >= 0 && beyond < std::ssize(places_) && places_[beyond].rank == passed.rank) {
        limit = places_[beyond].offset;
    }
    return {passed.rank, std::midpoint(passed.offset, limit)};
}

} // namespace sortcore::detail
