#include "editor/ui/prop_editor/prop_editor_fixture.hpp"
#include "formats/images.hpp"
#include "model/height_painting.hpp"
#include "model/prop_edits.hpp"
#include "model/shape_handles.hpp"

#include <QSlider>

namespace upstage {
namespace {

TEST_F(PropEditorTest, AHeadOnBoxNeedsOnlyFitShapeAndOneDrag) {
    press("fit");
    drag({0, -shape().size.y}, {0, -16});
    EXPECT_EQ(shape().min, (Vec3{-20, 0, 0}));
    EXPECT_EQ(shape().size, (Vec3{40, 16, 24}));
    EXPECT_EQ(prop().parts[0].reference, (Vec3{0, 0, 12}));
    EXPECT_EQ(steps(), 2);
    EXPECT_EQ(level->scene.spritesOf("one").at(0).shape().bounds().max, (Vec3{20, 16, 24}));
}

TEST_F(PropEditorTest, EachHandleOfABoxMovesItsOwnEdge) {
    makeBox();
    drag({-20, -5}, {-14, -5});
    drag({20, -5}, {14, -5});
    drag({0, -40}, {0, -36});
    drag({0, 0}, {0, 2});
    EXPECT_EQ(shape().min, (Vec3{-14, 0, -2}));
    EXPECT_EQ(shape().size, (Vec3{28, 28, 10}));
    drag({8, -18}, {11, -20});
    key(Qt::Key_Left);
    EXPECT_EQ(shape().min, (Vec3{-12, 0, 0}));
}

TEST_F(PropEditorTest, EveryHandleOfEveryFormChangesItInOneStep) {
    makeBox();
    const std::vector<std::pair<const char*, ShapeForm>> forms{
        {"shapes", ShapeForm::IsometricBox},    {"prop-oblique", ShapeForm::ObliqueBox},
        {"prop-cylinder", ShapeForm::Cylinder}, {"prop-ramp", ShapeForm::Ramp},
        {"prop-stairs", ShapeForm::Stairs},     {"prop-polygon", ShapeForm::Polygon},
        {"prop-card", ShapeForm::Card},         {"prop-flat", ShapeForm::Flat}};
    for (const auto& [button, form] : forms) {
        press(button);
        const ShapeSpec before = shape();
        ASSERT_EQ(formOf(before), form) << button;
        for (const ShapeHandle& handle : handlesOf(before)) {
            drag(onScreen(handle.at), onScreen(handle.at) + QPoint(3, 3));
            EXPECT_NE(shape(), before) << button;
            EXPECT_EQ(formOf(shape()), form) << button;
            EXPECT_TRUE(level->appearances.get(reference)->isIntact()) << button;
            key(Qt::Key_Z, Qt::ControlModifier);
            EXPECT_EQ(shape(), before) << button;
        }
        key(Qt::Key_Z, Qt::ControlModifier);
    }
}

TEST_F(PropEditorTest, StairsHaveStepsAndADirection) {
    makeBox();
    press("prop-stairs");
    type("steps", "5");
    choose("rises", 3);
    EXPECT_EQ(buildShape(shape()).sliceCount(), 5U);
    EXPECT_EQ(buildShape(shape()).topAt(19, 0), 30);
}

TEST_F(PropEditorTest, PolygonCornersCanBeAddedAndRemovedDownToThree) {
    makeBox();
    press("prop-polygon");
    drag({0, 0}, {0, 5});
    EXPECT_EQ(shape().points.value(1), QPoint(0, -5));
    for (const QPoint corner : {QPoint(0, 5), QPoint(20, 0), QPoint(-20, 0)}) {
        click(corner, {}, Qt::RightButton);
    }
    EXPECT_EQ(shape().points.size(), 3);
    EXPECT_TRUE(textOf("message").contains("three corners"));
}

TEST_F(PropEditorTest, RaisingTheBaseKeepsTheShapeOnItsArt) {
    makeBox();
    drag({0, -5}, {0, 3});
    EXPECT_EQ(shape().min, (Vec3{-20, 8, -8}));
}

TEST_F(PropEditorTest, EscapeCancelsADragAndLeavesTheWindowOpen) {
    makeBox();
    const int before = steps();
    support::mouse(QTest::MousePress, art(), at({20, -5}));
    support::glide(art(), at({20, -5}), at({10, -5}));
    EXPECT_EQ(shape().size.x, 30);
    key(Qt::Key_Escape);
    support::mouse(QTest::MouseRelease, art(), at({10, -5}));
    EXPECT_EQ(shape().size.x, 40);
    EXPECT_EQ(steps(), before);
    EXPECT_TRUE(editor->isVisible());
}

TEST_F(PropEditorTest, UndoAndRedoWorkFromInsideAField) {
    makeBox();
    type("width", "12");
    key(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(find("width").property("value"), 40);
    key(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
    EXPECT_EQ(shape().size.x, 12);
    press("clearShape");
    EXPECT_FALSE(prop().parts[0].shape);
}

TEST_F(PropEditorTest, FitsASmallScreenAndClosesWhenItsPropIsRemoved) {
    EXPECT_TRUE(QRect(0, 0, 1366, 700).contains(editor->rect()));
    level->document.commit("Remove", removeProps(level->document, {reference}));
    EXPECT_FALSE(editor->isVisible());
}

TEST_F(PropEditorTest, ClosesWhenItsLevelIsClosed) {
    level.reset();
    EXPECT_FALSE(editor->isVisible());
}

TEST_F(PropEditorTest, ShowsArtThatChangedOnDisk) {
    scratch.write("crate.png", support::plainImage({40, 40}, 0xFF00'00FF));
    level->appearances.reloadImages({prop().parts[0].art.image});
    EXPECT_EQ(shownAt({8, -20}), QColor(Qt::blue));
}

TEST_F(PropEditorTest, MovingTheOriginLeavesArtAndShapeInPlace) {
    makeBox();
    press("originMode");
    const QPoint target = at({-10, -20});
    click({-10, -20});
    EXPECT_EQ(prop().parts[0].art.origin, QPoint(10, 20));
    EXPECT_EQ(shape().min, (Vec3{-10, 0, -20}));
    EXPECT_EQ(at({}), target);
    drag({10, 15}, {4, 2});
    EXPECT_EQ(prop().parts[0].reference, (Vec3{4, 0, -2}));
    press("centreOrigin");
    press("centreReference");
    EXPECT_EQ(shape().min, (Vec3{-20, 0, -5}));
    EXPECT_EQ(prop().parts[0].reference, Vec3{});
    type("originX", "0");
    EXPECT_EQ(shape().min.x, 0);
}

TEST_F(PropEditorTest, EachBrushChangesHeightsOncePerStroke) {
    press("heightsMode");
    press("tops");
    type("brushHeight", "9");
    drag({-10, -1}, {9, -10}, Qt::ShiftModifier);
    EXPECT_EQ(cellsOf(shape()), QRect(-10, 0, 20, 10));
    press("prop-raise");
    drag({-8, -5}, {-4, -5});
    press("prop-lower");
    click({6, -5});
    press("prop-erase");
    click({0, -5});
    const auto row = [this] {
        return std::vector{columnHeight(shape(), {-6, 4}), columnHeight(shape(), {0, 4}),
                           columnHeight(shape(), {6, 4}), columnHeight(shape(), {9, 9})};
    };
    EXPECT_THAT(row(), testing::ElementsAre(10, 0, 8, 9));
    press("prop-fill");
    click({-6, -5}, {}, Qt::RightButton);
    click({-10, -1});
    EXPECT_THAT(row(), testing::ElementsAre(10, 0, 8, 10));
    EXPECT_EQ(steps(), 5);
    press("prop-erase");
    drag({-12, 2}, {12, -12}, Qt::ShiftModifier);
    EXPECT_FALSE(prop().parts[0].shape);
}

TEST_F(PropEditorTest, PaintingOnTopsStartsFromTheShapeAndHitsTheVisibleColumn) {
    makeBox();
    press("heightsMode");
    press("prop-raise");
    type("brushSize", "1");
    click({5, -35});
    EXPECT_EQ(columnHeight(shape(), {5, 4}), 31);
    EXPECT_EQ(columnHeight(shape(), {5, 5}), 30);
}

TEST_F(PropEditorTest, HeightsAreSavedAndLoadedInPlace) {
    makeBox();
    press("prop-stairs");
    const ShapeSpec stairs = withForm(shape(), ShapeForm::Heightmap);
    press("heightsMode");
    press("saveHeights");
    chooseFile(scratch.path("out.png"));
    EXPECT_EQ(readHeights(scratch.path("out.png")), stairs.heights);
    press("loadHeights");
    chooseFile(scratch.path("out.png"));
    EXPECT_EQ(shape(), stairs);
    press("loadHeights");
    chooseFile(scratch.write("bad.png", QByteArray("no picture")));
    EXPECT_TRUE(textOf("message").contains("bad.png"));
    EXPECT_EQ(shape(), stairs);
}

TEST_F(PropEditorTest, TheSliderShowsTheSliceAtItsHeight) {
    makeBox();
    const QColor plain = shownAt({8, -35});
    QTest::keyClick(&find<QSlider>("slice"), Qt::Key_End);
    EXPECT_EQ(find<QSlider>("slice").value(), 29);
    EXPECT_NE(shownAt({8, -35}), plain);
    EXPECT_EQ(shownAt({8, -20}), plain);
    press("showSlice");
    EXPECT_EQ(shownAt({8, -35}), plain);
}

TEST_F(PropEditorTest, TheTestCharacterIsSortedAndClimbsOnTheProp) {
    makeBox();
    press("testMode");
    click({0, 4});
    EXPECT_EQ(textOf("characterOrder"), "On the ground\nIn front of body");
    EXPECT_NE(shownAt({3, -18}), QColor(0xFF80'4020));
    drag({0, 2}, {0, -7});
    EXPECT_TRUE(textOf("characterOrder").startsWith("At height 30"));
    key(Qt::Key_Up, Qt::ShiftModifier);
    EXPECT_EQ(textOf("characterOrder"), "On the ground\nBehind body");
    EXPECT_EQ(shownAt({3, -25}), QColor(0xFF80'4020));
}

} // namespace
} // namespace upstage
