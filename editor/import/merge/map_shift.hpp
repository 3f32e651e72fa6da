#pragma once

#include "model/level.hpp"

namespace upstage {

/// Returns by how many cells a whole map has moved, as when it is resized or offset. It is zero if
/// only some things in it have moved.
Cell findMapShift(const Level& before, const Level& after);

} // namespace upstage
