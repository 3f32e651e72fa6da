#pragma once

#include "import/imported.hpp"

namespace upstage {

/// A MagicaVoxel file (.vox). Each model, and a scene of several as a whole, gives four props:
/// NAME, NAME-90, NAME-180 and NAME-270.
Imported importVox(const QString& path, const VoxelOptions& options);

} // namespace upstage
