#pragma once

#include "authoring/fitting/outline.hpp"
#include "authoring/fitting/prism_fitting.hpp"
#include "authoring/fitting/proposal.hpp"

/// The rules for art that is no plain prism. They differ with the view.
namespace upstage::fitting {

Proposal fitIsometric(const SolidArt& art, const FitHints& hints);
/// It also serves the top-down view, and oblique art that shows no side.
Proposal fitHeadOn(const SolidArt& art, const FitHints& hints);
Proposal fitOblique(const SolidArt& art, const FitHints& hints);

/// Returns by how much the ground lines of an isometric view rise for each pixel across.
double groundSlope(const FitHints& hints);
/// Returns the share of the outline's mirror image that it covers, from 0 to 1.
double symmetryOf(Outline outline);
/// Returns a cylinder under these columns, up to the top of the art.
ShapeSpec cylinderUnder(Outline columns, double depth, int top);

/// Proposes a solid on the footprint of `box`. Where the lower outline leaves the near edge, it
/// cuts a recess into the footprint, or proposes parts if a character could walk through.
Proposal solidWithOpenings(const SolidArt& art, const Prism& box, int confidence);

} // namespace upstage::fitting
