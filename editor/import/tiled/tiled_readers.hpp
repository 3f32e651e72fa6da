#pragma once

#include "import/tiled/tiled_sources.hpp"

/// Each reads one of Tiled's records, notes what it must leave out, and throws FileError.
namespace upstage::tiled {

Map readMap(const Field& root, Sources& sources);
Tileset readTileset(const Field& field, const QString& defaultName, Sources& sources);
MapObject readTemplate(const Field& root, Sources& sources);
/// With what it takes from its template.
MapObject readObject(const Field& field, const FirstGids& gids, Sources& sources);

/// Nothing for an empty cell. `cell` goes into the message if no tileset has the tile.
std::optional<TileUse> tileOf(quint32 gid, const FirstGids& gids, const Field& where,
                              std::optional<Cell> cell = {});

} // namespace upstage::tiled
