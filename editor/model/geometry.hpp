#pragma once

#include <sortcore/geometry.hpp>

#include <QPoint>
#include <QRect>

/// Converts between world coordinates, screen pixels and Qt's geometry types.
namespace upstage {

using sortcore::Placement;
using sortcore::Vec3;

inline QPoint onScreen(Vec3 point) {
    return {point.x, -(point.y + point.z)};
}

/// Returns the point at height `y` that appears at a screen position.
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

/// Returns the screen position of a rectangle that is relative to an unflipped object.
inline QRect placedBy(const QRect& relative, const Placement& object) {
    return toQRect(fromQRect(relative).placed(object));
}

/// Returns the world placement of something that is placed `relative` to an unflipped carrier.
inline Placement placedBy(const Placement& relative, const Placement& carrier) {
    return {carrier.position + mirrored(relative.position, carrier.flipX),
            relative.flipX != carrier.flipX};
}

/// Does the reverse of `placedBy`.
inline Placement relativeTo(const Placement& placed, const Placement& carrier) {
    return {mirrored(placed.position - carrier.position, carrier.flipX),
            placed.flipX != carrier.flipX};
}

/// A rectangle that contains everything that a level can show.
inline constexpr QRect wholeWorld(-3 * sortcore::maxCoordinate, -3 * sortcore::maxCoordinate,
                                  6 * sortcore::maxCoordinate, 6 * sortcore::maxCoordinate);

} // namespace upstage
