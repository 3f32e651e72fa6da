#pragma once

#include "scene/level_scene.hpp"

#include <map>

namespace upstage {

/// Raises each object of these props onto what it is painted over, without moving it on screen. A
/// tile that must rise becomes an object. `props` has each prop as it is about to be, by its
/// reference. Held objects, and layers that are hidden or locked, stay as they are.
Edits raiseHungProps(LevelScene& scene, const std::map<QString, Prop>& props);

} // namespace upstage
