#pragma once

#include "model/level.hpp"

/// Recovers what an item was called in the Tiled map that it was imported from.
namespace upstage {

/// Returns whether the level was imported from Tiled. Its export then follows that map.
bool cameFromTiled(const Level& level);

/// Returns the text of one of Tiled's built-in fields, such as "name", which an import keeps as a
/// property.
QString builtInOf(const Json::Members& properties, const QString& field);

/// Returns the number that the object with this id had in its map, 0 if it had none, and nothing if
/// it is not from a map.
std::optional<int> tiledNumberOf(const QString& id);

} // namespace upstage
