#pragma once

#include "model/level.hpp"
#include "ui/kit/overlay_painter.hpp"

namespace upstage {

/// Paints the markers of the visible layers that overlap `view`, with their names.
void paintMarkers(OverlayPainter& overlay, const Level& level, const QRect& view);

} // namespace upstage
