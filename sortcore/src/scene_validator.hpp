#pragma once

#include "scene_state.hpp"

namespace sortcore::detail {

/// Implements Scene::validate. Each part of the scene checks its own lists. This function also
/// checks that the parts agree with each other, and with Boost's strongly connected components.
void validateScene(SceneState& scene);

} // namespace sortcore::detail
