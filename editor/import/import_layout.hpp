#pragma once

#include "import/import_record.hpp"

namespace upstage {

/// What was read, with a file chosen for each piece of it.
struct ImportLayout {
    ImportRecord record;
    /// By path.
    std::map<QString, QImage> images;
};

/// The first level, or the set of art, goes to `output`, and all else beside it under names that
/// start as its name does. What `last` has keeps its file. Both paths are resolved.
ImportLayout choosePaths(Imported imported, const QString& source, const QString& output,
                         const ImportRecord& last);

} // namespace upstage
