#include "editor/support/grove.hpp"
#include "editor/ui/editor_fixture.hpp"
#include "scene/painting.hpp"
#include "ui/tools/mark_tool.hpp"

#include <QCheckBox>
#include <QColorDialog>
#include <QDir>
#include <QLabel>
#include <QStatusBar>
#include <QTabBar>

namespace upstage {
namespace {

using testing::ElementsAre;

/// The level has three whole trees, one of them mirrored, and a tree with a rock over a corner.
class TilePropTest : public EditorTest {
protected:
    TilePropTest() {
        grove::plant(map, {2, 9});
        grove::plant(map, {8, 4}, true);
        map.layers[grove::crowns].tiles[grove::plant(map, {8, 12}).front()] = {"map/rock"};
    }

    void launchMap() {
        LevelFiles().save(map, scratch.path("grove.level.json"));
        launch({scratch.path("grove.level.json")});
    }

    QPoint middleOf(Cell cell) const { return map.settings.grid.boundsOf(cell).center(); }
    std::size_t marks() { return dynamic_cast<MarkTool&>(canvas().tool()).marked().cells.size(); }
    QImage render() { return renderLevel(level().scene(), extentOf(level().scene())); }

    void markTree() {
        press("M");
        dragAt(middleOf(tree.front()), middleOf(tree.back()));
    }

    void makeTree() {
        markTree();
        onDialog([](QWidget&) {
            type("oak");
            press("Return");
        });
        press("Return");
        ASSERT_TRUE(QTest::qWaitForWindowActive(window.get()));
    }

    static void tickLayer(int row) {
        auto& list = find<QAbstractItemView>("Layers that take part");
        const QRect item = list.visualRect(list.model()->index(row, 0));
        support::click(*list.viewport(), {item.x() + 9, item.center().y()});
    }

    static qsizetype pixelsIn(const QString& widget, QRgb colour) {
        const QImage shown = find(widget).grab().toImage();
        const auto* first = reinterpret_cast<const QRgb*>(shown.constBits());
        return std::count(first, first + shown.sizeInBytes() / 4, colour);
    }

    static void showLayerPage() {
        auto& pages = find<QTabBar>("Inspector page");
        support::click(pages, pages.tabRect(2).center());
    }

