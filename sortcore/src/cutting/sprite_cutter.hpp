#pragma once

#include "cutting/cut_rule.hpp"
#include "cutting/gap_map.hpp"
#include "cutting/pixel_order.hpp"

#include <cstdint>
#include <span>
#include <vector>

namespace sortcore::detail {

/// A whole node or a piece of one, which overlaps the node that is being cut.
struct CutNeighbour {
    /// Where wishes conflict, those of an earlier kind win.
    enum class Kind : std::uint8_t {
        Settled,  ///< It is drawn where it is now.
        Waiting,  ///< It is cut later, and then mends what is wrong between the two.
        Inserted, ///< It is an effect or a shadow, and keeps its order.
    };

    std::uint32_t node = 0;
    std::uint32_t version = 0;
    Rect area;
    /// Its place among the neighbours. Those that do not overlap may have the same.
    GapMap::Gap place = 0;
    Kind kind = Kind::Settled;
    bool flipX = false;
    /// Whether its whole node is drawn before the whole node that is being cut.
    bool isDrawnBehind = false;

    friend bool operator==(const CutNeighbour&, const CutNeighbour&) = default;
};

/// Cuts one node. It is an insertion sort on each pixel: the node is taken out of the order, and
/// each pixel goes back in between the neighbours that are behind it and those in front.
class SpriteCutter {
public:
    SpriteCutter(OverlapGraph& graph, const Ranking& ranking)
        : graph_(graph), rules_(graph, ranking) {}

    /// Returns the pieces that have art, by gap, or none if the node stays whole. `home` is the gap
    /// of the whole node. Only the pixels in `viewport` are looked at. The result is valid until
    /// the next call.
    std::span<const GapMap::Tile> cut(std::uint32_t node, const Rect& viewport,
                                      std::span<const CutNeighbour> neighbours, GapMap::Gap home);

private:
    /// What the node wants against one neighbour.
    struct Wish {
        enum class Priority : std::uint8_t { Rule, Keep, Mend, Waiting, Inserted };

        const CutNeighbour* neighbour = nullptr;
        Priority priority = Priority::Rule;
        bool inFront = false;
        /// The wish holds only where the order by pixel agrees with `inFront`.
        bool isByPixel = false;
        bool winsTies = false;
    };

    /// The order by pixel against one other node. Its values start at `start` in `orderValues_`.
    struct StoredOrder {
        std::uint32_t node = 0;
        std::size_t start = 0;
    };

    void addWishes(const CutNeighbour& neighbour, GapMap::Gap home);
    void grant(const Wish& wish, const Rect& area);
    std::size_t findOrderAgainst(std::uint32_t other, bool winsTies);

    OverlapGraph& graph_;
    CutRules rules_;
    std::uint32_t node_ = 0;
    Silhouette art_;
    Silhouette otherArt_;
    std::vector<Wish> wishes_;
    PixelOrder pixelOrder_;
    std::vector<StoredOrder> orders_;
    std::vector<std::uint8_t> orderValues_;
    GapMap gaps_;
    std::vector<GapMap::Tile> pieces_;
};

} // namespace sortcore::detail
