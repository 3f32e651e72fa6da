#pragma once

#include "model/prop_edits.hpp"
#include "model/tile_matching.hpp"

/// Replaces arrangements of tiles by objects.
namespace upstage {

/// Returns where the object stands among the original tiles: under their middle, level with the
/// middle of the lowest. Editing the prop cannot change this point.
QPoint footOf(const TileProp& made, const TileGrid& grid);

/// Returns one object for each occurrence. Its id, such as "tree-c12r5", is unused in the level and
/// names the object's cell.
std::vector<Object> replacementObjectsFor(const Level& level, const TileProp& made,
                                          const std::vector<Occurrence>& occurrences);

/// Replaces the tiles of every occurrence, also on locked layers, by an object on the layer of its
/// top tile. The level need not have the prop.
void joinOccurrences(Level& level, const TileProp& made);

/// Returns whether this is an editable graph layer for objects.
bool acceptsReplacementObjects(const LayerSettings& layer);
/// Returns the nearest such layer in which the replacement objects look as their tiles did.
std::optional<int> replacementLayerFor(const Level& level,
                                       const std::vector<Occurrence>& occurrences);

/// Replaces the tiles of `made` by objects of its prop wherever they occur, and records that in the
/// level. Without a `home`, the objects get a new layer. Returns their ids.
Addition replaceOccurrences(const Document& document, TileProp made, std::optional<int> home);

/// Adds the prop first. It goes to the set of its tiles if that is shared, so every map has it.
Addition replaceTilesByProp(const Document& document, Prop prop, TileProp made,
                            std::optional<int> home);

/// Returns the key of the object that stands in this cell, such as "c12r5", with "m" for a minus.
QString cellKeyOf(Cell cell);

} // namespace upstage
