#pragma once

#include "model/level.hpp"
#include "scene/image_cache.hpp"

namespace upstage {

/// Cuts a new last part from the one that has the most pixels inside `outline`, and fits a shape to
/// each of the two; a part that loses only a detail keeps the shape that it has. The one whose art
/// ends higher up is raised over the other's ground, as a roof is. Throws std::invalid_argument if
/// either would be blank.
void cutAndFit(Prop& prop, const QPolygon& outline, View view, ImageCache& images);

} // namespace upstage
