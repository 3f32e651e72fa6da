#pragma once

#include <algorithm>
#include <cstdint>

/// This file defines points, rectangles and boxes. All coordinates are whole pixels and name pixel
/// corners. x runs right, y up from the ground and z away from the viewer. The point (x, y, z)
/// appears on screen at (x, -(y + z)).
namespace sortcore {

/// No position or offset may be farther from zero, so that sums of them fit in 32 bits.
inline constexpr std::int32_t maxCoordinate = 100'000'000;
/// The limit for the width and depth of a shape, the size of a mask, and any offset inside a look.
inline constexpr std::int32_t maxExtent = 32'767;
/// Art, and a box such as the card over it, may be wider, as a backdrop is.
inline constexpr std::int32_t maxArtSide = 65'535;
/// The greatest height of a shape.
inline constexpr std::int32_t maxHeight = 65'535;

struct Vec2 {
    std::int32_t x = 0;
    std::int32_t y = 0;

    friend bool operator==(Vec2, Vec2) = default;
};

struct Vec3 {
    std::int32_t x = 0;
    std::int32_t y = 0;
    std::int32_t z = 0;

    friend bool operator==(Vec3, Vec3) = default;
    friend Vec3 operator+(Vec3 a, Vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
    friend Vec3 operator-(Vec3 a, Vec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
};

/// Returns where a point appears on screen. Screen y points down.
inline Vec2 project(Vec3 point) {
    return {point.x, -(point.y + point.z)};
}

inline Vec3 mirrored(Vec3 offset, bool flipX) {
    return {flipX ? -offset.x : offset.x, offset.y, offset.z};
}

/// The position of an object and the way that it faces.
struct Placement {
    Vec3 position;
    /// Mirrors art and shape about the object's x, so the column [0, 1) becomes [-1, 0).
    bool flipX = false;

    friend bool operator==(const Placement&, const Placement&) = default;
};

/// A screen rectangle that excludes its right and bottom edges.
struct Rect {
    std::int32_t left = 0;
    std::int32_t top = 0;
    std::int32_t right = 0;
    std::int32_t bottom = 0;

    friend bool operator==(const Rect&, const Rect&) = default;

    std::int32_t width() const { return right - left; }
    std::int32_t height() const { return bottom - top; }
    bool empty() const { return left >= right || top >= bottom; }
    bool contains(Vec2 p) const { return p.x >= left && p.x < right && p.y >= top && p.y < bottom; }
    bool overlaps(const Rect& other) const { return !intersected(other).empty(); }

    Rect intersected(const Rect& other) const {
        return {std::max(left, other.left), std::max(top, other.top), std::min(right, other.right),
                std::min(bottom, other.bottom)};
    }

    Rect united(const Rect& other) const {
        if (empty() || other.empty()) {
            return empty() ? other : *this;
        }
        return {std::min(left, other.left), std::min(top, other.top), std::max(right, other.right),
                std::max(bottom, other.bottom)};
    }

    /// Mirrors about x = 0 if asked to, then moves by `offset`.
    Rect placed(Vec2 offset, bool flipX) const {
        // A product is quicker here than a branch, which is mispredicted.
        const auto flips = static_cast<std::int32_t>(flipX);
        const std::int32_t x = offset.x - flips * left - flips * right;
        return {x + left, offset.y + top, x + right, offset.y + bottom};
    }

    /// Converts a rectangle that is relative to an unflipped object to screen coordinates.
    Rect placed(const Placement& object) const {
        return placed(project(object.position), object.flipX);
    }
};

/// A rectangle that contains all art of any scene.
inline constexpr Rect everywhere{-4 * maxCoordinate, -4 * maxCoordinate, 4 * maxCoordinate,
                                 4 * maxCoordinate};

struct Box {
    Vec3 min;
    Vec3 max;

    friend bool operator==(const Box&, const Box&) = default;
};

} // namespace sortcore
