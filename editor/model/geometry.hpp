#pragma once

#include <sortcore/geometry.hpp>

#include <QPoint>
#include <QRect>

namespace upstage {

using sortcore::Placement;
using sortcore::Vec3;

inline QPoint onScreen(Vec3 point) {
    return {point.x, -(point.y + point.z)};
}

/// The point at height `y` that appears at a screen position.
inline Vec3 atHeight(QPoint screen, int y = 0) {
    return {screen.x(), y, -screen.y() - y};
}

inline Vec3 withinWorld(Vec3 point) {
    const auto limited = [](int v) {
        return std::clamp(v, -sortcore::maxCoordinate, sortcore::maxCoordinate);
    };
    return {limited(point.x), limited(point.y), limited(point.z)};
}

inline QRect toQRect(const sortcore::Rect& rect) {
    return {rect.left, rect.top, rect.width(), rect.height()};
}

inline sortcore::Rect fromQRect(const QRect& rect) {
    return {rect.x(), rect.y(), rect.x() + rect.width(), rect.y() + rect.height()};
}

/// Contains everything that a level can show.
inline constexpr QRect wholeWorld(-3 * sortcore::maxCoordinate, -3 * sortcore::maxCoordinate,
                                  6 * sortcore::maxCoordinate, 6 * sortcore::maxCoordinate);

} // namespace upstage
