#pragma once

#include "audit/input/options.hpp"
#include "audit/input/scene_copy.hpp"
#include "scene/level_scene.hpp"

/// From a level to a cast.
namespace upstage::audit {

/// Checks the options against the level, and says outright who the actor is and what it carries.
/// Throws Refusal.
Options resolveOptions(const LevelScene& scene, Options options);

/// The ids of all that is not in its place in the level while the actor walks.
QSet<QString> movedObjects(const Document& document, const Options& resolved);

QRect actorGroupArt(const LevelScene& scene, const Options& resolved);

/// The troupe, the things that `sprites` belong to, and whatever holds them or has a pin.
SceneCopy copyScene(const LevelScene& scene, const Options& resolved,
                    std::vector<DrawItem> sprites);

} // namespace upstage::audit
