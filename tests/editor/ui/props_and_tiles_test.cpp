#include "editor/ui/editor_fixture.hpp"
#include "model/prop_edits.hpp"
#include "model/shape_edits.hpp"

#include "ui/prop_editor/prop_editor.hpp"

#include <QMimeData>
#include <QPointer>
#include <QTabBar>

namespace upstage {
namespace {

using testing::ElementsAre;

class PropsAndTilesTest : public EditorTest {
protected:
    void SetUp() override { scratch.copyExample("tutorial"); }

    QString art(const QString& name) const { return scratch.path("tutorial/" + name + ".png"); }
    const std::map<Cell, Tile>& tiles() {
        return document().layer(level().selection().layer()).tiles;
    }
    QPoint middleOf(Cell cell) { return level().tileGrid()->boundsOf(cell).center(); }

    /// Starts a new level with one tile layer and four floor tiles.
    void startTiling(const QString& grid) {
        launch();
        command("isometric level");
        command("add tile layer");
        answerFileDialog(art("isometric/floor"));
        onDialog([](QWidget& dialog) { QTest::keyClick(&dialog, Qt::Key_Return); });
        command("slice a sheet");
        auto& pages = find<QTabBar>("Inspector page");
        support::click(pages, pages.tabRect(2).center());
        choose("Grid", grid);
        canvas().moveCamera([](Camera& camera) { camera.centreOn({40, 40}); });
    }
};

TEST_F(PropsAndTilesTest, DroppedImagesBecomePropsWithOrWithoutAHeightmap) {
    launch();
    press("Ctrl+N");
    dropFiles({art("street/taxi")}, {100, -60});
    const QString taxi = selection().value(0);
    EXPECT_EQ(object(taxi).at, (Vec3{100, 0, 60}));
    const PropPart part = document().prop("own/taxi")->parts.front();
    EXPECT_EQ(part.art.origin, QPoint(50, 49));
    EXPECT_EQ(part.shape->image, art("street/taxi.height"));

    dropFiles({art("street/crate"), art("street/fighter")}, {});
    EXPECT_THAT(rows("Props"), ElementsAre("taxi", "crate", "fighter"));
    EXPECT_EQ(document().prop("own/taxi")->confidence, std::nullopt);
    const Prop crate = *document().prop("own/crate");
    EXPECT_TRUE(crate.confidence);
    EXPECT_EQ(footOf(crate.parts.front().shape.value()), Vec3());

    answerMessage("OK");
    dropFiles({scratch.write("notes.png", QByteArray("not a picture"))}, {});
    EXPECT_TRUE(message.contains("notes.png: cannot be read as an image")) << message;

    answerFileDialog(scratch.path("mine"));
    press("Ctrl+S");
    EXPECT_TRUE(scratch.read("mine.props.json").contains(R"("image": "tutorial/street/taxi.png")"));
    EXPECT_TRUE(scratch.read("mine.level.json").contains(R"("own": "mine.props.json")"));
}

TEST_F(PropsAndTilesTest, APropFromThePaletteIsPlacedOnTopOfWhatIsThere) {
    launchExample();
    press("Alt+1");
    type("CRA");
    EXPECT_THAT(rows("Props"), ElementsAre("crate"));
    clickRow("Props", 0);
    press("X");
    clickAt({180, -20});
    const Object lower = object(selection().value(0));
    EXPECT_EQ(lower.at, (Vec3{180, 0, 20}));
    EXPECT_TRUE(lower.flipX);
    dragAt({140, -20}, {182, -20});
    EXPECT_EQ(object(selection().value(0)).at, (Vec3{182, 16, 20}));
    EXPECT_EQ(steps(), 2);
    press("Esc");
    EXPECT_EQ(workspace->options().tool, ToolKind::Select);

    const QAbstractItemModel& palette = *find<QAbstractItemView>("Props").model();
    drop(*std::unique_ptr<QMimeData>(palette.mimeData({palette.index(0, 0)})), {180, -20});
    EXPECT_EQ(object(selection().value(0)).at, (Vec3{180, 32, 20}));
}

TEST_F(PropsAndTilesTest, TilesFromASheetGetShapesAndKeepTheirOrigins) {
    startTiling("Isometric");
    const std::vector<Prop>& floors = document().level().propSets.at(0).props;
    ASSERT_EQ(floors.size(), 4U);
    for (const Prop& floor : floors) {
        EXPECT_EQ(floor.parts.front().art.origin, QPoint(16, 8));
        EXPECT_LE(boundingBox(floor.parts.front().shape.value()).max.y, 0);
        EXPECT_TRUE(floor.confidence);
    }
}

TEST_F(PropsAndTilesTest, FitsShapesForAWholeSetInOneStep) {
    launch();
    command("isometric level");
    dropFiles({art("isometric/block"), art("isometric/long-wall")}, {});
    for (const char* reference : {"own/block", "own/long-wall"}) {
        document().commit({}, changeProp(document(), reference,
                                         [](Prop& prop) { prop.parts.front().shape.reset(); }));
    }
    command("fit shapes for all");
    EXPECT_EQ(steps(), 4);
    const std::optional<ShapeSpec>& wall = document().prop("own/long-wall")->parts.front().shape;
    ASSERT_TRUE(wall);
    EXPECT_EQ(wall->kind, ShapeSpec::Kind::IsometricBox);
    EXPECT_NEAR(wall->size.y, 24, 2);
    EXPECT_TRUE(document().prop("own/block")->parts.front().shape);
}

TEST_F(PropsAndTilesTest, ADoubleClickOpensThePropEditorAndClosingTheLevelClosesIt) {
    launchExample();
    support::mouse(QTest::MouseDClick, canvas(), at(pixelOf("taxi")));
    const QPointer editor = window->findChild<PropEditor*>();
    ASSERT_TRUE(editor && editor->isVisible());
    workspace->close(level());
    EXPECT_TRUE(editor.isNull());
}

TEST_F(PropsAndTilesTest, ADoubleClickInThePaletteDoesNotStartPlacing) {
    launchExample();
    auto& props = find<QAbstractItemView>("Props");
    support::mouse(QTest::MouseDClick, *props.viewport(),
                   props.visualRect(props.model()->index(0, 0)).center());
    ASSERT_NE(window->findChild<PropEditor*>(), nullptr);
    EXPECT_EQ(workspace->options().tool, ToolKind::Select);
}

TEST_F(PropsAndTilesTest, TheKeysPaintCellByCellOnEveryGrid) {
    for (const char* grid : {"Orthogonal", "Isometric", "Staggered", "Hexagonal"}) {
        SCOPED_TRACE(grid);
        startTiling(grid);
        press("K");
        const Cell first = level().tileGrid()->cellAt(canvas().pointer()->position);
        const int before = steps();
        for (const char* key : {"P", "Space", "Right", "Right", "Down", "Space"}) {
            press(key);
        }
        EXPECT_EQ(tiles().size(), 6);
        EXPECT_EQ(tiles().begin()->first, first);
        for (const char* key : {"E", "Left", "Return"}) {
            press(key);
        }
        EXPECT_EQ(tiles().size(), 5);
        EXPECT_FALSE(tiles().contains(first + Cell{1, 1}));
        EXPECT_EQ(steps(), before + 2);
        answerMessage("Discard");
        press("Ctrl+W");
    }
}

TEST_F(PropsAndTilesTest, RemovingAPropInUseAsksFirst) {
    launchExample();
    clickRow("Props", static_cast<int>(rows("Props").indexOf("crate")));
    answerMessage("Remove");
    command("remove prop");
    EXPECT_TRUE(message.contains(": 4."));
    EXPECT_EQ(document().object("crate-1"), nullptr);
    EXPECT_FALSE(rows("Props").contains("crate"));
}

TEST_F(PropsAndTilesTest, ABackdropGoesUnderEverythingAndIsLocked) {
    launch();
    press("Ctrl+N");
    answerFileDialog(art("street/road"));
    command("image backdrop");
    EXPECT_THAT(rows("Layers"), ElementsAre("Main", "road"));
    EXPECT_EQ(colourAt({40, -30}), QImage(art("street/road")).pixel(40, 150));
    clickAt({40, -30});
    EXPECT_TRUE(selection().isEmpty());
    EXPECT_EQ(level().selection().objectLayer(), 1);
}

class TileToolTest : public PropsAndTilesTest, public testing::WithParamInterface<const char*> {};

TEST_P(TileToolTest, StampRectangleFillEraserAndPicker) {
    startTiling(GetParam());
    ASSERT_THAT(rows("Props"), ElementsAre("floor-0", "floor-1", "floor-2", "floor-3"));
    const auto uses = [&](const char* name) {
        return std::ranges::count(tiles(), QString("own/") + name,
                                  [](const auto& entry) { return entry.second.prop; });
    };
    const int before = steps();
    clickRow("Props", 0);
    press("P");
    dragAt(middleOf({0, 0}), middleOf({3, 4}));
    EXPECT_EQ(uses("floor-0"), 20);

    clickRow("Props", 1);
    press("B");
    clickAt(middleOf({1, 1}));
    EXPECT_EQ(tiles().at({1, 1}).prop, "own/floor-1");
    clickRow("Props", 2);
    press("F");
    clickAt(middleOf({3, 4}));
    EXPECT_GE(uses("floor-2"), 17);
    EXPECT_EQ(uses("floor-1"), 1);

    press("E");
    clickAt(middleOf({2, 2}));
    EXPECT_EQ(tiles().size(), 19U);
    press("I");
    clickAt(middleOf({1, 1}));
    press("X");
    dragAt(middleOf({5, 0}), middleOf({5, 3}));
    EXPECT_TRUE(tiles().at({5, 3}) == (Tile{"own/floor-1", true}));
    EXPECT_GE(uses("floor-1"), 5);
    EXPECT_EQ(steps(), before + 5);

    dragAt(middleOf({3, 3}), middleOf({3, 4}), {}, Qt::RightButton);
    EXPECT_EQ(level().brush().size(), 2U);
    press("Ctrl+Shift+L");
    clickAt(middleOf({7, 2}));
    EXPECT_FALSE(tiles().contains({7, 2}));
}

INSTANTIATE_TEST_SUITE_P(Grids, TileToolTest,
                         testing::Values("Orthogonal", "Isometric", "Staggered", "Hexagonal",
                                         "Oblique"));

TEST_F(PropsAndTilesTest, TheSkewOfAnObliqueGridMovesItsCellsAndCannotFoldIt) {
    startTiling("Oblique");
    enter("Cell width", "32");
    enter("Cell height", "16");
    enter("Skew of the rows", "8");
    enter("Skew of the columns", "4");
    EXPECT_EQ(middleOf({.row = 1}) - middleOf({0, 0}), QPoint(8, 16));
    EXPECT_EQ(middleOf({.column = 1}) - middleOf({0, 0}), QPoint(32, 4));

    // With this skew the rows and the columns would be parallel.
    enter("Skew of the columns", "64");
    EXPECT_EQ(level().tileGrid()->skew, QPoint(8, 4));
    choose("Grid", "Orthogonal");
    EXPECT_EQ(level().tileGrid()->skew, QPoint());
}

TEST_F(PropsAndTilesTest, AnObjectInATileLayerCanStillBeDragged) {
    startTiling("Isometric");
    dropFiles({art("isometric/knight")}, {0, 40});
    const QString knight = selection().value(0);
    choose("Layer", "Floor");
    press("Alt+0");
    press("Esc");
    press("Ctrl+PgUp");
    dragAt(pixelOf(knight), pixelOf(knight) + QPoint(12, 0));
    EXPECT_EQ(object(knight).at, (Vec3{12, 0, -40}));
    EXPECT_TRUE(tiles().empty());
}

TEST_F(PropsAndTilesTest, AWallTileWithAShapeSortsWithTheObjects) {
    startTiling("Isometric");
    dropFiles({art("isometric/block"), art("isometric/knight")}, {});
    press("Ctrl+PgUp");
    command("add tile layer");
    clickRow("Props", 4);
    command("prop fit shape");
    clickAt(middleOf({2, 2}));
    ASSERT_EQ(tiles().size(), 1U);
    const QPoint wall = middleOf({2, 2});
    EXPECT_EQ(level().scene().order().front().bounds().bottom(),
              level().tileGrid()->boundsOf({2, 2}).bottom());

    press("Ctrl+PgDown");
    clickRow("Props", 5);
    clickAt(wall + QPoint(0, -14));
    const QString knight = selection().value(0);
    EXPECT_EQ(level().scene().order().front().item->id, knight);
    press("S");
    dragAt(pixelOf(knight), pixelOf(knight) + QPoint(0, 30));
    EXPECT_EQ(object(knight).at.y, 0);
    EXPECT_EQ(level().scene().order().back().item->id, knight);
}

} // namespace
} // namespace upstage
