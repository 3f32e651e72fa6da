#pragma once

#include "class_binding.hpp"
#include "followed_nodes.hpp"
#include "level_sprites.hpp"

#include <algorithm>
#include <memory>

namespace upstage::godot {

/// The one native class. The add-on's scripts use it, and games use those.
struct World {
    static constexpr const char* className = "UpstageWorld";

    std::unique_ptr<sortcore_world, decltype(&sortcore_destroy)> owned{sortcore_create(),
                                                                       sortcore_destroy};
    sortcore_world* sorter = owned.get();
    FollowedNodes nodes{sorter};
    LevelSprites sprites;
};

/// Adds the methods that call the C API, one for one. One that fails returns false or nothing.
void addSorterMethods(ClassBinding<World>& binding);
/// Adds the methods that follow nodes and draw.
void addCanvasMethods(ClassBinding<World>& binding);

/// Returns the nearest number that the C API takes. It refuses what is too large.
inline std::int32_t narrowed(std::int64_t number) {
    return static_cast<std::int32_t>(std::clamp<std::int64_t>(number, INT32_MIN, INT32_MAX));
}

} // namespace upstage::godot