    Level map = grove::level(scratch);
    std::vector<Cell> tree = grove::plant(map, {2, 2});
};

TEST_F(TilePropTest, MarkedTilesBecomeOnePropInOneStep) {
    launchMap();
    const Level flat = document().level();
    const QImage before = render();
    makeTree();
    EXPECT_EQ(steps(), 1);
    ASSERT_EQ(selection().size(), 3);
    EXPECT_EQ(object(selection().front()).prop, "own/oak");
    ASSERT_EQ(level().brush().size(), 1U);
    EXPECT_EQ(level().brush().begin()->second.prop, "own/oak");
    EXPECT_EQ(document().layer(3).settings.sort, SortMode::Graph);
    EXPECT_EQ(render(), before);
    EXPECT_EQ(marks(), 0U) << "the tool is ready for the next tree";
    press("Ctrl+Z");
    EXPECT_TRUE(document().level() == flat);
}

TEST_F(TilePropTest, CellsAreMarkedAndUnmarked) {
    launchMap();
    command("make prop from tiles");
    EXPECT_TRUE(window->statusBar()->currentMessage().startsWith("Drag over"));
    const QImage unmarked = picture();
    const QRect other(at(middleOf({0, 7})), at(middleOf({6, 13})));
    dragAt(middleOf(tree.front()), middleOf(tree.back()));
    EXPECT_EQ(marks(), 9U);
    EXPECT_NE(picture().copy(other), unmarked.copy(other)) << "the other place gets a frame";
    dragAt(middleOf({12, 0}), middleOf({12, 1}), Qt::ShiftModifier);
    EXPECT_EQ(marks(), 11U);
    clickAt(middleOf({12, 0}), Qt::ControlModifier);
    clickAt(middleOf({12, 1}), {}, Qt::RightButton);
    EXPECT_EQ(marks(), 9U);
    canvas().moveCamera([&](Camera& camera) { camera.centreOn(middleOf({-1, 3})); });
    clickAt(middleOf({-1, 3}));
    EXPECT_EQ(marks(), 1U);
    press("Return");
    EXPECT_TRUE(window->statusBar()->currentMessage().startsWith("No unlocked layer"));
    press("Esc");
    EXPECT_EQ(marks(), 0U);
    EXPECT_EQ(steps(), 0);
}

TEST_F(TilePropTest, TheDialogUpdatesWhenItsChoicesChange) {
    launchMap();
    markTree();
    onDialog([](QWidget&) { press("Esc"); });
    press("Return");
    ASSERT_TRUE(QTest::qWaitForWindowActive(window.get()));
    EXPECT_EQ(steps(), 0);
    onDialog([](QWidget&) {
        const auto places = [] { return find<QLabel>("places").text(); };
        EXPECT_THAT(rows("Layers that take part"),
                    ElementsAre("Crowns (6)", "Trunks (2)", "Ground (9)"));
        EXPECT_EQ(places(), "It also replaces 2 other places, 1 of them mirrored.");
        EXPECT_EQ(pixelsIn("Picture", grove::grassColour), 0);
        tickLayer(2);
        EXPECT_GT(pixelsIn("Picture", grove::grassColour), 500);
        for (const int row : {0, 1, 2}) {
            tickLayer(row);
        }
        EXPECT_EQ(places(), "Choose at least one layer.");
        press("Return");
        tickLayer(0);
        EXPECT_TRUE(find<QCheckBox>("partial").text().endsWith("(1)"));
        support::click(find("partial"), {8, find("partial").height() / 2});
        EXPECT_TRUE(places().startsWith("It also replaces 3 other places")) << places();
        enter("Name of the prop", " ");
        enter("Name of the prop", "crown");
    });
    press("Return");
    EXPECT_EQ(selection().size(), 4);
    ASSERT_NE(document().prop("own/crown"), nullptr);
    EXPECT_EQ(document().layer(grove::trunks).tiles.size(), 12U);
    EXPECT_TRUE(document().level().settings.tileProps.at(0).partial);
}

TEST_F(TilePropTest, ACollageIsPastedIntoAnotherLevelAndRelinked) {
    launchMap();
    makeTree();
    const QImage whole = level().live().appearances.get("own/oak")->picture();
    press("Ctrl+C");
    press("Ctrl+N");
    press("Ctrl+V");
    press("Ctrl+V");
    EXPECT_EQ(document().objectCount(), 6);
    ASSERT_THAT(rows("Props"), ElementsAre("oak"));
    EXPECT_GT(pixelsIn("Props", grove::crownColour), 500);
    answerFileDialog(scratch.path("copy"));
    press("Ctrl+S");

    ASSERT_TRUE(QDir(scratch.path()).mkdir("moved"));
    ASSERT_TRUE(QDir(scratch.path()).rename("tree.png", "moved/tree.png"));
    launch({scratch.path("copy.level.json")});
    EXPECT_EQ(rows("Problems").filter("the file is missing").size(), 1);
    answerFileDialog(scratch.path());
    command("relink");
    EXPECT_EQ(level().live().appearances.get("own/oak")->picture(), whole);
}

TEST_F(TilePropTest, MarkersShowOnTheCanvasOnly) {
    launchMap();
    const QImage bare = picture();
    const QImage rendered = render();
    using Shape = Marker::Shape;
    const QPolygonF frame(QList<QPointF>{{240, 40}, {300, 40}, {300, 100}, {240, 100}});
    map.layers[0].settings.markers = {{"pond", Shape::Ellipse, frame},
                                      {"way", Shape::Polyline, frame.translated(0, 100)},
                                      {"start", Shape::Point, QList<QPointF>{{20, 200}}}};
    launchMap();
    const auto isMarked = [&](QPoint pixel, QPoint shift = {}) {
        const QRect around(at(pixel) + shift - QPoint(3, 3), QSize(7, 7));
        return picture().copy(around) != bare.copy(around);
    };
    EXPECT_TRUE(isMarked({240, 70}));
    EXPECT_FALSE(isMarked({240, 100})) << "an ellipse leaves its frame's corners free";
    EXPECT_TRUE(isMarked({300, 170}));
    EXPECT_FALSE(isMarked({240, 170})) << "a line is not closed";
    EXPECT_TRUE(isMarked({20, 200}));
    EXPECT_TRUE(isMarked({20, 200}, {0, -16})) << "its name";
    EXPECT_EQ(render(), rendered);
    command("markers");
    EXPECT_FALSE(isMarked({20, 200}));
}

TEST_F(TilePropTest, TintAndRenderOrderAreSetInTheInspector) {
    map.layers[grove::crowns].settings.grid->size = {8, 16};
    map.layers[grove::crowns].tiles = {{{0, 2}, {"map/grass"}}, {{0, 3}, {"map/rock"}}};
    launchMap();
    showLayerPage();
    const auto colour = [this] { return render().pixel(25, 8); };
    EXPECT_EQ(colour(), grove::rockColour);
    enter("Tint", "#ff0000");
    EXPECT_EQ(colour(), 0xFF90'0000);
    enter("Tint", "no colour");
    EXPECT_EQ(steps(), 1);
    onDialog([](QWidget& dialog) {
        dynamic_cast<QColorDialog&>(dialog).setCurrentColor(Qt::white);
        press("Return");
    });
    support::click(find("Pick…"));
    EXPECT_EQ(colour(), grove::rockColour);
    choose("Render order", "Left, then down");
    EXPECT_EQ(colour(), grove::grassColour);
}

} // namespace
} // namespace upstage
