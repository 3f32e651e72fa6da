#pragma once

#include "export/export_target.hpp"

namespace upstage {

/// Describes the target that writes NAME.html: one page that holds a level and plays it.
ExportTarget webTarget();

/// Returns where the page's script is installed. A build without Emscripten lacks it.
QString webPlayerPath();

} // namespace upstage
