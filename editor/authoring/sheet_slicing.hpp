#pragma once

#include <QImage>
#include <QList>
#include <QRect>

/// Finds the sprites on a sheet. Sheets have premultiplied alpha.
namespace upstage {

struct SheetGrid {
    QSize cell{16, 16};
    int margin = 0;
    int spacing = 0;

    friend bool operator==(const SheetGrid&, const SheetGrid&) = default;
};

/// Returns the cells that are not blank, row by row.
QList<QRect> cellsOf(const QImage& sheet, const SheetGrid& grid);
/// Returns the bounds of each patch of art that clear pixels surround, row by row. A crumb goes
/// with the patch that it is near.
QList<QRect> islandsOf(const QImage& sheet);

struct SheetGuess {
    /// If no grid shows, one cell covers the sheet.
    SheetGrid grid;
    /// Whether islands suit the sheet better than that grid.
    bool byIslands = false;
    /// Whether art crosses the sides of the cells, as that of tiles does.
    bool isTileset = false;
    /// Whether the image seems to hold several sprites.
    bool isSheet = false;
};

SheetGuess guessSlicing(const QImage& sheet);

} // namespace upstage
