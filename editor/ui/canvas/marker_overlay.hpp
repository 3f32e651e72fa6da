#pragma once

#include "ui/kit/overlay_painter.hpp"
#include "ui/session/open_level.hpp"

namespace upstage {

/// Paints the markers of the visible layers that overlap `view`, with their names and the icons of
/// their kinds.
void paintMarkers(OverlayPainter& overlay, OpenLevel& level, const QRect& view);
/// Paints an arrow for each reference that reaches into `view`, and a cross for each that is
/// broken.
void paintLinks(OverlayPainter& overlay, OpenLevel& level, const QRect& view);

} // namespace upstage
