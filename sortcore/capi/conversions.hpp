#pragma once

#include <sortcore.h>
#include <sortcore/geometry.hpp>

namespace sortcore::capi {

inline Vec3 fromC(sortcore_vec3 point) {
    return {point.x, point.y, point.z};
}

inline sortcore_vec3 toC(Vec3 point) {
    return {point.x, point.y, point.z};
}

/// Cut off far outside the world, so that its width and height cannot overflow.
inline Rect fromC(const sortcore_rect& rect) {
    const auto cut = [](std::int64_t edge) {
        constexpr std::int64_t reach = 4 * maxCoordinate;
        return static_cast<std::int32_t>(std::clamp(edge, -reach, reach));
    };
    return {cut(rect.x), cut(rect.y), cut(std::int64_t{rect.x} + rect.width),
            cut(std::int64_t{rect.y} + rect.height)};
}

} // namespace sortcore::capi
