#pragma once

#include "import/tiled/tiled_sources.hpp"

/// Each of these functions reads one of Tiled's records and notes what it leaves out. They throw
/// FileError.
namespace upstage::tiled {

Map readMap(const Field& root, Sources& sources);
Tileset readTileset(const Field& field, const QString& defaultName, Sources& sources);
MapObject readTemplate(const Field& root, Sources& sources);
/// Reads an object, with the values that it inherits from its template.
MapObject readObject(const Field& field, const FirstGids& gids, Sources& sources);

/// Returns the tile of a global id, or nothing for an empty cell. If no tileset has the tile, the
/// error names `cell`.
std::optional<TileUse> tileOf(quint32 gid, const FirstGids& gids, const Field& where,
                              std::optional<Cell> cell = {});

} // namespace upstage::tiled
