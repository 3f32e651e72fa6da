#pragma once

#include "model/level.hpp"

namespace upstage {

/// The sort metadata of a level, as docs/formats.md describes it. It comes from a sort of its own,
/// so the same level gives the same bytes whatever was done to it before.
Json sortMetadata(const Level& level);

/// Writes NAME.sort.json into `folder`, which is made if need be, and gives its path. Throws
/// FileError.
QString exportSortMetadata(const Level& level, const QString& name, const QString& folder);

} // namespace upstage
