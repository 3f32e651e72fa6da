#pragma once

#include <sortcore/shape.hpp>

#include <optional>
#include <span>
#include <vector>

// The base of collision: the ranges of height in which a solid is blocked or free. Collision uses
// the same shapes as the sort.
namespace sortcore {

/// The ceiling of a free span that has nothing above it.
inline constexpr int openSky = 4 * maxCoordinate;

/// The heights at which one solid would be inside another. Both ends are excluded, so the solid
/// touches the other from below at `low`, and stands on it at `high`.
struct BlockedSpan {
    int low = 0;
    int high = 0;

    bool contains(int height) const { return low < height && height < high; }

    friend bool operator==(BlockedSpan, BlockedSpan) = default;
};

/// The heights at which a body fits over one point of the ground. Both ends are included.
struct FreeSpan {
    int floor = 0;
    int ceiling = 0;

    friend bool operator==(FreeSpan, FreeSpan) = default;
};

/// Returns the heights at which `moving` would be inside `other`, counted from `movingAt`. Returns
/// nothing if their footprints are apart. A shape may hang below its origin, but it is the origin
/// that stands on other solids.
std::optional<BlockedSpan> blockedSpanOf(const Shape& moving, const Placement& movingAt,
                                         const Shape& other, const Placement& otherAt);

/// Appends the free spans between the blocked ones, lowest first. None is below `ground`, and the
/// ceiling of the last is `openSky`. This sorts `blocked`.
void findFreeSpans(std::span<BlockedSpan> blocked, int ground, std::vector<FreeSpan>& free);

/// Returns the height to add to a solid to put it at rest. It climbs out of the blocked spans that
/// it is inside. If it is inside none, it falls onto the next one below, or by at most `maxFall`.
/// The spans count from the solid's present height. This sorts `blocked`.
int liftToRest(std::span<BlockedSpan> blocked, int maxFall);

} // namespace sortcore
