#include "editor/support/yard.hpp"
#include "model/prop_edits.hpp"
#include "model/random_brush.hpp"
#include "model/terrain_brush.hpp"
#include "model/tile_sheets.hpp"
#include "support/random.hpp"

#include <gmock/gmock.h>

namespace upstage {
namespace {

/// Paints with a set that has every tile for each of these pairs of terrains.
class Terrains : public Yard {
protected:
    void start(const TileGrid& grid, TerrainMatch match,
               const QList<std::pair<QString, QString>>& pairs) {
        Level level = levelOf({});
        level.layers = {tileLayer(grid)};
        std::vector<Prop>& props = level.propSets[0].props;
        const Prop tile = props[*indexByName(props, "tile")];
        for (const auto& [first, second] : pairs) {
            for (unsigned bits = 0; bits < 16; ++bits) {
                TerrainSides sides;
                for (unsigned side = 0; side < 4; ++side) {
                    sides[2 * side + (match == TerrainMatch::Corners ? 1 : 0)] =
                        (bits >> side & 1U) != 0 ? first : second;
                }
                if (hasTerrain(sides)) {
                    Prop& added = props.emplace_back(tile);
                    added.name = first + second + QString::number(bits);
                    added.terrains["Ground"] = sides;
                }
            }
        }
        open(level);
    }

    void paint(const QString& terrain, QPointF from, QPointF to) const {
        document().commit({}, TerrainBrush(terrainSetsOf(document().level()).at(0), terrain,
                                           *document().layer(0).settings.grid)
                                  .paint(document(), 0, from, to, 1));
    }

    /// Returns the terrains that the tiles show at each point of the screen. Two at one point are a
    /// seam.
    QHash<QPoint, QSet<QString>> shown() const {
        const TileGrid& grid = *document().layer(0).settings.grid;
        const TerrainLattice lattice(grid);
        const TerrainMatch match = terrainSetsOf(document().level()).at(0).match;
        QHash<QPoint, QSet<QString>> points;
        for (const auto& [cell, tile] : document().layer(0).tiles) {
            for (std::size_t side = 0; side < 8; ++side) {
                if (isMatched(match, side)) {
                    const QPointF way =
                        lattice.toScreen(TerrainLattice::sides[side]) - lattice.toScreen({});
                    points[(grid.outlineOf(cell).boundingRect().center() + way).toPoint()].insert(
                        document().prop(tile.prop)->terrains.at("Ground")[side]);
                }
            }
        }
        return points;
    }

    qsizetype seams() const {
        return std::ranges::count_if(
            shown(), [](const QSet<QString>& terrains) { return terrains.size() > 1; });
    }
};

TEST_F(Terrains, RandomStrokesLeaveNoSeamOnAnyGrid) {
    using Kind = TileGrid::Kind;
    for (const TileGrid& grid :
         {TileGrid(), TileGrid{Kind::Isometric, {32, 16}}, TileGrid{Kind::Staggered, {32, 16}},
          TileGrid{Kind::Staggered, {32, 16}, true, true},
          TileGrid{.kind = Kind::Oblique, .skew = {8, 0}}}) {
        for (const TerrainMatch match : {TerrainMatch::Corners, TerrainMatch::Edges}) {
            start(grid, match, {{"sand", "grass"}, {"water", "sand"}});
            support::Random random(2);
            for (int stroke = 0; stroke < 25; ++stroke) {
                const auto point = [&] {
                    return QPointF(random.between(-60, 60), random.between(-60, 60));
                };
                const QPointF from = point();
                paint(random.pick(QStringList{"grass", "sand", "water"}), from, point());
                ASSERT_EQ(seams(), 0) << static_cast<int>(grid.kind) << ' ' << stroke;
            }
            EXPECT_GT(document().layer(0).tiles.size(), 30U);
        }
    }
}

TEST_F(Terrains, WaterInGrassGetsAShoreAndNothingElseChanges) {
    start({}, TerrainMatch::Corners, {{"sand", "grass"}, {"water", "sand"}});
    for (int y = -80; y <= 80; y += 16) {
        paint("grass", QPointF(-80, y), QPointF(80, y));
    }
    const auto before = document().layer(0).tiles;
    paint("water", {1, 1}, {1, 1});
    EXPECT_EQ(shown().value({0, 0}), QSet<QString>{"water"});
    EXPECT_EQ(shown().value({16, -16}), QSet<QString>{"sand"});
    EXPECT_EQ(shown().value({32, 0}), QSet<QString>{"grass"});
    EXPECT_EQ(std::ranges::count_if(
                  document().layer(0).tiles,
                  [&](const auto& tile) { return before.at(tile.first) != tile.second; }),
              16);
}

TEST_F(Terrains, ARoadEndsByItselfAndIsErasedWithoutATrace) {
    start({}, TerrainMatch::Edges, {{"road", ""}});
    paint("road", {15, 8}, {49, 8});
    EXPECT_EQ(document().layer(0).tiles.size(), 4U);
    EXPECT_EQ(shown().value({0, 8}), QSet<QString>{""});
    paint("", {15, 8}, {49, 8});
    EXPECT_TRUE(document().layer(0).tiles.empty());
}

TEST_F(Yard, ARandomBrushFollowsTheWeights) {
    Level level = levelOf({});
    level.layers = {tileLayer()};
    open(level);
    perform(changeProp(document(), "yard/tile", [](Prop& prop) { prop.weight = 3; }));
    perform(changeProp(document(), "yard/rug", [](Prop& prop) { prop.weight = 0; }));
    document().commit({}, randomTiles(document(), 0, cellsBetween({}, {39, 49}),
                                      {"yard/rug", "yard/tile", "yard/flag"}, 7));
    EXPECT_EQ(countUses(document(), "yard/rug"), 0);
    EXPECT_NEAR(static_cast<double>(countUses(document(), "yard/tile")), 1'500, 80);
    EXPECT_EQ(document().layer(0).tiles.size(), 2'000U);
}

TEST(TileSheets, AStampKeepsItsLayoutOnASheetWithWideGaps) {
    Level level;
    level.propSets = {{.key = "s",
                       .props = cutSheet("/art/a.png", {200, 20}, {8, 8}, 1, 2, {},
                                         [](const QRect& cell) { return cell.x() == 11; })}};
    const Stamp stamp = sheetsOf(level).at(0).stampIn({0, 0, 95, 9});
    EXPECT_EQ(stamp.size(), 9U);
    EXPECT_EQ(stamp.at({0, -4}).prop, "s/a-0");
    EXPECT_EQ(stamp.at({0, 5}).prop, "s/a-9");
    EXPECT_FALSE(stamp.contains({0, -3}));
}

} // namespace
} // namespace upstage
