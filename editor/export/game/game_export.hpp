#pragma once

#include "export/export_target.hpp"

namespace upstage {

/// Describes the target that writes NAME.game.json and its atlas pages.
ExportTarget gameTarget();
ExportTarget compactGameTarget();

} // namespace upstage
