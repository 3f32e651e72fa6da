#include "editor/support/yard.hpp"
#include "model/tile_edits.hpp"

#include <set>

namespace upstage {
namespace {

using GridKind = TileGrid::Kind;
using testing::Contains;
using testing::SizeIs;

class Tiles : public Yard, public testing::WithParamInterface<TileGrid> {
protected:
    Tiles() {
        Level level = levelOf({});
        level.layers = {tileLayer(grid)};
        open(level);
    }

    QPointF middleOf(Cell cell) const { return QRectF(grid.boundsOf(cell)).center(); }
    const Stamp& tiles() const { return document().layer(0).tiles; }

    const TileGrid& grid = GetParam();
    const std::vector<Cell> patch = cellsBetween({-3, -3}, {3, 3});
    const Stamp single{{{0, 0}, {"yard/tile"}}};
};

TEST_P(Tiles, EachPointIsInTheCellThatItIsSaidToBeIn) {
    for (int y = -40; y < 40; ++y) {
        for (int x = -40; x < 40; ++x) {
            const QPointF point(x + 0.31, y + 0.57);
            const Cell cell = grid.cellAt(point);
            ASSERT_TRUE(grid.outlineOf(cell).containsPoint(point, Qt::OddEvenFill))
                << x << " " << y;
        }
    }
}

TEST_P(Tiles, NeighboursShareASide) {
    for (const Cell cell : patch) {
        EXPECT_THAT(grid.neighboursOf(cell), SizeIs(grid.kind == GridKind::Hexagonal ? 6 : 4));
        for (const Cell other : grid.neighboursOf(cell)) {
            const QPolygonF outline = grid.outlineOf(cell);
            std::set<std::pair<double, double>> shared;
            for (const QPointF corner : grid.outlineOf(other)) {
                if (outline.contains(corner)) {
                    shared.emplace(corner.x(), corner.y());
                }
            }
            ASSERT_THAT(shared, SizeIs(2));
        }
    }
}

TEST_P(Tiles, AreAnchoredSnappedAndListedByWhereTheyAre) {
    const std::vector<Cell> inView = grid.cellsIn({-20, -20, 40, 40});
    for (const Cell cell : patch) {
        const QPoint anchor = onScreen(grid.anchorOf(cell, false));
        EXPECT_EQ(QPointF(anchor), middleOf(cell));
        EXPECT_EQ(grid.snapped(anchor + QPoint(1, -1)), anchor);
        EXPECT_EQ(std::ranges::count(inView, cell) == 1,
                  grid.boundsOf(cell).intersects({-20, -20, 40, 40}));
        for (const Cell other : patch) {
            ASSERT_EQ(grid.listedPlaceOf(cell) < grid.listedPlaceOf(other),
                      std::pair(middleOf(cell).y(), middleOf(cell).x()) <
                          std::pair(middleOf(other).y(), middleOf(other).x()));
        }
    }
}

TEST_P(Tiles, AStrokeLeavesNoGap) {
    for (const Cell end : {Cell{9, 2}, Cell{-7, 7}, Cell{0, -8}, Cell{8, 0}}) {
        const std::vector<Cell> cells = cellsAlong(grid, {}, end);
        EXPECT_EQ(cells.back(), end);
        for (std::size_t i = 1; i < cells.size(); ++i) {
            EXPECT_TRUE(grid.boundsOf(cells[i])
                            .adjusted(-1, -1, 1, 1)
                            .intersects(grid.boundsOf(cells[i - 1])));
        }
    }
}

TEST_P(Tiles, PaintAndErase) {
    perform(patternTiles(document(), 0, patch, single));
    EXPECT_THAT(order(), SizeIs(49));
    EXPECT_THAT(order(), Contains("Floor@-3,2"));
    perform(stampTiles(document(), 0, {{2, -3}, {50, 50}}, {}));
    EXPECT_THAT(order(), SizeIs(48));
    document().commit("Paint", stampTiles(document(), 0, {{0, 0}, {0, maxCell + 1}}, single) +
                                   patternTiles(document(), 0, {{maxCell + 1, 0}}, single));
    EXPECT_EQ(document().history().count(), 2);
}

TEST_P(Tiles, AStampKeepsItsArrangementEverywhere) {
    perform({edit::ChangeTiles{0, {{{1, 1}, Tile{"yard/tile"}}, {{2, 2}, Tile{"yard/crate"}}}}});
    const Stamp stamp = pickTiles(document(), 0, {2, 2}, {1, 1});
    const auto wayOf = [&](const Stamp& placed) {
        QPointF way;
        for (const auto& [cell, tile] : placed) {
            way += tile.prop == u"yard/crate" ? middleOf(cell) : -middleOf(cell);
        }
        return way;
    };
    const QPointF way = wayOf(tiles());
    for (const Cell cell : patch) {
        EXPECT_EQ(wayOf(stampAt(grid, stamp, cell)), way);
    }
    EXPECT_EQ(wayOf(flipped(grid, stamp)), QPointF(-way.x(), way.y()));
    EXPECT_TRUE(flipped(grid, stamp).begin()->second.flipX);
    EXPECT_TRUE(flipped(grid, flipped(grid, stamp)) == stamp);
}

TEST_P(Tiles, ALargeStampOnAFastStrokeLeavesNoGapAndEndsWhereTheStrokeDoes) {
    perform(patternTiles(document(), 0, cellsBetween({-15, -15}, {15, 15}), single));
    const Stamp large = pickTiles(document(), 0, {-15, -15}, {15, 15});
    const std::vector<Cell> stroke = cellsAlong(grid, {0, 100}, {0, 400});
    perform(stampTiles(document(), 0, stroke, large));
    for (const Cell cell : stroke) {
        ASSERT_TRUE(tiles().contains(cell)) << cell.column;
    }
    for (const auto& [cell, tile] : stampAt(grid, large, stroke.back())) {
        ASSERT_TRUE(tiles().contains(cell)) << cell.column;
    }
}

TEST_P(Tiles, APatternRepeats) {
    perform(patternTiles(document(), 0, patch, {{{0, 0}, {"yard/tile"}}, {{0, 1}, {"yard/rug"}}}));
    EXPECT_EQ(tiles().at({2, -3}).prop, "yard/tile");
    EXPECT_EQ(tiles().at({2, 2}).prop, "yard/rug");
}

TEST_P(Tiles, AFillStopsAtOtherTilesAndAtTheBounds) {
    const QRect view(-200, -200, 400, 400);
    perform(patternTiles(document(), 0, grid.neighboursOf({}), single));
    EXPECT_THAT(cellsToFill(document(), 0, {}, view), SizeIs(1));
    perform(patternTiles(document(), 0, {{}}, single));
    EXPECT_THAT(cellsToFill(document(), 0, {}, view), SizeIs(tiles().size()));

    const QRect bounds(400, 400, 96, 96);
    perform({edit::ChangeSettings{{.bounds = bounds}}});
    std::vector<Cell> inside = grid.cellsIn(bounds);
    std::erase_if(inside,
                  [&](Cell cell) { return !bounds.contains(grid.boundsOf(cell).center()); });
    EXPECT_THAT(cellsToFill(document(), 0, grid.cellAt(bounds.center()), view),
                testing::UnorderedElementsAreArray(inside));
}

INSTANTIATE_TEST_SUITE_P(OnEveryGrid, Tiles,
                         testing::Values(TileGrid{GridKind::Orthogonal, {16, 12}},
                                         TileGrid{GridKind::Isometric, {32, 16}},
                                         TileGrid{GridKind::Staggered, {32, 16}},
                                         TileGrid{GridKind::Staggered, {32, 16}, true, true},
                                         TileGrid{GridKind::Hexagonal, {28, 32}, false, true, 16},
                                         TileGrid{GridKind::Hexagonal, {32, 28}, true, false, 16}));

} // namespace
} // namespace upstage
