#pragma once

#include <sortcore.h>
#include <sortcore/geometry.hpp>

#include <algorithm>
#include <cstdint>

// Converts between the C structs and the sorter's types.
namespace sortcore::capi {

inline Vec3 fromC(sortcore_vec3 point) {
    return {point.x, point.y, point.z};
}

inline sortcore_vec3 toC(Vec3 point) {
    return {point.x, point.y, point.z};
}

/// Clips the rectangle far outside the world, so that its width and height cannot overflow.
inline Rect fromC(const sortcore_rect& rect) {
    const auto clip = [](std::int64_t edge) {
        constexpr std::int64_t limit = 4 * maxCoordinate;
        return static_cast<std::int32_t>(std::clamp(edge, -limit, limit));
    };
    return {clip(rect.x), clip(rect.y), clip(std::int64_t{rect.x} + rect.width),
            clip(std::int64_t{rect.y} + rect.height)};
}

} // namespace sortcore::capi
