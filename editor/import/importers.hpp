#pragma once

#include "import/import_format.hpp"

#include <vector>

/// This file has the table of import formats, and the texts that are made from it.
namespace upstage {

/// Returns all formats, in the order in which the user sees them.
const std::vector<ImportFormat>& importFormats();

/// Returns the names of their programs, such as "Tiled, LDtk or Aseprite".
QString importProgramNames();
/// Returns the patterns of all formats for a file dialog, such as "*.tmx *.ldtk *.json".
QString importFilePatterns();
/// Returns a file dialog's filter for each format, such as "LDtk (*.ldtk)".
QStringList importFileFilters();

} // namespace upstage
