#pragma once

#include <sortcore.h>

#include <cstdint>
#include <span>
#include <vector>

// Numbers sprites for an engine that keeps its own.
namespace sortcore::capi {

/// Gives the sprites of a draw order rising indices, and changes as few as it can.
///
/// The longest rising subsequence of the old indices stays, which patience sorting finds. The other
/// sprites take free indices between those. All are spread out again only if there are too few.
class DrawIndices {
public:
    /// Starts a new order. Add its sprites from back to front.
    void begin() { order_.clear(); }
    void add(sortcore_object object, std::uint32_t part) {
        order_.push_back({object, static_cast<std::int32_t>(part), -1});
    }
    /// Returns the changes since the last order. Throws if there are more than `limit` sprites.
    std::span<const sortcore_draw_index> finish(std::int32_t limit);

private:
    void keepLongestRise();
    bool fillGaps(std::int32_t limit);

    std::vector<sortcore_draw_index> order_;
    /// The last order, sorted by object and part.
    std::vector<sortcore_draw_index> known_;
    std::vector<sortcore_draw_index> changes_;
    /// The last sprite of the best subsequence of each length, and the sprite before each sprite.
    std::vector<std::int32_t> tails_;
    std::vector<std::int32_t> previous_;
};

} // namespace sortcore::capi
