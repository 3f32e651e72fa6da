#pragma once

#include "formats/field.hpp"
#include "import/tiled/tiled_document.hpp"

namespace upstage::tiled {

/// Reads a tileset's Wang sets, and the terrains that came before them. Returns false if it had to
/// leave out a Wang set of Tiled 1.1 to 1.4. Throws FileError.
bool readTerrains(Record& tileset, Tileset& set);

} // namespace upstage::tiled
