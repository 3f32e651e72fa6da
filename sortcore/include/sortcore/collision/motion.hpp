#pragma once

#include <sortcore/collision/terrain.hpp>
#include <sortcore/collision/walk_limits.hpp>

#include <optional>

// The rule for moving a body through a terrain, one pixel at a time.
namespace sortcore {

/// The position of a body, and whether it stands or is in the air. The caller chooses the speed
/// and the curve of a jump. This class keeps the body out of obstacles and within its walk limits.
///
/// In each frame, call `settle`, then `flyTo` if the body is in the air, then `step` once for each
/// pixel. A direction is one pixel along x or along z. Nothing here allocates.
class Motion {
public:
    Motion(WalkLimits limits, Vec3 position);

    WalkLimits limits() const { return limits_; }
    Vec3 position() const { return position_; }
    /// Returns the free span that the body is in. Its floor is what the body is on or over.
    FreeSpan freeSpan() const { return span_; }
    bool airborne() const { return envelope_.has_value(); }
    /// Returns the limit on the body's height. The body must be in the air.
    JumpEnvelope envelope() const;

    /// Finds the body's place in a terrain that may have changed. The body steps up out of a low
    /// obstacle, and it is in the air if it has no floor under its feet.
    void settle(Terrain& terrain);
    /// Starts a jump. A body that is in the air already keeps the envelope that it has.
    void takeOff();
    /// Moves a body that is in the air to `height`, as far as its free span and its envelope allow.
    /// If it is `falling` and meets the floor, it lands. Returns whether it hit the ceiling.
    bool flyTo(int height, bool falling);

    /// Moves one pixel, and returns false if the way is blocked. A standing body follows the floor
    /// up and down within its step height. It falls off a higher ledge.
    bool step(Vec3 direction, Terrain& terrain);
    /// Moves a standing body that is blocked a little to one side, so that it follows a slanted
    /// wall or clears a corner. Returns false if neither side is better than the other.
    bool slide(Vec3 direction, Terrain& terrain);

private:
    std::optional<FreeSpan> spanAfterStep(Vec3 from, FreeSpan span, Vec3 direction,
                                          Terrain& terrain) const;
    int detourLength(Vec3 direction, Vec3 side, Terrain& terrain) const;

    WalkLimits limits_;
    Vec3 position_;
    FreeSpan span_;
    /// It has a value while the body is in the air.
    std::optional<JumpEnvelope> envelope_;
};

} // namespace sortcore
