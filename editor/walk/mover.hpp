#pragma once

#include "model/level.hpp"

#include <sortcore/collision/motion.hpp>

#include <optional>

// Moves one walker, tick by tick.
namespace upstage {

inline constexpr int ticksPerSecond = 60;

/// What a walker tries to do in one tick.
struct Intent {
    /// The direction over the ground. Each number is -1, 0 or 1.
    int x = 0;
    int z = 0;
    bool jump = false;
    /// Whether to walk slowly enough to stop on any pixel.
    bool creep = false;
};

/// Turns intents into movement. It chooses the speed and the curve of a jump, and leaves collision
/// to sortcore::Motion.
class Mover {
public:
    /// One tick looks at most this many pixels ahead over the ground.
    static constexpr int lookAhead = 16;

    Mover(sortcore::Body body, sortcore::WalkLimits limits, View view, Vec3 position);

    const sortcore::Body& body() const { return body_; }
    sortcore::WalkLimits limits() const { return motion_.limits(); }
    Vec3 position() const { return motion_.position(); }
    /// Returns the box around the body at its present position.
    sortcore::Box bounds() const { return body_.boundsAt(position()); }
    bool airborne() const { return motion_.airborne(); }
    /// Returns the height of the surface that the body is on or over.
    int floor() const { return motion_.freeSpan().floor; }
    /// Returns whether an obstacle stopped the body in the last tick.
    bool blocked() const { return blocked_; }

    void tick(const Intent& intent, sortcore::Terrain& terrain);
    /// Runs a tick in which the body is dragged towards a point of the ground.
    void tickTowards(Vec3 target, sortcore::Terrain& terrain);

private:
    /// The parabola of a jump or a fall.
    struct Arc {
        int apex = 0;
        /// The number of ticks since the apex. It is negative while the body rises.
        int age = 0;
        /// Whether the body walked off a ledge. It can then still jump for a moment.
        bool offLedge = false;
    };

    void moveVertically(bool jump, sortcore::Terrain& terrain);
    void startFallIfAirborne(bool offLedge);
    void followArc();
    Vec3 velocityFor(const Intent& intent) const;

    sortcore::Body body_;
    View view_;
    /// The walking speed, in subpixels for each tick.
    int speed_;
    /// The number of ticks from the takeoff of a jump to its apex.
    int riseTicks_;

    sortcore::Motion motion_;
    std::optional<Arc> arc_;
    Vec3 direction_;
    /// The subpixels that the body has yet to move along x and z.
    Vec3 remainder_;
    /// For this many more ticks, a jump that was asked for in the air starts on landing.
    int jumpBuffer_ = 0;
    bool blocked_ = false;
};

} // namespace upstage
