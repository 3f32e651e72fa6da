#pragma once

#include "model/prop_edits.hpp"
#include "model/tile_matching.hpp"

/// The objects that stand in for arrangements of tiles.
namespace upstage {

/// Where the object stands among the tiles as they lay: under their middle, level with the middle
/// of the lowest. It depends on nothing that editing the prop can change.
QPoint footOf(const TileProp& made, const TileGrid& grid);

/// One object for each occurrence. Its id, such as "tree-c12r5", names the cell that it stands in,
/// with "m" for a minus, and is free in the level.
std::vector<Object> standInsFor(const Level& level, const TileProp& made,
                                const std::vector<Occurrence>& occurrences);

/// Removes the tiles of every occurrence, and gives the objects that stand in for them without
/// adding those to a layer. The level need not have the prop, and its locks do not count.
std::vector<Object> takeOccurrences(Level& level, const TileProp& made);

/// Whether it is a graph layer for objects that can be edited.
bool takesStandIns(const LayerSettings& layer);
/// The nearest such layer in which the stand-ins show as their tiles did, if there is one.
std::optional<int> homeFor(const Level& level, const std::vector<Occurrence>& occurrences);

/// Adds the prop, replaces the tiles of `made` by its objects wherever they occur, and records that
/// in the level. Without a `home`, the objects get a new layer. Gives their ids.
Addition replaceTilesByProp(const Document& document, Prop prop, TileProp made,
                            std::optional<int> home);

} // namespace upstage
