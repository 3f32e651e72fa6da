#pragma once

#include "import/imported.hpp"

/// The files of other programs that can be imported.
namespace upstage {

/// An `Indirect` file cannot be imported itself, and reading it says what to import instead.
enum class SourceKind : std::uint8_t { None, Tiled, Ldtk, Aseprite, Vox, Image, Indirect };

/// By its name's ending and, for ".json", by its keys. Upstage's own files are of no kind.
SourceKind sourceKindOf(const QString& path);

/// The file that stands for `path`: itself, or for an image, the Aseprite data of its name beside
/// it.
QString sourceFor(const QString& path);

/// Throws FileError.
Imported readSource(const QString& path, const VoxelOptions& voxels = {});

} // namespace upstage
