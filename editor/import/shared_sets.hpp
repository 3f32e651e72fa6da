#pragma once

#include "import/import_record.hpp"
#include "model/prop_edits.hpp"

/// The prop sets that all maps of a project share. Each has an import record of its own, which
/// holds the tileset as it was last read from any map.
namespace upstage {

/// Returns whether two sets come from one tileset. They must cut the same images in the same way.
/// They must also have one key, or mostly agree in what their names show.
bool isSameTileset(const PropSet& first, const PropSet& second);

/// Returns the record for a shared set, from the tileset alone.
ImportRecord sharedSetRecord(PropSet tileset, ImportRecord::ArtDigests digests);

/// Returns the record of the set at `path`, if the set is shared. Throws FileError.
std::optional<ImportRecord> readSharedSetRecord(const QString& path);

/// Returns an unused path for a new shared set, in the folder "props" of the project.
QString newSharedSetPath(const QString& projectFolder, const QString& key,
                         const QStringList& taken);

/// Gives each set that has no path yet the path of the project's set for its tileset, or a new one.
/// A set without props stands for the things that are joined from tiles. Throws FileError.
void chooseSharedPaths(std::vector<PropSet>& sets, const QString& projectPath);

/// Returns the tileset with what one map has just read of it. Other maps may use the rest.
PropSet withLatest(PropSet tileset, const PropSet& fresh);

/// Gives renamed props the names that the import knows. Returns the way back.
PropRenames useImportNames(PropSet& set);
void restoreNames(PropSet& set, const PropRenames& renames);

} // namespace upstage
