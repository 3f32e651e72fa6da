#pragma once

#include "authoring/fitting/outline.hpp"

#include <optional>

/// What the colours inside a piece of art say about its form.
namespace upstage::fitting {

/// The part of head-on art that is seen from above.
struct TopFace {
    /// Its rows, which are as many as the solid is deep.
    int rows = 0;
    /// From 0 to 1: how clearly it differs from the front.
    double clarity = 0;
};
TopFace findTopFace(const SolidArt& art, Outline outline);

/// Returns the outline of the large, evenly lit top faces, such as the seat of a bench or the floor
/// of a stage. It is empty unless they run across most of the art.
std::vector<OutlineColumn> findMainSurface(const SolidArt& art);

/// Whether the art is a pattern that looks the same upside down, as a rug does. What stands has a
/// top and a bottom.
bool isFlatPattern(const SolidArt& art);

/// Returns the number of steps, if the art is a series of lit treads and dark risers.
std::optional<int> countSteps(const SolidArt& art);

} // namespace upstage::fitting
