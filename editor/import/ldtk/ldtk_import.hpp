#pragma once

#include "import/import_format.hpp"

namespace upstage {

/// Describes LDtk projects (.ldtk). The levels of all worlds are imported.
ImportFormat ldtkFormat();

} // namespace upstage
