#pragma once

#include <sortcore/look.hpp>

#include <algorithm>
#include <optional>

// Says what can be stood on, and how high it is.
namespace sortcore {

/// Returns the height of the bare ground for a character that starts at `start`. It is 0, or the
/// height of the start if that is lower.
inline int bareGroundBelow(Vec3 start) {
    return std::min(start.y, 0);
}

/// Returns whether a part is solid and has a top. A card has no top.
bool canBeStoodOn(const Part& part);

/// Returns whether the shape `upper` rests directly on the shape `lower`.
bool standsOn(const Shape& upper, const Placement& upperAt, const Shape& lower,
              const Placement& lowerAt);

/// Returns the height of a placed shape's top at (x, z), if it has a top there.
std::optional<int> surfaceHeightAt(const Shape& shape, const Placement& placement, int x, int z);

/// Returns the height that a character must stand at to be clear of this part, in the one column
/// of pixels under `head`. Returns nothing if the part has no top there, or begins above `head`.
/// The result is the `high` end of the span in which the part blocks that column.
std::optional<int> groundHeightAt(const Part& part, const Placement& placement, Vec3 head);

} // namespace sortcore
