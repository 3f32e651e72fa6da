#pragma once

#include "editor/support/scratch.hpp"

#include <QRect>

#include <array>
#include <vector>

namespace support {

/// A Tiled map of 16-pixel tiles, painted as people paint them. Cells are (column, row).
///
/// The layers are "Lawn", "Middle" and "Above". The lawn is full from the start.
class PaintedTown {
public:
    static constexpr int cell = 16;

    PaintedTown(const Scratch& scratch, QSize cells);

    /// It is 3 by 4 cells. Its crown is on "Above", and its trunk is in the middle of the last row.
    void plantTree(QPoint topLeft);
    /// Its roof and its wall repeat their middle tiles. The wall is the last two rows.
    void buildHouse(const QRect& cells);
    /// It is a ring with nothing inside.
    void buildFence(const QRect& cells);
    /// It is terrain with a ragged border, on the same layer as what stands.
    void layPath(const QRect& cells);
    void sowFlowers(QPoint at);
    /// It is a tile object of one cell, with its bottom left corner at this pixel.
    void hangSign(QPoint pixel);
    void erase(const QRect& cells);

    /// Writes town.tmx and its sheet, and returns the map's path.
    QString write() const;

private:
    void put(int layer, QPoint at, QPoint inSheet);
    /// Repeats the middle column and the middle row of a piece of the sheet.
    void stretch(const QRect& cells, const QRect& inSheet, int repeatedRow, bool hollow = false);

    const Scratch& scratch_;
    QSize size_;
    std::array<std::vector<int>, 3> layers_;
    std::vector<QPoint> signs_;
};

} // namespace support
