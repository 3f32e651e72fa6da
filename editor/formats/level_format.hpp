#pragma once

#include "formats/field.hpp"
#include "model/level.hpp"

/// Reads and writes NAME.level.json. docs/formats.md describes the format.
namespace upstage {

inline constexpr const char* levelFormat = "upstage-level";
inline constexpr int levelVersion = 1;
/// The ending of the record that an import writes beside a level.
inline constexpr QStringView recordEnding = u".import.json";

inline constexpr auto sortWords = std::to_array({"graph", "point", "fixed"});
inline constexpr auto viewWords = std::to_array({"headOn", "oblique", "isometric", "topDown"});
using sortcore::gridWords;
using sortcore::tileOrderWords;
inline constexpr auto markerWords =
    std::to_array({"point", "rectangle", "ellipse", "polygon", "polyline"});
inline constexpr auto glitchWords =
    std::to_array({"cycle", "unsortable", "pop", "misfit", "ySort", "looseTiles", "rug"});

/// Returns a level whose prop sets have only their keys and paths. Throws FileError.
Level readLevel(const Field& root);

/// Paths are made relative to `folder`. `setPaths` has the file of each of the level's prop sets.
Json writeLevel(const Level& level, const QDir& folder, const QStringList& setPaths);

/// These read and write the values that projects and exports have too.
Marker readMarker(const Field& field);
TileGrid readGrid(const Field& field);
WalkSettings readWalk(const Field& field);
TileProp readTileProp(const Field& field);
Json writeWalk(const WalkSettings& walk);
Json writeTileProp(const TileProp& made);
Json writeGrid(const TileGrid& grid);
Json writeMarker(const Marker& marker, const QDir& folder);

} // namespace upstage
