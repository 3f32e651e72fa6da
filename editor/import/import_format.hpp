#pragma once

#include "import/imported.hpp"
#include "model/json.hpp"

#include <QStringList>

namespace upstage {

/// Describes the files of one other program, and says how to read them. To add a format, give it a
/// folder with a function that returns this, and add that to the table in importers.cpp.
struct ImportFormat {
    enum class Contents : std::uint8_t { Maps, Art, MapsOrArt };

    /// The name of the program, for help texts and messages.
    QString program;
    /// The name of the format's filter in a file dialog.
    QString filterName;
    /// The file endings that the filter shows. Each but ".json" is enough to recognise a file.
    QStringList endings;
    /// Returns whether a ".json" file with these top-level keys has this format. It may be null.
    bool (*recognisesJson)(const Json::Members& root) = nullptr;
    /// Whether its JSON file describes the image of the same name, and is imported in its place.
    bool describesImage = false;

    /// The endings of the program's files that cannot be imported themselves.
    QStringList indirectEndings;
    /// The error for such a file. It says what to import instead.
    QString indirectAdvice;

    Contents contents = Contents::MapsOrArt;
    /// Whether `read` uses its options. The editor then asks for them before it reads the file, so
    /// such a format must hold art.
    bool takesVoxelOptions = false;
    /// The endings of the files that are always maps. A search of a folder finds these.
    QStringList mapEndings;
    /// The endings of the files that list maps, and a function that returns the maps or the folders
    /// in such a file. It throws FileError.
    QStringList listEndings;
    QStringList (*readList)(const QString& path) = nullptr;

    /// Reads the file at a resolved path. Throws FileError.
    Imported (*read)(const QString& path, const VoxelOptions& options) = nullptr;
};

} // namespace upstage
