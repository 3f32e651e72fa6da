#pragma once

#include "authoring/fitting/proposal.hpp"
#include "scene/image_cache.hpp"

#include <cstdint>

/// Shapes for when the designer knows what a prop is, and the art only has to give its size.
namespace upstage {

enum class ShapePreset : std::uint8_t {
    /// A floor whose top is at height 0, however thick it is drawn.
    Ground,
    /// A rug, which lies on the ground and has no height.
    Flat,
    /// A thin upright solid along the art's lower outline.
    Wall,
    /// The view's own kind of box around all of the art.
    Box,
    /// A picture that is as thin as a solid can be, so that it can lie against a wall.
    Hung,
};

/// Shapes every part of the prop in this way. Parts whose art is blank or missing stay as they are.
void applyPreset(Prop& prop, ShapePreset preset, const FitHints& hints, ImageCache& images);

} // namespace upstage
