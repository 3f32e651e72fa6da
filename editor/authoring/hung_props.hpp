#pragma once

#include "scene/level_scene.hpp"

#include <map>

namespace upstage {

/// Raises each object of these props onto what it is painted over, without moving it on screen. A
/// tile that must rise becomes an object. `props` has each prop as it is about to be, by its
/// reference. Held objects, and layers that are hidden or locked, stay as they are.
Edits raiseHungProps(LevelScene& scene, const std::map<QString, Prop>& props);

/// Returns whether a prop is thin enough to hang on a wall. Unless it has the shape for that, its
/// art must be a rectangle, so that a bare character is not taken for a picture.
bool isPicture(const Prop& prop, const Appearance& appearance);

/// Returns where a picture hangs so that it shows as it would at `placement`, or nothing if it is
/// not wholly on a wall. `id` is the picture's own, and is empty if it is not in the level yet.
std::optional<Vec3> hangingPlace(LevelScene& scene,
                                 const std::shared_ptr<const Appearance>& picture,
                                 Placement placement, const QString& id = {});

} // namespace upstage
