#pragma once

#include "authoring/tile_marks.hpp"
#include "scene/level_scene.hpp"

namespace upstage {

/// A nameless prop that shows the tiles of the chosen layers as the scene draws them, and plays
/// their animations. Its origin is where `replacementObjectsFor` puts its objects, and its shape is
/// fitted to what stands on the ground. At least one layer is chosen.
Prop propFromTiles(LevelScene& scene, const std::vector<MarkedLayer>& layers);

} // namespace upstage
