#pragma once

#include "catalogue.hpp"

#include <algorithm>
#include <cstdint>
#include <deque>
#include <vector>

// Stores the tiles of a fixed layer, which need no sorter.
namespace sortcore::capi {

/// A tree of bounding rectangles over items in their listed order. Tiles are listed row by row, so
/// neighbours in the list lie close together, and a search visits them in that order.
class ListedBoxTree {
public:
    /// Adds the next item.
    void add(const Rect& bounds);

    /// Calls `visit` with the index of each item that may reach into `area`.
    template <typename Visit>
    void search(const Rect& area, Visit visit) const {
        if (count_ > 0) {
            search(levels_.size() - 1, 0, area, visit);
        }
    }

private:
    static constexpr std::size_t fanOut = 16;
    /// This many levels cover all the tiles that a world can have.
    static constexpr std::size_t depth = 6;

    template <typename Visit>
    void search(std::size_t level, std::size_t node, const Rect& area, Visit& visit) const {
        if (!levels_[level][node].overlaps(area)) {
            return;
        }
        const std::size_t children = level == 0 ? count_ : levels_[level - 1].size();
        for (std::size_t child = node * fanOut; child < std::min((node + 1) * fanOut, children);
             ++child) {
            if (level == 0) {
                visit(static_cast<std::uint32_t>(child));
            } else {
                search(level - 1, child, area, visit);
            }
        }
    }

    std::array<std::vector<Rect>, depth> levels_;
    std::size_t count_ = 0;
};

/// A large world has millions of tiles that never change. Each takes 21 bytes here, until the game
/// changes it and it becomes an object.
struct GroundTiles {
    struct Kind {
        const Prop* prop = nullptr;
        const Animation* animation = nullptr;
        bool flipX = false;

        friend auto operator<=>(const Kind&, const Kind&) = default;
    };
    struct Tile {
        Vec3 position;
        /// An index into `kinds`, or `taken` once the tile is an object.
        std::uint32_t kind = 0;
        /// The place in the listed order of its level's layer. It rises from tile to tile.
        std::uint32_t place = 0;
    };
    static constexpr std::uint32_t taken = ~std::uint32_t{0};

    std::vector<Kind> kinds;
    std::map<Kind, std::uint32_t> kindIndices;
    std::deque<Tile> tiles;
    ListedBoxTree art;
    ListedBoxTree footprints;

    void add(const Kind& kind, Vec3 position, std::uint32_t place);
    /// Returns whether a tile that is not taken has a kind for which `wanted` holds.
    template <typename Wanted>
    bool hasAny(Wanted wanted) const {
        return std::ranges::any_of(kinds, wanted) && std::ranges::any_of(tiles, [&](Tile tile) {
                   return tile.kind != taken && wanted(kinds[tile.kind]);
               });
    }
    /// Builds both trees again, after an animation has changed.
    void rebuildTrees();

private:
    void addToTrees(const Tile& tile);
};

} // namespace sortcore::capi
