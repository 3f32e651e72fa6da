#pragma once

#include "import/import_record.hpp"

namespace upstage {

/// The result of reading a source, with a path chosen for each level, prop set and image.
struct ImportLayout {
    ImportRecord record;
    /// The images that the reader made, by path.
    std::map<QString, QImage> images;
};

/// Chooses the paths. The first level, or the prop set of art, goes to `output`. Everything else
/// goes beside it, with a name that starts with its stem. Whatever is in `last` keeps its path.
/// With a `project`, new sets are those that it shares. `source` is the path as it was given, and
/// the images are reached through the same links. `output` must be a resolved path. Throws
/// FileError.
ImportLayout choosePaths(Imported imported, const QString& source, const QString& output,
                         const ImportRecord& last, const QString& project = {});

/// Returns `name` without the characters that some system forbids in a file's name.
QString safeFileName(QString name);

} // namespace upstage
