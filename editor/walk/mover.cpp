#include "walk/mover.hpp"

namespace upstage {
namespace {

constexpr int wholePixel = 256;
/// A parabola stays inside a gait's envelope if its apex is no farther off than this much of its
/// height, in 256ths.
constexpr int apexDistance = 179;
/// In ticks: how early before landing, and how late after an edge, a jump still counts.
constexpr int jumpGrace = 6;
/// How far it steps aside to follow a slanted wall or to clear a corner. Less in depth, where
/// props are thin and it would slip past what it is heading for.
constexpr int longestDetour = 4;
constexpr int longestDetourInDepth = 2;
constexpr int dragPace = 3;

int signOf(int value) {
    return std::clamp(value, -1, 1);
}

} // namespace

Mover::Mover(Body body, Gait gait, View view, Vec3 position)
    : body_(std::move(body)), gait_(gait), view_(view),
      pace_(std::clamp(body_.height() * 9, wholePixel, wholePixel * 5 / 2)),
      riseTicks_(std::clamp(gait.jump * apexDistance / pace_, 10, 22)),
      position_(position), gap_{position.y, openSky} {}

void Mover::tick(const Intent& intent, const Terrain& terrain) {
    moveVertically(intent.jump, terrain);
    // The first pixel comes at once, and the two axes keep in step so that a diagonal is even.
    if (const Vec3 heading{intent.x, 0, intent.z}; std::exchange(heading_, heading) != heading) {
        owed_ = {wholePixel - 1, 0, wholePixel - 1};
        blocked_ = false;
    }
    owed_ = owed_ + velocityFor(intent);
    const bool straight = intent.x == 0 || intent.z == 0;
    const auto pay = [&](std::int32_t& owed, Vec3 way) {
        if (owed >= wholePixel) {
            owed -= wholePixel;
            blocked_ = !advance(way, terrain) && !(straight && slide(way, terrain));
        }
    };
    while (owed_.x >= wholePixel || owed_.z >= wholePixel) {
        pay(owed_.x, {intent.x, 0, 0});
        pay(owed_.z, {0, 0, intent.z});
    }
}

void Mover::tickTowards(Vec3 target, const Terrain& terrain) {
    moveVertically(false, terrain);
    for (int pixel = 0; pixel < dragPace; ++pixel) {
        const Vec3 rest = target - position_;
        for (const Vec3 way : {Vec3{signOf(rest.x), 0, 0}, Vec3{0, 0, signOf(rest.z)}}) {
            if (way != Vec3{}) {
                advance(way, terrain);
            }
        }
    }
}

void Mover::moveVertically(bool jump, const Terrain& terrain) {
    gap_ = terrain.gapAt(position_, gait_.step).value_or(Gap{position_.y, position_.y});
    position_.y = std::max(position_.y, gap_.floor);
    if (!flight_ && position_.y > gap_.floor) {
        flight_ = Flight{.takeoff = position_.y, .apex = position_.y};
    }
    jumpWish_ = jump ? jumpGrace : std::max(jumpWish_ - 1, 0);
    if (jumpWish_ > 0 && gait_.jump > 0 &&
        (!flight_ || (flight_->slipped && flight_->age < jumpGrace))) {
        const Flight from = flight_.value_or(Flight{.takeoff = position_.y});
        flight_ = Flight{from.takeoff, from.travelled, from.takeoff + gait_.jump, -riseTicks_};
        jumpWish_ = 0;
    }
    if (flight_) {
        fly();
    }
}

void Mover::fly() {
    Flight& flight = *flight_;
    ++flight.age;
    // What cannot jump must still fall.
    const std::int64_t scale = flight.age > 0 ? std::max(gait_.jump, 16) : gait_.jump;
    const std::int64_t drop = scale * flight.age * flight.age / riseTicks_ / riseTicks_;
    const int wanted =
        std::min(flight.apex - static_cast<int>(drop), highestAfter(flight.travelled));
    position_.y = std::clamp(wanted, gap_.floor, gap_.ceiling);
    if (wanted > gap_.ceiling) {
        flight.apex = gap_.ceiling;
        flight.age = 0;
    } else if (flight.age > 0 && position_.y == gap_.floor) {
        flight_.reset();
    }
}

int Mover::highestAfter(int travelled) const {
    return flight_->takeoff + gait_.jump - Gait::fallPerPixel * std::max(travelled - gait_.jump, 0);
}

Vec3 Mover::velocityFor(const Intent& intent) const {
    // The ground is foreshortened unless it is seen from above. Isometric diagonals are its axes.
    const bool diagonal = intent.x != 0 && intent.z != 0;
    const int pace = intent.creep ? wholePixel / 6 : diagonal ? pace_ * 7 / 8 : pace_;
    Vec3 velocity{pace, 0, pace * 2 / 3};
    if (view_ == View::TopDown) {
        velocity.x = velocity.z = diagonal ? pace * 6 / 7 : pace;
    } else if (view_ == View::Isometric && diagonal) {
        velocity = {pace / 2 * 2, 0, pace / 2};
    }
    velocity = {velocity.x * std::abs(intent.x), 0, velocity.z * std::abs(intent.z)};
    const int sum = velocity.x + velocity.z;
    const int limit = std::max(gait_.jump * apexDistance / riseTicks_, wholePixel / 2);
    return flight_ && sum > limit ? Vec3{velocity.x * limit / sum, 0, velocity.z * limit / sum}
                                  : velocity;
}

/// Where a pixel's move leads for a body at `from`, which is in the gap `over`.
std::optional<Gap> Mover::gapAfter(Vec3 from, Gap over, Vec3 way, const Terrain& terrain) const {
    return terrain.gapAt(from + way, flight_ ? 0 : std::min(gait_.step, over.ceiling - from.y));
}

bool Mover::advance(Vec3 way, const Terrain& terrain) {
    const auto gap = gapAfter(position_, gap_, way, terrain);
    if (!gap || (flight_ && position_.y > highestAfter(flight_->travelled + 1))) {
        return false;
    }
    gap_ = *gap;
    position_ = position_ + way;
    if (flight_) {
        ++flight_->travelled;
    } else if (position_.y - gap_.floor <= gait_.step) {
        position_.y = gap_.floor;
    } else {
        flight_ = Flight{position_.y, 1, position_.y, 0, true};
    }
    return true;
}

bool Mover::slide(Vec3 way, const Terrain& terrain) {
    const Vec3 side{std::abs(way.z), 0, std::abs(way.x)};
    if (flight_) {
        return false;
    }
    const int one = detour(way, side, terrain);
    const int other = detour(way, Vec3{} - side, terrain);
    if (one == other) {
        return false;
    }
    // Isometric walls run two pixels across for each one in depth.
    for (int pixel = std::min({one, other, way.z != 0 ? 2 : 1}); pixel > 0; --pixel) {
        advance(one < other ? side : Vec3{} - side, terrain);
    }
    advance(way, terrain);
    return true;
}

/// The pixels to go to one side, without falling, until the way is free. More than the longest
/// detour if it is not.
int Mover::detour(Vec3 way, Vec3 side, const Terrain& terrain) const {
    Vec3 at = position_;
    std::optional<Gap> gap = gap_;
    for (int pixels = 1; pixels <= (side.z != 0 ? longestDetourInDepth : longestDetour); ++pixels) {
        gap = gapAfter(at, *gap, side, terrain);
        if (!gap || at.y - gap->floor > gait_.step) {
            break;
        }
        at = {at.x + side.x, gap->floor, at.z + side.z};
        if (gapAfter(at, *gap, way, terrain)) {
            return pixels;
        }
    }
    return longestDetour + 1;
}

} // namespace upstage
