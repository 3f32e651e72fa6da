#include "formats/aseprite/aseprite_import.hpp"

#include "formats/file_error.hpp"

namespace upstage {

Imported importAseprite(const QString& path) {
    throw FileError(path, "not written yet");
}

} // namespace upstage
