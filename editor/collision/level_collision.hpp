#pragma once

#include "scene/level_scene.hpp"

#include <sortcore/collision/walk_limits.hpp>

// Reads from a level what sortcore's collision rule needs. Walk mode and the audit share this.
namespace upstage {

/// Returns the level's step and jump heights. A height that the level does not set comes from the
/// body.
sortcore::WalkLimits walkLimitsOf(const WalkSettings& walk, const sortcore::Body& body);

/// Returns the ground that a character's position stays on, as it appears on screen. This is the
/// level's walk area, or else its bounds, or else all of its art with room to walk around it.
QRect walkAreaOf(LevelScene& scene, const sortcore::Body& body);

/// Returns the objects that a character carries by pins and not in sockets. Pins join them to the
/// character, they stand higher than it, and their art touches its art or that of another of them.
QStringList carriedByPins(const LevelScene& scene, const QString& id);

} // namespace upstage
