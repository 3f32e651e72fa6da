#pragma once

#include "world.hpp"

namespace sortcore::capi {

/// Fills an empty world from the text of NAME.game.json, which docs/export.md describes. Any fault
/// in it is a Failure with SORTCORE_BAD_EXPORT that names the place.
void readExport(std::string_view json, World& world);

} // namespace sortcore::capi
