#pragma once

#include <sortcore/mask.hpp>
#include <sortcore/shape.hpp>
#include <sortcore/verdict.hpp>

#include <optional>

namespace sortcore {

/// What the pair rule says of two solids, without a scene: by boxes, slices, a vote or the nearest
/// columns. Nothing if the shapes have no opinion, and then a scene goes by point order.
std::optional<Verdict> compareShapes(const Shape& first, const Placement& firstAt,
                                     const Shape& second, const Placement& secondAt);

/// The screen pixels that two pieces of art both cover.
std::int64_t sharedPixels(const Mask& first, const Placement& firstAt, const Mask& second,
                          const Placement& secondAt);

} // namespace sortcore
