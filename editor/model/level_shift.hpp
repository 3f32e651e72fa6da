#pragma once

#include "model/level.hpp"

namespace upstage {

/// Returns how far the screen position of a cell moves when this is added to the cell.
QPoint distanceOf(const TileGrid& grid, Cell shift);

/// Moves everything in a level by whole cells of `grid`, but not its bounds. The names of tiles,
/// and the ids that name a cell, change with it wherever they are used.
void shiftLevel(Level& level, const TileGrid& grid, Cell shift);

} // namespace upstage
