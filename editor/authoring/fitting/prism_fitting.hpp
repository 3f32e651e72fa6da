#pragma once

#include "authoring/fitting/outline.hpp"
#include "model/level.hpp"

#include <cstdint>
#include <optional>

/// Finds the prism, a plain solid with upright sides and a level top, that has an outline.
namespace upstage::fitting {

struct Prism {
    ShapeSpec::Kind kind = ShapeSpec::Kind::Box;
    int left = 0;
    int width = 0;
    int skew = 0;
    double nearZ = 0;
    double depth = 0;
    double height = 0;
    /// The root mean square of the distance to the outline, in pixels.
    double error = 0;

    /// Return the z of the footprint's two edges in the middle of column `x`.
    double nearEdgeAt(int x) const;
    double farEdgeAt(int x) const;
    ShapeSpec shape() const;
};

enum class FitEdges : std::uint8_t { Both, Lower };

/// Returns the closest prism of one kind and skew.
Prism fitPrism(Outline outline, ShapeSpec::Kind kind, int skew, FitEdges edges);

/// Returns the closest of the prisms that have a depth to speak of, if it is within `tolerance` and
/// clearly closer than a rectangle.
std::optional<Prism> closestPrism(Outline outline, View view, FitEdges edges, double tolerance);

} // namespace upstage::fitting
