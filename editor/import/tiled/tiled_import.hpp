#pragma once

#include "import/imported.hpp"

namespace upstage {

/// A map (.tmx, .tmj), a tileset (.tsx, .tsj) or a template (.tx, .tj), or any of them as .json.
Imported importTiled(const QString& path);

} // namespace upstage
