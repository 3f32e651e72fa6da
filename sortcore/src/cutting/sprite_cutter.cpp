#include "cutting/sprite_cutter.hpp"

#include <algorithm>
#include <iterator>
#include <tuple>

namespace sortcore::detail {
namespace {

/// A sprite that would need more than this stays whole, which bounds the cost of a frame.
constexpr std::size_t maxWishes = 512;
constexpr std::size_t maxPieces = 1024;

std::int64_t pixelsIn(const Rect& area) {
    return std::int64_t{area.width()} * area.height();
}

} // namespace

std::span<const GapMap::Tile> SpriteCutter::cut(std::uint32_t node, const Rect& viewport,
                                                std::span<const CutNeighbour> neighbours,
                                                GapMap::Gap home) {
    node_ = node;
    wishes_.clear();
    for (const CutNeighbour& neighbour : neighbours) {
        addWishes(neighbour, home);
    }
    const Rect& bounds = graph_[node].bounds;
    Rect area;
    for (const Wish& wish : wishes_) {
        if (wish.priority == Wish::Priority::Mend) {
            area = area.united(wish.neighbour->area.intersected(bounds).intersected(viewport));
        }
    }
    std::erase_if(wishes_, [&](const Wish& wish) { return !wish.neighbour->area.overlaps(area); });
    if (area.empty() || pixelsIn(area) > PixelOrder::maxPixels || wishes_.size() > maxWishes) {
        return {};
    }
    // What is in front shows, so its wishes come first.
    std::ranges::sort(wishes_, {}, [](const Wish& wish) {
        return std::tuple(wish.priority, -wish.neighbour->place, wish.neighbour);
    });

    graph_.findArt(graph_[node], art_);
    orders_.clear();
    orderValues_.clear();
    gaps_.reset(area);
    for (const Wish& wish : wishes_) {
        grant(wish, wish.neighbour->area.intersected(area));
    }
    const std::span<const GapMap::Tile> tiles = gaps_.divide(bounds, home);
    pieces_.clear();
    if (tiles.size() <= maxPieces) {
        std::ranges::copy_if(tiles, std::back_inserter(pieces_), [&](const GapMap::Tile& tile) {
            return shareAnyPixel(art_, art_, tile.area);
        });
    }
    std::ranges::sort(pieces_, {}, [](const GapMap::Tile& tile) {
        return std::tuple(tile.gap, tile.area.left, tile.area.top);
    });
    return pieces_;
}

void SpriteCutter::addWishes(const CutNeighbour& neighbour, GapMap::Gap home) {
    using Priority = Wish::Priority;
    if (neighbour.kind == CutNeighbour::Kind::Inserted) {
        wishes_.push_back({&neighbour, Priority::Inserted, neighbour.isDrawnBehind});
        return;
    }
    const CutRule rule = rules_.of(node_, neighbour.node);
    const Rect shared = graph_[node_].bounds.intersected(graph_[neighbour.node].bounds);
    const bool isByPixel = rule.kind == CutRule::Kind::ByPixel;
    if (rule.kind == CutRule::Kind::AsDrawn ||
        (isByPixel && pixelsIn(shared) > PixelOrder::maxPixels)) {
        wishes_.push_back({&neighbour, Priority::Rule, neighbour.isDrawnBehind});
        return;
    }
    const bool isInFrontNow = neighbour.place < home;
    const bool isWaiting = neighbour.kind == CutNeighbour::Kind::Waiting;
    if (isByPixel || rule.firstInFront == isInFrontNow) {
        wishes_.push_back({&neighbour, isWaiting ? Priority::Waiting : Priority::Keep, isInFrontNow,
                           isByPixel, rule.firstInFront});
    }
    if (!isWaiting && (isByPixel || rule.firstInFront != isInFrontNow)) {
        wishes_.push_back(
            {&neighbour, Priority::Mend, !isInFrontNow, isByPixel, rule.firstInFront});
    }
}

void SpriteCutter::grant(const Wish& wish, const Rect& area) {
    const Node& other = graph_[wish.neighbour->node];
    const GapMap::Gap place = wish.neighbour->place;
    graph_.findArt(other, otherArt_);
    if (!wish.isByPixel) {
        forEachSharedStretch(art_, otherArt_, area,
                             [&](std::int32_t x, std::int32_t top, std::int32_t bottom) {
                                 gaps_.require(x, top, bottom, place, wish.inFront);
                             });
        return;
    }
    const std::size_t start = findOrderAgainst(wish.neighbour->node, wish.winsTies);
    const Rect shared = graph_[node_].bounds.intersected(other.bounds);
    const std::uint8_t wanted = wish.inFront ? 1 : 0;
    forEachSharedStretch(
        art_, otherArt_, area, [&](std::int32_t x, std::int32_t top, std::int32_t bottom) {
            const std::uint8_t* column =
                &orderValues_[start + static_cast<std::size_t>(x - shared.left) * shared.height()];
            for (std::int32_t y = top; y < bottom; ++y) {
                const std::int32_t first = y;
                while (y < bottom && column[y - shared.top] == wanted) {
                    ++y;
                }
                if (y > first) {
                    gaps_.require(x, first, y, place, wish.inFront);
                }
            }
        });
}

/// It looks at all that the two share, so that the result does not depend on the viewport.
std::size_t SpriteCutter::findOrderAgainst(std::uint32_t other, bool winsTies) {
    if (const auto known = std::ranges::find(orders_, other, &StoredOrder::node);
        known != orders_.end()) {
        return known->start;
    }
    pixelOrder_.find({graph_[node_].solid, art_}, {graph_[other].solid, otherArt_},
                     graph_[node_].bounds.intersected(graph_[other].bounds), winsTies);
    orders_.push_back({other, orderValues_.size()});
    pixelOrder_.appendTo(orderValues_);
    return orders_.back().start;
}

} // namespace sortcore::detail
