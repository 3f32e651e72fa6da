#pragma once

#include "import/ldtk/ldtk_definitions.hpp"

namespace upstage::ldtk {

/// Returns a coloured tile for each IntGrid value of a layer. `layer` has its name and its grid.
std::map<Cell, Tile> readValues(Record& record, const LayerSettings& layer, Project& project);

} // namespace upstage::ldtk
