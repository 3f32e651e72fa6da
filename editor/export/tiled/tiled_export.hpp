#pragma once

#include "export/baked_order.hpp"
#include "export/export.hpp"

namespace upstage {

/// It is in a comment, which Tiled drops when it saves. So a map that was edited there is safe.
inline constexpr const char* tiledSignature = "Exported by Upstage. The next export replaces it.";

/// NAME.tmx and the images of its tilesets.
void exportForTiled(LevelScene& scene, const BakedOrder& order, Export& result);

} // namespace upstage
