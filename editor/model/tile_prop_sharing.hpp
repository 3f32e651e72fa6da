#pragma once

#include "model/level.hpp"

/// Repeats in one level the joins and splits that a designer has made in another.
namespace upstage {

/// Joins and splits the level's tiles as `shared` says, unless it has done so already.
void adoptTileProps(Level& level, const std::vector<TileProp>& shared);

/// Turns the objects of a join whose prop no longer exists back into tiles, and forgets the join.
void withdrawTileProp(Level& level, const QString& prop);

} // namespace upstage
