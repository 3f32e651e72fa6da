#include "walk/mover.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace upstage {
namespace {

/// Speeds are in subpixels, so that they can be fractions and still be integers.
constexpr int subpixelsPerPixel = 256;
/// A parabola stays inside the jump envelope if its apex is at most this many subpixels from the
/// takeoff for each pixel of its height.
constexpr int apexDistance = 179;
/// A jump still counts this many ticks before a landing, or after walking off a ledge.
constexpr int jumpGraceTicks = 6;
/// The speed of a body that is dragged, in pixels for each tick.
constexpr int dragSpeed = 3;

int signOf(int value) {
    return std::clamp(value, -1, 1);
}

} // namespace

Mover::Mover(sortcore::Body body, sortcore::WalkLimits limits, View view, Vec3 position)
    : body_(std::move(body)), view_(view),
      speed_(std::clamp(body_.height() * 9, subpixelsPerPixel, subpixelsPerPixel * 5 / 2)),
      riseTicks_(std::clamp(limits.jump * apexDistance / speed_, 10, 22)),
      motion_(limits, position) {}

void Mover::tick(const Intent& intent, sortcore::Terrain& terrain) {
    Q_ASSERT(std::abs(intent.x) <= 1 && std::abs(intent.z) <= 1);
    moveVertically(intent.jump, terrain);
    // The first pixel comes at once, and the two axes keep in step so that a diagonal is even.
    if (const Vec3 direction{intent.x, 0, intent.z};
        std::exchange(direction_, direction) != direction) {
        remainder_ = {subpixelsPerPixel - 1, 0, subpixelsPerPixel - 1};
        blocked_ = false;
    }
    remainder_ = remainder_ + velocityFor(intent);
    const bool straight = intent.x == 0 || intent.z == 0;
    const auto stepIfDue = [&](std::int32_t& remainder, Vec3 direction) {
        if (remainder >= subpixelsPerPixel) {
            remainder -= subpixelsPerPixel;
            blocked_ = !motion_.step(direction, terrain) &&
                       !(straight && motion_.slide(direction, terrain));
        }
    };
    while (remainder_.x >= subpixelsPerPixel || remainder_.z >= subpixelsPerPixel) {
        stepIfDue(remainder_.x, {intent.x, 0, 0});
        stepIfDue(remainder_.z, {0, 0, intent.z});
    }
    startFallIfAirborne(true);
}

void Mover::tickTowards(Vec3 target, sortcore::Terrain& terrain) {
    moveVertically(false, terrain);
    for (int pixel = 0; pixel < dragSpeed; ++pixel) {
        const Vec3 rest = target - position();
        for (const Vec3 direction : {Vec3{signOf(rest.x), 0, 0}, Vec3{0, 0, signOf(rest.z)}}) {
            if (direction != Vec3{}) {
                motion_.step(direction, terrain);
            }
        }
    }
    startFallIfAirborne(true);
}

void Mover::moveVertically(bool jump, sortcore::Terrain& terrain) {
    Q_ASSERT(arc_.has_value() == airborne());
    motion_.settle(terrain);
    startFallIfAirborne(false);
    jumpBuffer_ = jump ? jumpGraceTicks : std::max(jumpBuffer_ - 1, 0);
    if (jumpBuffer_ > 0 && limits().jump > 0 &&
        (!arc_ || (arc_->offLedge && arc_->age < jumpGraceTicks))) {
        motion_.takeOff();
        arc_ = Arc{motion_.envelope().apex, -riseTicks_};
        jumpBuffer_ = 0;
    }
    if (arc_) {
        followArc();
    }
}

/// Gives an arc to a body that has just lost its floor.
void Mover::startFallIfAirborne(bool offLedge) {
    if (airborne() && !arc_) {
        arc_ = Arc{position().y, 0, offLedge};
    }
}

void Mover::followArc() {
    ++arc_->age;
    const bool falling = arc_->age > 0;
    // A body that cannot jump must still fall.
    const std::int64_t scale = falling ? std::max(limits().jump, 16) : limits().jump;
    const std::int64_t drop = scale * arc_->age * arc_->age / riseTicks_ / riseTicks_;
    if (motion_.flyTo(arc_->apex - static_cast<int>(drop), falling)) {
        // The body hit the ceiling, and falls from there.
        arc_->apex = position().y;
        arc_->age = 0;
    } else if (!airborne()) {
        arc_.reset();
    }
}

Vec3 Mover::velocityFor(const Intent& intent) const {
    // The ground is foreshortened unless it is seen from above. In an isometric view, the diagonals
    // follow the axes of the ground.
    const bool diagonal = intent.x != 0 && intent.z != 0;
    const int speed = intent.creep ? subpixelsPerPixel / 6 : diagonal ? speed_ * 7 / 8 : speed_;
    Vec3 velocity{speed, 0, speed * 2 / 3};
    if (view_ == View::TopDown) {
        velocity.x = velocity.z = diagonal ? speed * 6 / 7 : speed;
    } else if (view_ == View::Isometric && diagonal) {
        velocity = {speed / 2 * 2, 0, speed / 2};
    }
    velocity = {velocity.x * std::abs(intent.x), 0, velocity.z * std::abs(intent.z)};
    // In the air, the speed is limited so that the arc stays inside the jump envelope.
    const int sum = velocity.x + velocity.z;
    const int maxSum = std::max(limits().jump * apexDistance / riseTicks_, subpixelsPerPixel / 2);
    return airborne() && sum > maxSum
               ? Vec3{velocity.x * maxSum / sum, 0, velocity.z * maxSum / sum}
               : velocity;
}

} // namespace upstage
