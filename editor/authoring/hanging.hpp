#pragma once

#include "scene/draw_item.hpp"

#include <optional>
#include <vector>

/// Puts a sign on a wall, or a vase on a table, without moving it on screen. Each list holds the
/// sprites of all parts.
namespace upstage {

/// Returns the point that is higher by `lift` and at the same place on screen.
inline Vec3 slidUp(Vec3 point, int lift) {
    return withinWorld(point + Vec3{0, lift, -lift});
}

/// Whether the lowest row of a thing lies mostly over the solid art of others. It then
/// cannot be standing on the ground in front of them.
bool restsOn(const std::vector<DrawItem>& thing, const std::vector<DrawItem>& others);

/// Returns the least lift at which a thing is clear in front of its supports, or on top of them.
std::optional<int> liftOnto(const std::vector<DrawItem>& thing,
                            const std::vector<DrawItem>& supports);

} // namespace upstage
