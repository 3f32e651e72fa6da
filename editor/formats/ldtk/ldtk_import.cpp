#include "formats/ldtk/ldtk_import.hpp"

#include "formats/file_error.hpp"

namespace upstage {

Imported importLdtk(const QString& path) {
    throw FileError(path, "not written yet");
}

} // namespace upstage
