#pragma once

#include "import/imported.hpp"

namespace upstage::tiled {

/// Returns the maps of a .world file, or the folders of a .tiled-project. Throws FileError.
QStringList readMapList(const QString& path);

/// Returns the properties "world", "worldX" and "worldY" of a map, if a .world file in its folder
/// or in one of the two above lists it.
Json::Members placeInWorld(const QString& map, Imported& imported);

} // namespace upstage::tiled
