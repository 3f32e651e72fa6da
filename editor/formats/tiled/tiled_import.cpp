#include "formats/tiled/tiled_import.hpp"

#include "formats/file_error.hpp"

namespace upstage {

Imported importTiled(const QString& path) {
    throw FileError(path, "not written yet");
}

} // namespace upstage
