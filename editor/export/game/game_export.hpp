#pragma once

#include "export/baked_order.hpp"
#include "export/export.hpp"

namespace upstage {

inline constexpr const char* gameSignature = R"("upstage-game")";

/// NAME.game.json and its atlas pages.
void exportForGame(LevelScene& scene, const BakedOrder& order, Export& result);

} // namespace upstage
