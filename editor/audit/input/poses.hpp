#pragma once

#include "scene/level_scene.hpp"

#include <optional>

/// A pose is an animation with shapes of its own, such as a fall or an open door. The audit runs
/// once for the level as it is placed, and once for the name of each pose.
namespace upstage::audit {

/// Returns the poses of an object whose shapes differ from those that it has now, and from each
/// other. An empty name stands for its default animation.
QStringList posesOf(const Document& document, const Object& object);

/// Returns the appearance of an object in this pose, or its present one if it has no such pose.
std::shared_ptr<const Appearance> posedAppearance(LevelScene& scene, const Item& item,
                                                  const std::optional<QString>& pose);

} // namespace upstage::audit
