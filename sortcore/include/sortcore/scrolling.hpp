#pragma once

#include <sortcore/geometry.hpp>

#include <cmath>
#include <optional>

/// This file has the rule by which layers move and repeat under a camera.
namespace sortcore {

/// A scroll factor of 1, in the whole numbers that Scrolling uses.
inline constexpr std::int32_t parallaxUnit = 10'000;
/// No scroll factor is farther from zero.
inline constexpr double maxParallax = 100;
/// A layer is drawn at most this often along each axis.
inline constexpr std::int32_t maxCopies = 256;

inline Vec2 parallaxOf(double x, double y) {
    return {static_cast<std::int32_t>(std::lround(x * parallaxUnit)),
            static_cast<std::int32_t>(std::lround(y * parallaxUnit))};
}

struct Scrolling {
    Vec2 parallax{parallaxUnit, parallaxUnit};
    /// The centre of the camera at which the layer is drawn where it is stored.
    Vec2 origin{};
    /// The distance from one copy of the layer to the next. With 0, there is only one.
    Vec2 repeat{};
    /// The bounds of the layer's art. Only a layer that repeats needs them.
    Rect art{};

    bool hasParallax() const { return parallax != Vec2{parallaxUnit, parallaxUnit}; }
    bool movesLike(const Scrolling& other) const {
        return parallax == other.parallax && repeat == other.repeat &&
               (!hasParallax() || origin == other.origin);
    }
    /// Returns how far the layer is moved on screen when the camera has this centre.
    Vec2 shiftAt(Vec2 camera) const;
    /// Returns the columns and rows of the copies that reach into `view`, once the layer is moved
    /// by `shift`.
    Rect copiesIn(const Rect& view, Vec2 shift) const;
};

/// Adjacent layers that move alike are drawn in one pass for each of their copies.
struct ScrollPass {
    std::int32_t firstLayer = 0;
    std::int32_t endLayer = 0;
    Vec2 shift{};

    bool has(std::int32_t layer) const { return layer >= firstLayer && layer < endLayer; }
    /// Returns the part of the stored layers that shows in `view`.
    Rect sourceOf(const Rect& view) const { return view.placed({-shift.x, -shift.y}, false); }
    Placement moved(const Placement& stored) const {
        return {stored.position + Vec3{shift.x, 0, -shift.y}, stored.flipX};
    }
    Rect moved(const Rect& stored) const { return stored.placed(shift, false); }
};

/// Calls `visit` with each pass that draws the layers from `first` up to `end`, which sort
/// together. Without a camera there is one pass, which moves nothing.
template <typename ScrollingOf, typename Visit>
void forEachPass(std::int32_t first, std::int32_t end, std::optional<Vec2> camera, const Rect& view,
                 ScrollingOf scrollingOf, Visit visit) {
    if (!camera) {
        visit(ScrollPass{first, end});
        return;
    }
    for (std::int32_t next = first; first < end; first = next) {
        Scrolling run = scrollingOf(first);
        for (++next; next < end && run.movesLike(scrollingOf(next)); ++next) {
            run.art = run.art.united(scrollingOf(next).art);
        }
        const Vec2 shift = run.shiftAt(*camera);
        const Rect copies = run.copiesIn(view, shift);
        for (std::int32_t row = copies.top; row < copies.bottom; ++row) {
            for (std::int32_t column = copies.left; column < copies.right; ++column) {
                visit(ScrollPass{
                    first, next, {shift.x + column * run.repeat.x, shift.y + row * run.repeat.y}});
            }
        }
    }
}

} // namespace sortcore
