#pragma once

#include "formats/imported.hpp"

namespace upstage {

/// The JSON file of a sprite sheet.
Imported importAseprite(const QString& path);

} // namespace upstage
