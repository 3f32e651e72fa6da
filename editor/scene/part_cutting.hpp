#pragma once

#include "model/level.hpp"
#include "scene/image_cache.hpp"

namespace upstage {

/// Cuts a new last part from the one that has the most pixels inside `outline`, and fits a shape to
/// each of the two. The one whose art ends higher up is raised to stand over the other's ground, as
/// a roof does. Throws std::invalid_argument if either would be blank.
void cutAndFit(Prop& prop, const QPolygon& outline, View view, ImageCache& images);

} // namespace upstage
