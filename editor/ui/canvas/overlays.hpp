#pragma once

// These functions paint what the canvas shows over the art. `view` is the visible part of the
// level.

#include "ui/kit/overlay_painter.hpp"
#include "ui/session/open_level.hpp"
#include "ui/session/view_options.hpp"

namespace upstage {

/// Paints the level's bounds and the grid of the current tile layer, or else of the level.
void paintGridAndBounds(OverlayPainter& overlay, OpenLevel& level, const ViewOptions& options,
                        const QRect& view);
/// Paints the shapes, slices, reference points and overlap graph that are switched on. Returns
/// false if there is too much in view to draw them.
bool paintSortOverlays(OverlayPainter& overlay, OpenLevel& level, const ViewOptions& options,
                       const QRect& view);
void paintSelection(OverlayPainter& overlay, OpenLevel& level, const QRect& view);
/// Outlines the game's view, and darkens what the player would not see.
void paintCameraFrame(OverlayPainter& overlay, const QRect& frame, const QRect& view);
/// Paints a cross on each dropped edge, and the whole cycle of the shown problem. With `all`, it
/// paints every cycle in full.
void paintCycles(OverlayPainter& overlay, OpenLevel& level, const QRect& view, bool all);
/// If two objects are selected, paints the boxes, slices or pixels that decide their order.
void paintReason(OverlayPainter& overlay, OpenLevel& level);
/// Outlines the pieces of the sprites that are cut, and fills those that are drawn at another place
/// in the order.
void paintCuts(OverlayPainter& overlay, LevelScene& scene, const QRect& view);
/// Paints the legend of the arrows. `corner` is its bottom left corner in the widget.
void paintLegend(QPainter& painter, QPoint corner);

enum class ArrowKind : std::uint8_t { Plain, Pin, Cycle, Dropped };

/// Paints an arrow from the sprite behind to the sprite in front. The kinds differ in line, head
/// and symbol as well as in colour.
void paintOrderArrow(OverlayPainter& overlay, QPointF behind, QPointF front, ArrowKind kind,
                     bool pinned = false);

} // namespace upstage
