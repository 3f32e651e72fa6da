#pragma once

#include "import/ldtk/ldtk_definitions.hpp"

namespace upstage::ldtk {

/// Fills `layer` from a Tiles, AutoLayer or IntGrid layer that is moved by `offset`.
void readTiles(Record& record, QPoint offset, Project& project, Layer& layer);

} // namespace upstage::ldtk
