#pragma once

#include <sortcore/collision/terrain.hpp>

#include <array>
#include <optional>

// The rules for lifting a load, carrying it and putting it down. A load blocks nobody while it is
// carried; see `isObstacle`.
namespace sortcore {

/// Returns how far from its body a character can reach, in pixels.
int armReach(const Body& carrier);

/// Returns whether a load is small enough to lift. Its longest side can be at most 1.5 times the
/// carrier's.
bool canLift(const Body& carrier, const Body& load);

/// Returns where a carrier without a socket carries a load, relative to the carrier. The load's
/// solid lies on the carrier's, centre over centre, so the shapes put the load in front.
Vec3 overheadOffset(const Body& carrier, const Body& load);

/// Returns the positions at which a carrier tries to put down a load that it holds at the height
/// `heldAt`. They are in order: ahead, nearer to the viewer, farther away, and behind.
std::array<Vec3, 4> dropCandidates(const Body& carrier, const Placement& carrierAt,
                                   const Body& load, int heldAt);

/// Returns where the load is released at one of the `dropCandidates`, or nothing if it does not fit
/// there. It needs a floor below three quarters of the carrier's height, and it falls from the
/// result onto that floor. `terrain` has the obstacles for the load's body near the candidate.
std::optional<Vec3> dropPosition(const Body& carrier, Vec3 carrierAt, Vec3 candidate,
                                 Terrain& terrain);

} // namespace sortcore
