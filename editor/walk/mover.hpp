#pragma once

#include "collision/terrain.hpp"

namespace upstage {

inline constexpr int ticksPerSecond = 60;

/// What a walker tries to do for one tick.
struct Intent {
    /// Each is -1, 0 or 1.
    int x = 0;
    int z = 0;
    bool jump = false;
    /// Slowly enough to stop on any pixel.
    bool creep = false;
};

/// Walks, jumps and falls, one pixel at a time and within its gait.
class Mover {
public:
    /// A tick looks no farther than this over the ground.
    static constexpr int range = 16;

    Mover(Body body, Gait gait, View view, Vec3 position);

    const Body& body() const { return body_; }
    Gait gait() const { return gait_; }
    Vec3 position() const { return position_; }
    bool airborne() const { return flight_.has_value(); }
    /// The height of what it is on or over.
    int floor() const { return gap_.floor; }
    /// Whether something stopped it in the last tick.
    bool blocked() const { return blocked_; }

    void tick(const Intent& intent, const Terrain& terrain);
    /// A tick in which it is dragged towards a point of the ground.
    void tickTowards(Vec3 target, const Terrain& terrain);

private:
    struct Flight {
        /// The height at which it left the ground, and the pixels that it has gone sideways since.
        int takeoff = 0;
        int travelled = 0;
        int apex = 0;
        /// In ticks since the apex.
        int age = 0;
        /// It walked off an edge, and for a moment can still jump.
        bool slipped = false;
    };

    void moveVertically(bool jump, const Terrain& terrain);
    void fly();
    int highestAfter(int travelled) const;
    Vec3 velocityFor(const Intent& intent) const;
    std::optional<Gap> gapAfter(Vec3 from, Gap over, Vec3 way, const Terrain& terrain) const;
    bool advance(Vec3 way, const Terrain& terrain);
    bool slide(Vec3 way, const Terrain& terrain);
    int detour(Vec3 way, Vec3 side, const Terrain& terrain) const;

    Body body_;
    Gait gait_;
    View view_;
    /// In 256ths of a pixel for each tick.
    int pace_;
    int riseTicks_;

    Vec3 position_;
    Gap gap_;
    std::optional<Flight> flight_;
    Vec3 heading_;
    /// The 256ths of a pixel that it has yet to go.
    Vec3 owed_;
    /// For how many more ticks a jump that was asked for in the air is remembered.
    int jumpWish_ = 0;
    bool blocked_ = false;
};

} // namespace upstage
