#include <sortcore/scrolling.hpp>

#include <utility>

namespace sortcore {
namespace {

std::int64_t roundedDown(std::int64_t value, std::int64_t divisor) {
    return value / divisor - (value % divisor < 0 ? 1 : 0);
}

std::int32_t shiftAlong(std::int32_t parallax, std::int64_t fromOrigin) {
    constexpr std::int64_t limit = std::int64_t{2} * maxCoordinate;
    const std::int64_t shift =
        roundedDown(fromOrigin * (parallaxUnit - parallax) + parallaxUnit / 2, parallaxUnit);
    return static_cast<std::int32_t>(std::clamp(shift, -limit, limit));
}

/// Returns the first copy and the one after the last. A copy shows if it is moved by more than
/// `least` and less than `most`.
std::pair<std::int32_t, std::int32_t> copiesAlong(std::int32_t repeat, std::int64_t least,
                                                  std::int64_t most) {
    if (repeat == 0) {
        return {0, 1};
    }
    const std::int64_t first = roundedDown(least, repeat) + 1;
    const std::int64_t end = std::min(roundedDown(most - 1, repeat) + 1, first + maxCopies);
    return {static_cast<std::int32_t>(first), static_cast<std::int32_t>(end)};
}

} // namespace

Vec2 Scrolling::shiftAt(Vec2 camera) const {
    return {shiftAlong(parallax.x, std::int64_t{camera.x} - origin.x),
            shiftAlong(parallax.y, std::int64_t{camera.y} - origin.y)};
}

Rect Scrolling::copiesIn(const Rect& view, Vec2 shift) const {
    const Rect seen = view.placed({-shift.x, -shift.y}, false);
    const auto [left, right] = copiesAlong(repeat.x, std::int64_t{seen.left} - art.right,
                                           std::int64_t{seen.right} - art.left);
    const auto [top, bottom] = copiesAlong(repeat.y, std::int64_t{seen.top} - art.bottom,
                                           std::int64_t{seen.bottom} - art.top);
    return {left, top, right, bottom};
}

} // namespace sortcore
