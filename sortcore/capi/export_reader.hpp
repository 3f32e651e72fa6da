#pragma once

#include "world.hpp"

#include <string_view>

// Loads an export into a world.
namespace sortcore::capi {

/// Fills a new level of a world from the text of NAME.game.json, which docs/export.md describes.
/// For any fault in the text, it throws a Failure with SORTCORE_BAD_EXPORT that names the place.
void readExport(std::string_view json, LoadedLevel& level, World& world);

} // namespace sortcore::capi
