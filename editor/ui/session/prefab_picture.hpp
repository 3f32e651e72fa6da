#pragma once

#include "problems/live_level.hpp"

namespace upstage {

/// A prefab as it would be drawn, and its bounds from the prefab's origin.
struct PrefabPicture {
    QImage image;
    QRect bounds;

    static PrefabPicture of(LiveLevel& level, const Prefab& prefab);
};

} // namespace upstage
