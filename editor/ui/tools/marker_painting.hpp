#pragma once

#include "model/level.hpp"
#include "ui/kit/overlay_painter.hpp"

namespace upstage {

/// The colour of a marker without a kind.
inline constexpr QColor plainMarkerColour{0xFF, 0xE9, 0xB0};

void paintMarkerOutline(OverlayPainter& overlay, const Marker& marker, const QColor& colour,
                        double width = 1);

} // namespace upstage
