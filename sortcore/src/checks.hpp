#pragma once

#include <sortcore/geometry.hpp>

#include <stdexcept>

namespace sortcore::detail {

inline void require(bool condition, const char* complaint) {
    if (!condition) {
        throw std::invalid_argument(complaint);
    }
}

inline bool within(Vec3 point, std::int32_t limit) {
    return std::max({point.x, point.y, point.z}) <= limit &&
           std::min({point.x, point.y, point.z}) >= -limit;
}

inline bool within(Vec2 point, std::int32_t limit) {
    return within(Vec3{point.x, point.y, 0}, limit);
}

} // namespace sortcore::detail
