#pragma once

#include <sortcore/geometry.hpp>

#include <algorithm>
#include <cstdint>
#include <stdexcept>
#include <string>

/// This file checks the arguments of callers and the invariants of the sorter.
namespace sortcore::detail {

inline void require(bool condition, const char* message) {
    if (!condition) {
        throw std::invalid_argument(message);
    }
}

/// Throws std::logic_error unless `holds` is true. The validators use it, in every build.
inline void checkInvariant(bool holds, const char* invariant) {
    if (!holds) {
        throw std::logic_error(std::string("broken invariant: ") + invariant);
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
