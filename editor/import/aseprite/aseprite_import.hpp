#pragma once

#include "import/imported.hpp"

namespace upstage {

/// The JSON file of a sprite sheet. Each sprite on it gives a prop.
Imported importAseprite(const QString& path);

} // namespace upstage
