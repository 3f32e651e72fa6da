#pragma once

#include "model/shape_spec.hpp"

#include <QRegion>

/// Paints on a heightmap whose `heights` are loaded. A cell is the (x, z) of a column.
namespace upstage {

struct HeightBrush {
    enum class Action : std::uint8_t { Set, Raise, Lower, Fill, Erase };

    Action action = Action::Set;
    /// The height that Set and Fill use.
    int height = 16;
    /// The amount that Raise and Lower use.
    int step = 1;
    int size = 4;
};

QRect cellsOf(const ShapeSpec& map);
/// Returns 0 outside the map.
int columnHeight(const ShapeSpec& map, QPoint cell);
/// Returns the cell whose column shows at a pixel of the screen.
std::optional<QPoint> columnShownAt(const ShapeSpec& map, QPoint pixel);

/// Returns what a square brush covers on its way from one cell to another.
QRegion brushedCells(QPoint from, QPoint to, int size);
/// Returns the cells of the map that are connected to `start` and have its height. This is a
/// scanline flood fill.
QRegion floodedCells(const ShapeSpec& map, QPoint start);

/// Returns the painted map, resized to fit its columns, or nothing if no column is left. Throws
/// std::invalid_argument if the map would grow too large.
std::optional<ShapeSpec> paintedHeights(const ShapeSpec& map, const QRegion& cells,
                                        const HeightBrush& brush);

/// Returns a heightmap that replaces `shape`. It has the same base, centre and near edge.
ShapeSpec heightsInPlaceOf(const ShapeSpec& shape, const Heights& heights);

} // namespace upstage
