#pragma once

#include "scene/level_scene.hpp"
#include "ui/kit/overlay_painter.hpp"

namespace upstage {

/// Outlines the cells of each thing that was joined from tiles. Equal things have one colour.
void paintJoins(OverlayPainter& overlay, LevelScene& scene, const QRect& view);

} // namespace upstage
