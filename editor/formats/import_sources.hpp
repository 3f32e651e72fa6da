#pragma once

#include "formats/imported.hpp"

/// The files of other programs that can be imported.
namespace upstage {

enum class SourceKind : std::uint8_t { None, Tiled, Ldtk, Aseprite, Vox, Image };

/// By its name's ending and, for ".json", by its keys. Upstage's own files are of no kind.
SourceKind sourceKindOf(const QString& path);

/// Throws FileError.
Imported readSource(const QString& path, const VoxelOptions& voxels = {});

} // namespace upstage
