#include "editor/ui/stage_fixture.hpp"
#include "model/game_camera.hpp"
#include "model/object_edits.hpp"
#include "ui/session/short_names.hpp"
#include "ui/session/walk_session.hpp"

#include <gmock/gmock.h>

#include <QAbstractItemView>
#include <QComboBox>
#include <QDockWidget>
#include <QLabel>
#include <QScrollArea>
#include <QScrollBar>

namespace upstage {
namespace {

using testing::ElementsAre;
using testing::UnorderedElementsAre;

QStringList docksInFront(const QWidget& window) {
    QStringList names;
    for (const QDockWidget* dock : window.findChildren<QDockWidget*>()) {
        if (dock->isVisible() && !dock->visibleRegion().isEmpty()) {
            names << dock->objectName();
        }
    }
    return names;
}

TEST_F(StageTest, OnALaptopTheCanvasHasMostOfTheWindowAndTheDocksFollowTheJob) {
    windowSize = {1366, 740};
    launch({scratch.copyExample("street")});
    const QSize room = canvas().size();
    EXPECT_GT(room.width() * room.height(), 1366 * 740 * 6 / 10);
    EXPECT_THAT(docksInFront(*window), UnorderedElementsAre("Props", "Layers"));
    select({"taxi"});
    EXPECT_THAT(docksInFront(*window), UnorderedElementsAre("Props", "Inspector"));
    for (const QScrollArea* area :
         window->findChild<QDockWidget*>("Inspector")->findChildren<QScrollArea*>()) {
        EXPECT_EQ(area->verticalScrollBar()->maximum() + area->horizontalScrollBar()->maximum(), 0);
    }
    select({"taxi", "hero"});
    EXPECT_THAT(docksInFront(*window), UnorderedElementsAre("Props", "Order"));
    press("Esc");
    EXPECT_THAT(docksInFront(*window), UnorderedElementsAre("Props", "Layers"));
    EXPECT_EQ(canvas().size(), room);
    press("Alt+7");
    select({"taxi"});
    EXPECT_THAT(docksInFront(*window), UnorderedElementsAre("Props", "Inspector", "Problems"));
}

TEST_F(StageTest, AKeyThatIsPressedInAFieldBelongsToIt) {
    launch({scratch.copyExample("street")});
    place("hut", {100, -100});
    const int before = steps();
    for (const char* field : {"Prop set", "Sort mode", "Opacity", "Parallax across", "Turn"}) {
        find(field).setFocus();
        for (const char* key : {"Return", "Enter", "X", "O"}) {
            press(key);
        }
        EXPECT_EQ(steps(), before) << field;
        EXPECT_EQ(tool(), ToolKind::Select) << field;
    }
}

TEST_F(StageTest, LongIdsAreShownShortAndWithAPicture) {
    startLevel();
    const QString id = "Wooden_chest-a315ac10-66b0-11ec-9cd7-99f223ad6ade";
    document().commit({}, renameObject(document(), place("hut", {0, 0}), id));
    const QString other = place("oak", {8, 4});
    select({id, other});
    EXPECT_TRUE(find<QLabel>("reason").text().contains("Wooden_chest 6ade"))
        << find<QLabel>("reason").text();
    press("Ctrl+P");
    EXPECT_THAT(rows("Pins"), ElementsAre("Wooden_chest 6ade"));
    press("Alt+3");
    EXPECT_THAT(rows("Objects"), ElementsAre("Wooden_chest 6ade", other));
    EXPECT_FALSE(find<QAbstractItemView>("Objects")
                     .model()
                     ->index(0, 0)
                     .data(Qt::DecorationRole)
                     .value<QIcon>()
                     .isNull());
}

TEST_F(StageTest, ABackdropScrollsAndRepeatsUnderTheCameraAndCanStillBeEdited) {
    startLevel();
    constexpr QRgb blue = 0xFF20'40E0;
    const QString hill = place("hill", {0, 0}, blue);
    press("Esc");
    enter("Parallax across", "0.5");
    ASSERT_TRUE(canvas().cameraFrame());
    EXPECT_EQ(canvas().cameraFrame()->size(), defaultResolution);
    const QPoint stored = level().scene().boundsOf(hill).center();
    canvas().moveCamera([](Camera& camera) { camera.centreOn({100, 0}); });
    const QPoint shown =
        stored + QPoint((100 - document().level().settings.parallaxOrigin.x()) / 2, 0);
    EXPECT_EQ(colourAt(shown), blue);
    EXPECT_NE(colourAt(stored), blue);
    clickAt(shown);
    EXPECT_THAT(selection(), ElementsAre(hill));
    clickRow("Props", 0);
    clickAt({100, 60});
    EXPECT_EQ(level().scene().shownBoundsOf(selection().at(0)).left(), 90);
    press("Ctrl+Z");
    press("Esc");
    pressButton("Across");
    EXPECT_EQ(document().layer(0).settings.repeat, QPoint(20, 0));
    EXPECT_EQ(colourAt({250, stored.y()}), blue);
    press("Alt+0");
    press("V");
    EXPECT_NE(colourAt({250, stored.y()}), blue);
}

TEST_F(StageTest, WalkModeScrollsWithTheGamesCamera) {
    launch({scratch.copyExample("quay")});
    select({"hero"});
    press("F5");
    ASSERT_TRUE(canvas().cameraFrame());
    const QRect first = *canvas().cameraFrame();
    EXPECT_EQ(first.left(), 0);
    QTest::keyPress(window->windowHandle(), Qt::Key_Right);
    ASSERT_TRUE(eventually([&] { return canvas().cameraFrame()->left() > 20; }));
    QTest::keyRelease(window->windowHandle(), Qt::Key_Right);
    EXPECT_EQ(canvas().camera().centre().toPoint(), cameraCentreOf(*canvas().cameraFrame()));
    EXPECT_GT(level().scene().shiftOf(0).x(), 10);
    press("Esc");
    EXPECT_FALSE(canvas().cameraFrame());
}

} // namespace
} // namespace upstage
