#include "formats/vox/vox_import.hpp"

#include "formats/file_error.hpp"

namespace upstage {

Imported importVox(const QString& path, const VoxelOptions&) {
    throw FileError(path, "not written yet");
}

} // namespace upstage
