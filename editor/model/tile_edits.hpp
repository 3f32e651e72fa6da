#pragma once

#include "model/document.hpp"

/// The edits of the tile tools: stamps, patterns and fills.
namespace upstage {

/// The tiles to paint with, placed around cell (0, 0). An empty stamp erases tiles, and their pins.
using Stamp = std::map<Cell, Tile>;

/// Returns the cells from one to the other, both included, so that a fast stroke leaves no gaps.
std::vector<Cell> cellsAlong(const TileGrid& grid, Cell from, Cell to);
std::vector<Cell> cellsBetween(Cell corner, Cell opposite);
/// Returns the connected cells that hold the same tile as `start`. This is a flood fill. Empty
/// space ends at the level's bounds. Without those, it ends at the bounds of the layer's tiles and
/// `view`.
std::vector<Cell> cellsToFill(const Document& document, int layer, Cell start, const QRect& view);

/// Stamps along `cells`, and always at the last one. The stamp keeps its arrangement on staggered
/// grids.
Edits stampTiles(const Document& document, int layer, const std::vector<Cell>& cells,
                 const Stamp& stamp);
/// Repeats the stamp as a pattern over just these cells.
Edits patternTiles(const Document& document, int layer, const std::vector<Cell>& cells,
                   const Stamp& stamp);

/// Returns the tiles between two corners, as a stamp.
Stamp pickTiles(const Document& document, int layer, Cell corner, Cell opposite);
/// Returns where each tile lands when the stamp is placed at `cell`.
Stamp stampAt(const TileGrid& grid, const Stamp& stamp, Cell cell);
Stamp flipped(const TileGrid& grid, const Stamp& stamp);

} // namespace upstage
