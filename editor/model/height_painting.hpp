#pragma once

#include "model/shape_spec.hpp"

#include <QRegion>

/// Painting on a heightmap whose `heights` are loaded. A cell is a column's (x, z).
namespace upstage {

struct HeightBrush {
    enum class Action : std::uint8_t { Set, Raise, Lower, Fill, Erase };

    Action action = Action::Set;
    /// For Set and Fill.
    int height = 16;
    /// For Raise and Lower.
    int step = 1;
    int size = 4;
};

QRect cellsOf(const ShapeSpec& map);
/// 0 outside the map.
int columnHeight(const ShapeSpec& map, QPoint cell);
/// The cell whose column shows at a pixel of the screen.
std::optional<QPoint> columnShownAt(const ShapeSpec& map, QPoint pixel);

/// What a square brush covers on its way from one cell to another.
QRegion brushedCells(QPoint from, QPoint to, int size);
/// The cells of one height that are joined to `start`, inside the map.
QRegion floodedCells(const ShapeSpec& map, QPoint start);

/// The map grows and shrinks to fit what is painted. Nothing if no column is left. Throws
/// std::invalid_argument if it would grow too large.
std::optional<ShapeSpec> paintedHeights(const ShapeSpec& map, const QRegion& cells,
                                        const HeightBrush& brush);

/// A heightmap in the place of `shape`: at its base, centred on it and with the same near edge.
ShapeSpec heightsInPlaceOf(const ShapeSpec& shape, const Heights& heights);

} // namespace upstage
