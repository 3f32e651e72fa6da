#pragma once

#include "authoring/fitting/prism_fitting.hpp"

#include <functional>
#include <optional>

/// Footprints that are read from an outline.
namespace upstage::fitting {

/// Returns the box whose two near edges touch the outline from below, whatever legs or arches the
/// art has. The edges rise by `slope`, which is 0.5 in the usual isometric view.
Prism isometricBoxUnder(Outline outline, double slope);
/// The same, with the far edges touching the outline from above. It has no height.
Prism isometricBoxOver(Outline outline, double slope);
/// Returns the box for an oblique view, if the outline shows which way its side runs.
std::optional<Prism> obliqueBoxUnder(Outline outline);

/// Returns the height at which the outline's top lies over the far edge of `footprint`. A share
/// `quantile` of the columns is lower.
double heightOver(Outline outline, const Prism& footprint, double quantile);

/// The outline of a bench shows the height of its back. This lowers the box to the seat, so that a
/// character can stand there.
Prism loweredToMainSurface(Prism box, const SolidArt& art);

/// Returns a polygon that runs between two edges, which give z for each column.
ShapeSpec polygonBetween(Outline outline,
                         const std::function<double(const OutlineColumn&)>& nearEdge,
                         const std::function<double(const OutlineColumn&)>& farEdge, int height);

/// Returns the solid whose near edge is the lower outline, and whose far edge is the upper outline
/// moved down. It is exact for walls, corners and half blocks.
ShapeSpec extrusionOf(Outline outline);

/// Returns a heightmap on an isometric box that follows the upper outline, for stairs and slopes.
ShapeSpec slopeOn(Outline outline, const Prism& box);

} // namespace upstage::fitting
