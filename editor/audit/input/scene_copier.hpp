#pragma once

#include "audit/input/options.hpp"
#include "audit/input/scene_copy.hpp"
#include "scene/level_scene.hpp"

#include <QSet>

/// Makes a SceneCopy from a level.
namespace upstage::audit {

/// Checks the options against the level. Replaces the actor by its outermost holder and fills in
/// `carried`. Throws AuditError.
Options resolveOptions(const LevelScene& scene, Options options);

/// Returns the ids of the objects that leave their place in the level during the audit: the actor,
/// its own load, the object that it is given, and everything that they hold.
QSet<QString> movedObjects(const Document& document, const Options& resolved);

/// Returns the screen bounds of the actor group in both facings, relative to the actor.
QRect actorGroupArt(LevelScene& scene, const Options& resolved);

/// Copies the actor group, the owners of these sprites, all pinned objects, and their holders.
SceneCopy copyScene(LevelScene& scene, const Options& resolved, std::vector<DrawItem> sprites);

} // namespace upstage::audit
