#pragma once

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string_view>

namespace fuzz {

/// An export and then, after a zero byte, calls of the C API to make.
void tryCalls(std::string_view input);
/// Files as Folder::unpack takes them. The first is a level, a prop set or an import record.
void tryLevel(std::string_view input);
/// Files as Folder::unpack takes them. The first is imported.
void tryImport(std::string_view input);
/// One file of MagicaVoxel or of Aseprite.
void tryBinary(std::string_view input);

/// A broken promise is a finding, as a crash is.
inline void require(bool kept, const char* promise) {
    if (!kept) {
        std::fprintf(stderr, "Broken promise: %s\n", promise);
        std::abort();
    }
}

} // namespace fuzz
