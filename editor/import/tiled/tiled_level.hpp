#pragma once

#include "import/imported.hpp"
#include "import/tiled/tiled_document.hpp"

namespace upstage::tiled {

/// Adds the level that looks like the map to `result`, with its prop sets and notes.
void convertMap(const Map& map, Imported& result);

} // namespace upstage::tiled
