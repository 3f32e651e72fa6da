#pragma once

#include "model/document.hpp"

namespace upstage {

/// Tiles to paint with, placed round cell (0, 0). An empty one erases.
using Stamp = std::map<Cell, Tile>;

/// The cells from one to the other, both included, so that a fast stroke leaves no gaps.
std::vector<Cell> cellsAlong(const TileGrid& grid, Cell from, Cell to);
std::vector<Cell> cellsBetween(Cell corner, Cell opposite);
/// The connected cells that hold what `start` does. Empty space ends at the level's bounds or,
/// without any, at those of the layer's tiles and of `view`.
std::vector<Cell> cellsToFill(const Document& document, int layer, Cell start, const QRect& view);

/// Presses the whole stamp down along `cells`, and at the last. It keeps its look on staggered
/// grids.
Edits stampTiles(const Document& document, int layer, const std::vector<Cell>& cells,
                 const Stamp& stamp);
/// Repeats the stamp as a pattern over just these cells.
Edits patternTiles(int layer, const std::vector<Cell>& cells, const Stamp& stamp);

/// The tiles between two corners, as a stamp.
Stamp pickTiles(const Document& document, int layer, Cell corner, Cell opposite);
/// Where each tile of the stamp lands when it is pressed down at `cell`.
Stamp stampAt(const TileGrid& grid, const Stamp& stamp, Cell cell);
Stamp flipped(const TileGrid& grid, const Stamp& stamp);

} // namespace upstage
