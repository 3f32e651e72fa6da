#pragma once

#include "formats/imported.hpp"

namespace upstage {

/// A MagicaVoxel file (.vox).
Imported importVox(const QString& path, const VoxelOptions& options);

} // namespace upstage
