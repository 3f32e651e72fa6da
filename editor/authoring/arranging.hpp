#pragma once

#include "scene/level_scene.hpp"

namespace upstage {

enum class Arrangement : std::uint8_t {
    AlignLeft,
    AlignCentres,
    AlignRight,
    AlignNear,
    AlignFar,
    AlignHeights,
    SpreadAcross,
    SpreadInDepth,
};

/// Lines objects up by their art across the screen and by their shapes in depth. Spreading makes
/// the gaps between them equal and leaves the outer two where they are.
Edits arrangeObjects(const LevelScene& scene, const QStringList& ids, Arrangement arrangement);

} // namespace upstage
