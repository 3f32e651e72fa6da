#pragma once

#include "import/import_format.hpp"

namespace upstage {

/// Describes the maps (.tmx, .tmj), tilesets (.tsx, .tsj) and templates (.tx, .tj) of Tiled. Each
/// may also end in ".json".
ImportFormat tiledFormat();

} // namespace upstage
