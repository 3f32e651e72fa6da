#pragma once

#include <sortcore/look.hpp>

#include <cstdint>
#include <string>
#include <vector>

/// Sorting costs time and memory for each pair that overlaps, and a small file can ask for billions
/// of pairs. This file counts the pairs without visiting them, so that such a level can be refused
/// before it is sorted.
namespace sortcore {

inline constexpr std::int64_t maxOnOneSpot = 2'500;
inline constexpr std::int64_t maxOverlaps = 100'000'000;

struct Crowding {
    /// The greatest number of sprites whose bounds share one pixel, and one such pixel on screen.
    std::int64_t onOneSpot = 0;
    Vec2 spot;
    /// The number of pairs of sprites whose bounds overlap.
    std::int64_t overlaps = 0;

    /// Returns a message about the limit that is exceeded, or an empty string if there is none.
    std::string excess() const;
};

/// Appends the screen bounds of the parts that sort by a shape of their own.
void appendBounds(const Look& look, const Placement& placement, std::vector<Rect>& bounds);

/// Measures the crowding in O(n log n) time, wherever the rectangles lie.
Crowding crowdingOf(std::vector<Rect> bounds);

} // namespace sortcore
