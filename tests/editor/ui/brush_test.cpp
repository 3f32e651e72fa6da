#include "editor/ui/stage_fixture.hpp"
#include "model/prop_edits.hpp"
#include "model/terrain.hpp"
#include "ui/kit/sheet_view.hpp"

#include <gmock/gmock.h>

#include <QComboBox>
#include <QPainter>
#include <QSpinBox>

namespace upstage {
namespace {

using testing::ElementsAre;

void dragOnSheet(ZoomView& view, QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {}) {
    view.repaint();
    support::drag(view, view.widgetPointOf(from), view.widgetPointOf(to), modifiers);
}

TEST_F(StageTest, ADroppedSheetIsSlicedAndItsTilesGetCellsThatFit) {
    startLevel();
    sliceTileset();
    EXPECT_EQ(steps(), 1);
    EXPECT_EQ(level().tileGrid()->size, QSize(32, 32));
    EXPECT_EQ(tool(), ToolKind::Brush);
    EXPECT_EQ(document().prop("own/land-5")->parts[0].shape->size.y, 0);
    dragOnSheet(find<SheetView>("Tile sheet"), {40, 10}, {100, 40});
    ASSERT_EQ(level().brush().size(), 6U);
    clickAt({40, 40});
    EXPECT_EQ(document().layer(0).tiles.at({1, 0}).prop, "own/land-1");
    EXPECT_EQ(document().layer(0).tiles.at({2, 2}).prop, "own/land-11");
    EXPECT_EQ(level().scene().boundsOf("Floor@0,1"), QRect(0, 32, 32, 32));
}

TEST_F(StageTest, ANewTileLayerFollowsTheBrushAndAMisfitIsExplained) {
    startLevel();
    press("Ctrl+Shift+T");
    press("Ctrl+Shift+T");
    ASSERT_EQ(level().tileGrid()->size, QSize(16, 16));
    sliceTileset();
    ASSERT_TRUE(eventually([&] { return level().tileGrid()->size == QSize(32, 32); }));
    press("Ctrl+PgDown");
    EXPECT_TRUE(canvas().hint().contains("cut for cells of 32 pixels")) << canvas().hint();
    press("Ctrl+Shift+T");
    EXPECT_EQ(level().tileGrid()->size, QSize(32, 32));
}

TEST_F(StageTest, AnIsometricFloorThatWasSlicedAsIslandsGetsCellsThatFit) {
    launch();
    command("new isometric level");
    QImage sheet = support::plainImage({200, 60}, 0);
    for (const int left : {3, 101}) {
        QPainter painter(&sheet);
        painter.setPen(Qt::NoPen);
        painter.setBrush(Qt::blue);
        // The slab is thick, and a stone sticks out of it.
        painter.drawPolygon(QPolygon({{0, 21}, {32, 5}, {64, 21}, {64, 29}, {32, 45}, {0, 29}})
                                .translated(left, 0));
        painter.drawRect(left + 60, 22, 9, 3);
    }
    answerFileDialog(scratch.write("floor.png", sheet));
    onDialog([](QWidget&) {
        choose("Slice by", "Islands of art");
        choose("Make", "Props");
        pressButton("OK");
    });
    press("Shift+I");
    ASSERT_TRUE(eventually([&] { return !level().brush().empty(); }));
    press("Ctrl+Shift+T");
    EXPECT_EQ(level().tileGrid()->size, QSize(64, 32));
}

TEST_F(StageTest, TheSameDialogMakesPropsAndAnimationsOrKeepsTheSheetWhole) {
    startLevel();
    const QString sheet = writeTileset();
    const auto props = [&] { return document().level().propSets.at(0).props; };
    answerFileDialog(sheet);
    onDialog([](QWidget& dialog) {
        enter("Slice width", "64");
        EXPECT_TRUE(dialog.isVisible()) << "Enter belongs to the field";
        choose("Make", "An animation");
        dragOnSheet(find<SheetView>("Sheet to slice"), {200, 10}, {70, 40});
        pressButton("OK");
    });
    press("Shift+I");
    ASSERT_EQ(props().size(), 1U);
    ASSERT_EQ(props()[0].animations.at(0).frames.size(), 3U);
    EXPECT_EQ(props()[0].animations[0].frames[1].art->region, QRect(0, 32, 64, 32));
    answerFileDialog(sheet);
    onDialog([](QWidget&) {
        choose("Slice by", "Islands of art");
        choose("Make", "Props");
        pressButton("OK");
    });
    command("slice a sheet");
    EXPECT_EQ(props().at(1).parts[0].art.region, QRect(0, 0, 256, 128));
    onDialog([](QWidget&) { pressButton("Keep It Whole"); });
    dropFiles({sheet}, {});
    ASSERT_TRUE(eventually([&] { return props().size() == 3; }));
    EXPECT_EQ(props()[2].parts[0].art.region, std::nullopt);
}

TEST_F(StageTest, ATerrainIsSetUpOnTheSheetAndPaintsItsOwnCorners) {
    startLevel();
    sliceTileset();
    onDialog([](QWidget&) {
        enter("Terrain name", "pond");
        auto& view = find<SheetView>("Sheet to mark");
        // This marks the four corners that meet between the first four tiles, and then all of one
        // more.
        dragOnSheet(view, {26, 26}, {38, 26});
        dragOnSheet(view, {26, 38}, {38, 38});
        dragOnSheet(view, {80, 10}, {81, 10}, Qt::ShiftModifier);
        dragOnSheet(view, {200, 100}, {201, 100});
        press("Ctrl+Z");
        pressButton("OK");
    });
    press("Shift+W");
    ASSERT_EQ(terrainSetsOf(document().level()).at(0).tiles.size(), 5U);
    EXPECT_EQ(tool(), ToolKind::Terrain);
    EXPECT_THAT(rows("Terrains"), ElementsAre("pond"));
    clickAt({30, 34});
    const std::map<Cell, Tile> pond{{{0, 0}, {"own/land-0"}},
                                    {{0, 1}, {"own/land-1"}},
                                    {{1, 0}, {"own/land-8"}},
                                    {{1, 1}, {"own/land-9"}}};
    EXPECT_EQ(document().layer(0).tiles, pond);
    EXPECT_EQ(steps(), 3);
    clickAt({30, 34}, {}, Qt::RightButton);
    EXPECT_TRUE(document().layer(0).tiles.empty());
    dragAt({-100, -100}, {100, 100}, Qt::ControlModifier);
    EXPECT_EQ(document().layer(0).tiles.size(), 64U);
    EXPECT_EQ(document().layer(0).tiles.at({-3, 2}).prop, "own/land-2");
}

TEST_F(StageTest, TilesOnASheetBecomeOnePropThatIsReadyToPlace) {
    startLevel();
    sliceTileset();
    dragOnSheet(find<SheetView>("Tile sheet"), {40, 10}, {70, 70});
    press("Shift+B");
    ASSERT_TRUE(eventually([&] { return tool() == ToolKind::Place; }));
    clickAt({0, 0});
    EXPECT_EQ(document().prop(object(selection().at(0)).prop)->parts[0].art.region,
              QRect(32, 0, 64, 96));
}

TEST_F(StageTest, ARandomBrushPaintsTilesByTheirWeights) {
    startLevel();
    sliceTileset();
    dragOnSheet(find<SheetView>("Tile sheet"), {10, 10}, {70, 10});
    press("Alt+0");
    press("D");
    press("P");
    clickRow("Weights", 1);
    press("Ctrl+A");
    type("0");
    press("Return");
    EXPECT_THAT(rows("Weights", 1), ElementsAre("50%", "0%", "50%"));
    dragAt({-150, -150}, {150, 150});
    QSet<QString> used;
    for (const auto& [cell, tile] : document().layer(0).tiles) {
        used.insert(tile.prop);
    }
    EXPECT_EQ(used, (QSet<QString>{"own/land-0", "own/land-2"}));
    EXPECT_EQ(document().layer(0).tiles.size(), 100U);
}

TEST_F(StageTest, ARandomBrushScattersPropsApartFromEachOther) {
    startLevel();
    place("oak", {0, -170});
    place("fir", {40, -170});
    clickRow("Props", 0);
    clickRow("Props", 1, 0, Qt::ControlModifier);
    press("Alt+0");
    press("D");
    enter("Distance between scattered objects", "20");
    const int before = steps();
    dragAt({-200, 0}, {200, 40});
    dragAt({-200, 10}, {200, 30});
    const std::vector<Object>& objects = document().layer(0).objects;
    EXPECT_GT(objects.size(), 22U);
    EXPECT_LE(steps(), before + 2);
    for (const Object& a : objects) {
        for (const Object& b : objects) {
            EXPECT_TRUE(&a == &b || QLineF(onScreen(a.at), onScreen(b.at)).length() >= 20);
        }
    }
    EXPECT_GT(std::min(countUses(document(), "own/oak"), countUses(document(), "own/fir")), 1);
}

} // namespace
} // namespace upstage
