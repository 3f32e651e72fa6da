#pragma once

#include <sortcore/look.hpp>

#include <string>

/// Sorting costs time and memory for each pair that overlaps, and a small file can ask for
/// billions. This counts the pairs without visiting them, so that a level can be refused first.
namespace sortcore {

inline constexpr std::int64_t maxOnOneSpot = 2'500;
inline constexpr std::int64_t maxOverlaps = 100'000'000;

struct Crowding {
    /// The most sprites whose bounds share one pixel, and such a pixel on screen.
    std::int64_t onOneSpot = 0;
    Vec2 spot;
    /// The pairs of sprites whose bounds overlap.
    std::int64_t overlaps = 0;

    /// Which limit this passes, in words. Empty if none.
    std::string excess() const;
};

/// Appends the screen bounds of the parts that sort by a shape of their own.
void appendBounds(const Look& look, const Placement& placement, std::vector<Rect>& bounds);

/// Takes O(n log n), however the rectangles lie.
Crowding crowdingOf(std::vector<Rect> bounds);

} // namespace sortcore
