#pragma once

#include "import/import_format.hpp"

namespace upstage {

/// Describes the JSON files of Aseprite's sprite sheets. Each sprite on a sheet becomes a prop.
ImportFormat asepriteFormat();

} // namespace upstage
