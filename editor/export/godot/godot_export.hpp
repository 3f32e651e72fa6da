#pragma once

#include "export/export_target.hpp"

namespace upstage {

/// Describes the target that writes a compact game export into a Godot project, with the add-on.
ExportTarget godotTarget();

} // namespace upstage
