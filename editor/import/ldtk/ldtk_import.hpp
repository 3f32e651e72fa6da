#pragma once

#include "import/imported.hpp"

namespace upstage {

/// A project (.ldtk), with the levels of all of its worlds.
Imported importLdtk(const QString& path);

} // namespace upstage
