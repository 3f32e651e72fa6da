#pragma once

#include "ui/kit/marks.hpp"
#include "ui/session/open_level.hpp"
#include "ui/session/view_options.hpp"

/// What the canvas draws over the art. `view` is the part of the level that it shows.
namespace upstage {

/// The current tile layer's grid or else the level's, and the level's bounds.
void paintGridAndBounds(Marks& overlay, OpenLevel& level, const ViewOptions& options,
                        const QRect& view);
/// Shapes, slices, reference points and the overlap graph, as far as they are switched on. Returns
/// false if there is too much in view to draw them.
bool paintSortOverlays(Marks& overlay, OpenLevel& level, const ViewOptions& options,
                       const QRect& view);
void paintSelection(Marks& overlay, OpenLevel& level, const QRect& view);
/// A cross on each order that gave way, and in full the shown problem, or with `all` every cycle.
void paintCycles(Marks& overlay, OpenLevel& level, const QRect& view, bool all);
/// For two selected objects, the boxes, slices or pixels that decide between them.
void paintReason(Marks& overlay, OpenLevel& level);
/// What the arrows mean, with its bottom left corner at a point of the widget.
void paintLegend(QPainter& painter, QPoint corner);

enum class ArrowKind : std::uint8_t { Plain, Pin, Cycle, Dropped };

/// From the one behind to the one in front. Kinds differ in line, head and sign, not only colour.
void paintOrderArrow(Marks& overlay, QPointF behind, QPointF front, ArrowKind kind,
                     bool pinned = false);

} // namespace upstage
