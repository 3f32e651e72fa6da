#include "cutting/cut_report.hpp"

#include "cutting/cut_rule.hpp"

#include <vector>

namespace sortcore::detail {

CutReport CutReport::of(OverlapGraph& graph, const Ranking& ranking, Cutter& cutter,
                        std::uint32_t first, std::uint32_t second) {
    const Rect shared = graph[first].bounds.intersected(graph[second].bounds);
    if (shared.empty()) {
        return {};
    }
    cutter.cut(shared);
    const auto piecesOrWhole = [&](std::uint32_t node) {
        const std::span<const NodePiece> pieces = cutter.piecesOf(node);
        return pieces.empty()
                   ? std::vector{NodePiece{node, {graph[node].bounds}, {ranking.rankOf(node)}}}
                   : std::vector(pieces.begin(), pieces.end());
    };
    Silhouette firstArt;
    Silhouette secondArt;
    graph.findArt(graph[first], firstArt);
    graph.findArt(graph[second], secondArt);
    const CutRule rule = CutRules(graph, ranking).of(first, second);
    const bool isByPixel = rule.kind == CutRule::Kind::ByPixel &&
                           std::int64_t{shared.width()} * shared.height() <= PixelOrder::maxPixels;
    PixelOrder order;
    if (isByPixel) {
        order.find({graph[first].solid, firstArt}, {graph[second].solid, secondArt}, shared,
                   rule.firstInFront);
    }

    CutReport report;
    const bool wholeInFront = ranking.rankOf(second) < ranking.rankOf(first);
    const std::vector<NodePiece> otherPieces = piecesOrWhole(second);
    for (const NodePiece& own : piecesOrWhole(first)) {
        for (const NodePiece& other : otherPieces) {
            const bool inFront = other.place < own.place;
            const auto count = [&](std::int32_t x, std::int32_t top, std::int32_t bottom) {
                if (inFront != wholeInFront) {
                    report.reversedPixels += bottom - top;
                    report.firstIsCut |= own.moved;
                    report.secondIsCut |= other.moved;
                }
                for (std::int32_t y = top; y < bottom && rule.kind != CutRule::Kind::AsDrawn; ++y) {
                    const bool wanted =
                        isByPixel ? order.isFirstInFront({x, y}) : rule.firstInFront;
                    report.wrongPixels += inFront != wanted ? 1 : 0;
                }
            };
            forEachSharedStretch(firstArt, secondArt, own.tile.area.intersected(other.tile.area),
                                 count);
        }
    }
    return report;
}

} // namespace sortcore::detail
