#pragma once

#include "import/import_format.hpp"

/// These functions recognise and read a source: a file of an import format, or a plain image.
namespace upstage {

/// Returns the format of a file, by its ending or, for ".json", by its keys. An indirect file has
/// the format of its program. Returns null for an image, an Upstage file or an unknown file.
const ImportFormat* importFormatOf(const QString& path);

/// Returns whether the file belongs to an import format or is an image.
bool isSourceFile(const QString& path);

/// Returns the file to import for `path`. That is `path` itself, unless it is an image that a JSON
/// file of the same name describes.
QString sourceFor(const QString& path);

/// Returns whether `path` is a folder, or a file that lists maps, such as a Tiled world.
bool listsMaps(const QString& path);

/// Returns the maps in such a folder or file. For any other path, it returns the file to import.
/// Throws FileError.
QStringList sourcesIn(const QString& path);

/// Reads a source. Throws FileError.
Imported readSource(const QString& path, const VoxelOptions& voxels = {});

} // namespace upstage
