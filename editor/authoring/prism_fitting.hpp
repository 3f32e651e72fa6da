#pragma once

#include "model/level.hpp"

#include <span>

/// Finds the plain solid that has an outline.
namespace upstage {

/// Where the art of one column begins and ends, counted up the screen.
struct OutlineColumn {
    int x = 0;
    int low = 0;
    int high = 0;
};
using OutlineSpan = std::span<const OutlineColumn>;

struct PrismFit {
    ShapeSpec::Kind kind = ShapeSpec::Kind::Box;
    int skew = 0;
    double nearZ = 0;
    double depth = 0;
    double height = 0;
    /// The root mean square of the distance to the outline, in pixels.
    double error = 0;
};

enum class FitEdges : std::uint8_t { Both, Lower };

int spanWidth(OutlineSpan columns);

/// The closest of the prisms that have a depth to speak of, if it is within `tolerance` and clearly
/// closer than a rectangle.
std::optional<PrismFit> closestPrism(OutlineSpan columns, View view, FitEdges edges,
                                     double tolerance);

} // namespace upstage
