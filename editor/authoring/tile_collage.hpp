#pragma once

#include "authoring/tile_marks.hpp"
#include "scene/level_scene.hpp"

namespace upstage {

/// One part of one tile.
struct CollageTile {
    const Prop* prop = nullptr;
    std::shared_ptr<const Appearance> appearance;
    std::size_t part = 0;
    /// It counts from the collage's origin.
    QPoint position;
    bool flipX = false;
};

/// Returns a prop without a name or a shape that shows the tiles, the first at the back, and plays
/// their animations.
Prop collageOf(const std::vector<CollageTile>& tiles, ImageCache& images);

/// A nameless prop that shows the tiles of the chosen layers as the scene draws them, and plays
/// their animations. Its origin is where `replacementObjectsFor` puts its objects, and its shape is
/// fitted to what stands on the ground. At least one layer is chosen.
Prop propFromTiles(LevelScene& scene, const std::vector<MarkedLayer>& layers);

} // namespace upstage
