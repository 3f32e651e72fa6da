#include <sortcore/collision/motion.hpp>

#include <algorithm>
#include <cassert>
#include <cstdlib>

namespace sortcore {
namespace {

/// How far a body looks to the side for a way past an obstacle, in pixels. It looks less far in
/// depth, because props are thin there and it would slip past the one that it is heading for.
constexpr int maxDetourAcross = 4;
constexpr int maxDetourInDepth = 2;
constexpr int noDetour = maxDetourAcross + 1;

} // namespace

Motion::Motion(WalkLimits limits, Vec3 position)
    : limits_(limits), position_(position), span_{position.y, openSky} {
    assert(limits.step >= 0 && limits.jump >= 0);
}

JumpEnvelope Motion::envelope() const {
    assert(airborne());
    return *envelope_;
}

void Motion::settle(Terrain& terrain) {
    // A body that fits nowhere stays at its height.
    span_ =
        terrain.freeSpanAt(position_, limits_.step).value_or(FreeSpan{position_.y, position_.y});
    position_.y = std::max(position_.y, span_.floor);
    if (position_.y > span_.floor) {
        takeOff();
    }
}

void Motion::takeOff() {
    if (!airborne()) {
        envelope_ = limits_.envelopeFrom(position_.y);
    }
}

bool Motion::flyTo(int height, bool falling) {
    const int wanted = std::min(height, envelope().maxHeight());
    position_.y = std::clamp(wanted, span_.floor, span_.ceiling);
    const bool hitCeiling = wanted > span_.ceiling;
    if (!hitCeiling && falling && position_.y == span_.floor) {
        envelope_.reset();
    }
    return hitCeiling;
}

bool Motion::step(Vec3 direction, Terrain& terrain) {
    const auto next = spanAfterStep(position_, span_, direction, terrain);
    if (!next || (airborne() && position_.y > envelope_->afterOnePixel().maxHeight())) {
        return false;
    }
    span_ = *next;
    position_ = position_ + direction;
    if (!airborne() && position_.y - span_.floor <= limits_.step) {
        position_.y = span_.floor;
    } else {
        takeOff();
        envelope_ = envelope_->afterOnePixel();
    }
    assert(span_.floor <= position_.y && position_.y <= span_.ceiling);
    return true;
}

bool Motion::slide(Vec3 direction, Terrain& terrain) {
    if (airborne()) {
        return false;
    }
    const Vec3 side{std::abs(direction.z), 0, std::abs(direction.x)};
    const Vec3 otherSide = Vec3{} - side;
    const int detour = detourLength(direction, side, terrain);
    const int otherDetour = detourLength(direction, otherSide, terrain);
    if (detour == otherDetour) {
        return false;
    }
    // Isometric walls run two pixels across for each one in depth.
    for (int left = std::min({detour, otherDetour, direction.z != 0 ? 2 : 1}); left > 0; --left) {
        step(detour < otherDetour ? side : otherSide, terrain);
    }
    step(direction, terrain);
    return true;
}

/// Returns the free span that one step leads to, for a body that is at `from` and in `span`.
std::optional<FreeSpan> Motion::spanAfterStep(Vec3 from, FreeSpan span, Vec3 direction,
                                              Terrain& terrain) const {
    assert(direction.y == 0 && std::abs(direction.x) + std::abs(direction.z) == 1);
    return terrain.freeSpanAt(from + direction, airborne() ? 0 : limits_.step, span.ceiling);
}

/// Returns how many pixels the body must walk to `side`, without falling, until it can go in
/// `direction`. Returns `noDetour` if that is too far or not possible.
int Motion::detourLength(Vec3 direction, Vec3 side, Terrain& terrain) const {
    Vec3 at = position_;
    std::optional<FreeSpan> span = span_;
    for (int pixels = 1; pixels <= (side.z != 0 ? maxDetourInDepth : maxDetourAcross); ++pixels) {
        span = spanAfterStep(at, *span, side, terrain);
        if (!span || at.y - span->floor > limits_.step) {
            break;
        }
        at = {at.x + side.x, span->floor, at.z + side.z};
        if (spanAfterStep(at, *span, direction, terrain)) {
            return pixels;
        }
    }
    return noDetour;
}

} // namespace sortcore
