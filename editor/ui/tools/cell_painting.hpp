#pragma once

#include "authoring/tile_marks.hpp"
#include "ui/kit/overlay_painter.hpp"

namespace upstage {

/// Shades the cells and draws a line around the whole group.
void paintCells(OverlayPainter& overlay, const TileMarks& marked, const QColor& colour);

} // namespace upstage
