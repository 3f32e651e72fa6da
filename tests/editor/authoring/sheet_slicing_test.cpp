#include "authoring/sheet_slicing.hpp"
#include "editor/support/scratch.hpp"
#include "formats/images.hpp"
#include "support/random.hpp"

#include <gmock/gmock.h>

#include <QPainter>

namespace upstage {
namespace {

/// Draws 7 x 5 cells. Tiles fill them with speckled colours, and figures leave a clear border.
QImage drawnSheet(const SheetGrid& grid, bool asTiles) {
    support::Random random(3);
    const QSize pitch = grid.cell + QSize(grid.spacing, grid.spacing);
    const int rim = 2 * grid.margin - grid.spacing;
    QImage sheet = clearImage({7 * pitch.width() + rim, 5 * pitch.height() + rim});
    QPainter painter(&sheet);
    for (int index = 0; index < 33; ++index) {
        const QRect cell(QPoint(grid.margin + index % 7 * pitch.width(),
                                grid.margin + index / 7 * pitch.height()),
                         grid.cell);
        const QColor colour = QColor::fromHsv(random.between(0, 359), 150, 200);
        const QRect art = asTiles ? cell
                                  : cell.adjusted(random.between(1, 4), random.between(1, 4),
                                                  -random.between(1, 4), 0);
        painter.fillRect(art, colour);
        for (int speck = 0; speck < art.width(); ++speck) {
            painter.fillRect(random.between(art.left(), art.right()),
                             random.between(art.top(), art.bottom()), 1, 1, colour.darker());
        }
    }
    return sheet;
}

TEST(SheetSlicing, SizeMarginAndSpacingAreGuessed) {
    for (const SheetGrid& grid :
         {SheetGrid{{16, 16}}, SheetGrid{{32, 32}, 1, 1}, SheetGrid{{16, 16}, 0, 2},
          SheetGrid{{24, 40}}, SheetGrid{{20, 20}, 3, 0}}) {
        const SheetGuess guess = guessSlicing(drawnSheet(grid, true));
        EXPECT_EQ(guess.grid, grid)
            << grid.cell.width() << " was taken for " << guess.grid.cell.width();
        EXPECT_TRUE(guess.isSheet && guess.isTileset && !guess.byIslands);
        EXPECT_EQ(cellsOf(drawnSheet(grid, true), grid).size(), 33);
    }
}

TEST(SheetSlicing, FiguresInCellsAreNoTiles) {
    const SheetGuess guess = guessSlicing(drawnSheet({{24, 32}}, false));
    EXPECT_EQ(guess.grid, (SheetGrid{{24, 32}}));
    EXPECT_TRUE(guess.isSheet);
    EXPECT_FALSE(guess.isTileset);
}

TEST(SheetSlicing, IslandsComeRowByRowWithTheirCrumbs) {
    QImage sheet = clearImage({101, 67});
    const QList<QRect> islands{
        {2, 9, 30, 20}, {37, 1, 11, 25}, {55, 6, 41, 19}, {5, 40, 50, 21}, {70, 35, 9, 30}};
    for (const QRect& island : islands) {
        QPainter(&sheet).fillRect(island, Qt::red);
    }
    QPainter(&sheet).fillRect(QRect(10, 37, 2, 2), Qt::red);
    QList<QRect> expected = islands;
    expected[3].setTop(37);
    EXPECT_EQ(islandsOf(sheet), expected);
    EXPECT_TRUE(guessSlicing(sheet).byIslands);
}

TEST(SheetSlicing, OneSpriteIsNoSheet) {
    for (const char* name :
         {"taxi", "depot", "arcade", "wall", "hero", "crate", "rug", "backdrop"}) {
        EXPECT_FALSE(guessSlicing(readArt(QStringLiteral(UPSTAGE_SOURCE_DIR
                                                         "/resources/examples/street/art/%1.png")
                                              .arg(name)))
                         .isSheet)
            << name;
    }
    EXPECT_FALSE(guessSlicing(clearImage({1, 1})).isSheet);
}

} // namespace
} // namespace upstage
