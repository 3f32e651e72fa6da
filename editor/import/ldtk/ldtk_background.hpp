#pragma once

#include "import/ldtk/ldtk_definitions.hpp"

namespace upstage::ldtk {

/// Returns a locked layer with the level's background colour and image.
Layer readBackground(Record& level, QSize size, ArtStore& art);

} // namespace upstage::ldtk
