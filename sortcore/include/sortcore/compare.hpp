#pragma once

#include <sortcore/geometry.hpp>
#include <sortcore/mask.hpp>
#include <sortcore/shape.hpp>
#include <sortcore/verdict.hpp>

#include <cstdint>
#include <optional>

/// This file offers the steps of the pair rule to code that has no scene.
namespace sortcore {

/// Applies the box rule: a box is in front if it is wholly nearer, or else if it is wholly above.
/// Returns nothing if neither is true. It is inline because the sorter and the audit call it for
/// almost every pair.
inline std::optional<Verdict> compareBoxes(const Box& first, const Box& second) {
    if (const bool nearer = first.max.z <= second.min.z; nearer != (second.max.z <= first.min.z)) {
        return Verdict{nearer, Reason::Nearer};
    }
    if (const bool above = first.min.y >= second.max.y; above != (second.min.y >= first.max.y)) {
        return Verdict{above, Reason::Above};
    }
    return std::nullopt;
}

/// Compares two solids by their boxes, then their slices, then a vote or their nearest columns.
/// Returns nothing if the shapes do not decide. A scene then uses point order.
std::optional<Verdict> compareShapes(const Shape& first, const Placement& firstAt,
                                     const Shape& second, const Placement& secondAt);

/// Returns whether two solids pass through each other. Solids that only touch do not.
bool solidsOverlap(const Shape& first, const Placement& firstAt, const Shape& second,
                   const Placement& secondAt);

/// Returns whether each of two solids hides a part of the other, without passing through it.
/// Cutting orders such a pair pixel by pixel.
bool hideEachOther(const Shape& first, const Placement& firstAt, const Shape& second,
                   const Placement& secondAt);

/// Returns whether a solid reaches into a box. A flat shape or a card on the box's lower or nearer
/// side counts.
bool overlapsBox(const Shape& shape, const Placement& placement, const Box& box);

/// Counts the screen pixels that both masks cover.
std::int64_t sharedPixels(const Mask& first, const Placement& firstAt, const Mask& second,
                          const Placement& secondAt);

} // namespace sortcore
