#pragma once

#include "export/export_target.hpp"

namespace upstage {

/// Describes the target that writes NAME.tmx and the images of its tilesets.
ExportTarget tiledTarget();

} // namespace upstage
