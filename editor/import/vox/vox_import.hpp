#pragma once

#include "import/import_format.hpp"

namespace upstage {

/// Reads a MagicaVoxel file. Each model becomes four props: NAME, NAME-90, NAME-180 and NAME-270.
/// So does a scene of several models as a whole. Throws FileError.
Imported importVox(const QString& path, const VoxelOptions& options);

/// Describes MagicaVoxel files (.vox).
ImportFormat voxFormat();

} // namespace upstage
