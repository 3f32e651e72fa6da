#include "cutting/piece_merger.hpp"

#include <algorithm>
#include <cassert>
#include <tuple>

namespace sortcore::detail {

DrawList PieceMerger::merge(const Order& order, std::span<const NodePiece> pieces) {
    findRuns(order, pieces);
    count_ = 0;
    sprites_.resize(std::max(sprites_.size(), order.nodes.size() + pieces.size()));
    pieces_.clear();
    std::size_t next = 0;
    for (const Run& run : runs_) {
        assert(next <= run.before);
        appendWhole(order, next, run.before);
        next = run.before + (run.pieces.front().moved ? 0 : 1);
        for (const NodePiece& piece : run.pieces) {
            appendPiece(piece);
        }
    }
    appendWhole(order, next, order.nodes.size());
    return {std::span(sprites_).first(count_), pieces_};
}

void PieceMerger::findRuns(const Order& order, std::span<const NodePiece> pieces) {
    runs_.clear();
    runRanks_.clear();
    for (auto first = pieces.begin(); first != pieces.end();) {
        const auto end = std::find_if(first, pieces.end(), [&](const NodePiece& piece) {
            return piece.node != first->node || piece.tile.gap != first->tile.gap;
        });
        runs_.push_back({0, {first, end}});
        runRanks_.push_back(first->place.rank);
        first = end;
    }
    const auto rankAtIndex = [&](std::size_t index) { return rankAt(order, index); };
    findUpperBounds(runRanks_, order.nodes.size(), rankAtIndex, runPlaces_);
    for (std::size_t index = 0; index < runs_.size(); ++index) {
        const NodePiece& piece = runs_[index].pieces.front();
        // Nodes that do not overlap may have the same rank.
        std::uint32_t before = runPlaces_[index];
        if (!piece.moved) {
            while (order.nodes[--before] != piece.node) {
                assert(before > 0);
            }
        } else if (piece.place.offset < 0) {
            while (before > 0 && rankAt(order, before - 1) == piece.place.rank) {
                --before;
            }
        }
        runs_[index].before = before;
    }
    std::ranges::sort(runs_, [](const Run& a, const Run& b) {
        const auto keyOf = [](const Run& run) {
            const NodePiece& piece = run.pieces.front();
            return std::tuple(!piece.moved, piece.place, &piece);
        };
        return a.before != b.before ? a.before < b.before : keyOf(a) < keyOf(b);
    });
}

void PieceMerger::appendWhole(const Order& order, std::size_t first, std::size_t end) {
    if (!order.sprites.empty()) {
        append(order.sprites.subspan(first, end - first));
        return;
    }
    for (std::size_t index = first; index < end; ++index) {
        appendNode(order.nodes[index]);
    }
}

void PieceMerger::appendPiece(const NodePiece& piece) {
    auto entry = static_cast<std::uint32_t>(count_);
    appendNode(piece.node);
    for (; entry < count_; ++entry) {
        pieces_.push_back({entry, piece.tile.area, piece.moved});
    }
}

void PieceMerger::appendNode(std::uint32_t node) {
    ofOneNode_.clear();
    graph_.appendSprites(node, ofOneNode_);
    append(ofOneNode_);
}

void PieceMerger::append(std::span<const Sprite> sprites) {
    sprites_.resize(std::max(sprites_.size(), count_ + sprites.size()));
    std::copy(sprites.begin(), sprites.end(), sprites_.data() + count_);
    count_ += sprites.size();
}

} // namespace sortcore::detail
