#pragma once

#include "import/imported.hpp"
#include "import/tiled/tiled_document.hpp"

namespace upstage::tiled {

/// Converts the map to a level that looks the same, and adds it to `result` with its prop sets and
/// notes.
void convertMap(const Map& map, Imported& result);

} // namespace upstage::tiled
