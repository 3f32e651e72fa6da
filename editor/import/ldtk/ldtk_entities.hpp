#pragma once

#include "import/ldtk/ldtk_definitions.hpp"
#include "import/ldtk/ldtk_fields.hpp"

namespace upstage::ldtk {

/// Returns the ids of the entities in all layers of a level, because a field may refer to a later
/// entity.
EntityIds entityIdsOf(Record& level);

/// Adds an object for each entity that has a tile, and a marker for each of the others.
void readEntities(Record& record, QPoint offset, const EntityIds& ids, Project& project,
                  Layer& layer);

} // namespace upstage::ldtk
