#include "editor/ui/editor_fixture.hpp"

#include "scene/painting.hpp"
#include "scene/picking.hpp"

#include <QLabel>
#include <QMenu>
#include <QStatusBar>

namespace upstage {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

class CanvasTest : public EditorTest {
protected:
    void SetUp() override { launchExample(); }

    void turnWheel(QPoint point, int notches) {
        QWheelEvent wheel(point, canvas().mapToGlobal(point), {}, {0, 120 * notches}, {}, {},
                          Qt::NoScrollPhase, false);
        QApplication::sendEvent(&canvas(), &wheel);
    }

    int pixelsOf(const QColor& colour) {
        const QImage image = picture();
        const auto* pixels = reinterpret_cast<const QRgb*>(image.constBits());
        return static_cast<int>(std::count(pixels, pixels + image.sizeInBytes() / 4, colour.rgb()));
    }
};

TEST_F(CanvasTest, ShowsEachPixelOfTheLevelAsACrispSquare) {
    const QRect area = *document().level().settings.bounds;
    const QImage expected = renderLevel(level().scene(), area)
                                .scaled(area.size() * 2)
                                .convertToFormat(QImage::Format_RGB32);
    const QPoint corner = canvas().camera().toWidget().map(area.topLeft());
    EXPECT_TRUE(picture().copy({corner, expected.size()}).convertToFormat(QImage::Format_RGB32) ==
                expected);
}

TEST(Camera, KeepsWholeDevicePixelsAtAFractionalPixelRatio) {
    Camera camera;
    camera.setViewport({801, 603}, 1.5);
    camera.centreOn({10.3, -7.7});
    for (const auto& [zoom, devicePixels] :
         {std::pair(1, 2), std::pair(2, 3), std::pair(3, 5), std::pair(4, 6)}) {
        camera.setZoom(zoom, {17, 5});
        const QPointF corner = camera.toWidget().map(QPointF(3, 5)) * 1.5;
        EXPECT_EQ(camera.deviceScale(), devicePixels);
        EXPECT_EQ(corner, QPointF(corner.toPoint()));
    }
    camera.setViewport({801, 603}, 1.25);
    camera.setZoom(1, {});
    EXPECT_TRUE(LevelRenderer::canComparePixels(camera));
}

TEST_F(CanvasTest, TheWheelZoomsAroundThePointerAndKeysResetTheView) {
    const QPoint pixel = pixelOf("taxi");
    const QPoint point = at(pixel);
    turnWheel(point, 3);
    EXPECT_EQ(canvas().camera().zoom(), 6);
    EXPECT_LE((at(pixel) - point).manhattanLength(), 6);
    press("Ctrl+0");
    EXPECT_EQ(canvas().camera().zoom(), 1);
    press("Ctrl+/");
    EXPECT_EQ(at(pixel), point);
}

TEST_F(CanvasTest, PansWithTheMiddleButtonOrSpace) {
    const QPoint start = at({});
    support::drag(canvas(), {300, 300}, {360, 270}, {}, Qt::MiddleButton);
    EXPECT_EQ(at({}), start + QPoint(60, -30));
    QTest::keyPress(&canvas(), Qt::Key_Space);
    support::drag(canvas(), at(pixelOf("taxi")), at(pixelOf("taxi")) + QPoint(12, 6));
    QTest::keyRelease(&canvas(), Qt::Key_Space);
    EXPECT_EQ(at({}), start + QPoint(72, -24));
    EXPECT_EQ(steps(), 0);
}

TEST_F(CanvasTest, ZoomedOutItStillFollowsEdits) {
    turnWheel(canvas().rect().center(), -3);
    ASSERT_LT(canvas().camera().zoom(), 1);
    const QPoint pixel = pixelOf("taxi");
    const QImage before = picture();
    clickAt(pixel);
    press("Del");
    support::mouse(QTest::MouseMove, canvas(), {2, 2});
    EXPECT_NE(colourAt(pixel), before.pixel(at(pixel)));
    press("Ctrl+Z");
    EXPECT_TRUE(picture() == before);
}

TEST_F(CanvasTest, SelectsByOpaquePixelAndNotInLockedLayers) {
    clickAt(pixelOf("taxi"));
    EXPECT_THAT(selection(), ElementsAre("taxi"));
    clickAt(level().scene().boundsOf("taxi").topLeft() + QPoint(1, 1));
    EXPECT_THAT(selection(), IsEmpty());
    select({"taxi", "hero"});
    clickAt(pixelOf("taxi"), Qt::ControlModifier);
    EXPECT_THAT(selection(), ElementsAre("hero"));
}

TEST_F(CanvasTest, AltClickCyclesThroughOverlappingObjects) {
    const QPoint pixel = pixelOf("before-wall") + QPoint(0, -4);
    ASSERT_THAT(objectsAt(level().scene(), pixel), ElementsAre("before-wall", "wall"));
    for (const char* expected : {"before-wall", "wall", "before-wall"}) {
        clickAt(pixel, Qt::AltModifier);
        EXPECT_THAT(selection(), ElementsAre(expected));
    }
}

TEST_F(CanvasTest, ARubberBandSelectsWhatItTouches) {
    dragAt({20, -30}, {165, -70});
    EXPECT_THAT(selection(), UnorderedElementsAre("taxi", "hero", "hero-shadow"));
    press("Esc");
    EXPECT_THAT(selection(), IsEmpty());
    press("Ctrl+A");
    EXPECT_EQ(selection().size(), std::ssize(document().layer(1).objects));
}

TEST_F(CanvasTest, AltKeepsTheHeightAndShiftChangesIt) {
    dragAt(pixelOf("hero"), pixelOf("hero") + QPoint(0, -12), Qt::ShiftModifier);
    EXPECT_EQ(object("hero").at, (Vec3{160, 12, 56}));
    dragAt(pixelOf("hero"), pixelOf("hero") + QPoint(-60, 0), Qt::AltModifier);
    EXPECT_EQ(object("hero").at, (Vec3{100, 12, 56}));
    press("Ctrl+Z");
    dragAt(pixelOf("hero"), pixelOf("hero") + QPoint(6, 0));
    EXPECT_EQ(object("hero").at, (Vec3{166, 0, 56}));
}

TEST_F(CanvasTest, ADropLineJoinsARaisedObjectToTheGround) {
    select({"hero"});
    for (int i = 0; i < 3; ++i) {
        press("Shift+PgUp");
    }
    EXPECT_EQ(object("hero").at.y, 24);
    EXPECT_EQ(steps(), 1);
    const QPoint onTheLine = canvas().camera().toWidget().map(onScreen({160, 12, 56}));
    EXPECT_EQ(picture().pixel(onTheLine), overlay_colour::selection.rgb());
}

TEST_F(CanvasTest, SnapsToTheGridUnlessCtrlIsHeld) {
    press("Ctrl+Shift+G");
    dragAt(pixelOf("hero"), pixelOf("hero") + QPoint(13, 19));
    EXPECT_EQ(object("hero").at, (Vec3{176, 0, 40}));
    dragAt(pixelOf("hero"), pixelOf("hero") + QPoint(3, 0), Qt::ControlModifier);
    EXPECT_EQ(object("hero").at, (Vec3{179, 0, 40}));
}

TEST_F(CanvasTest, EscapeCancelsADragAndNoShortcutActsDuringOne) {
    const QPoint from = at(pixelOf("hero"));
    support::mouse(QTest::MousePress, canvas(), from);
    support::glide(canvas(), from, from + QPoint(30, 30));
    press("Del");
    EXPECT_EQ(object("hero").at, (Vec3{175, 0, 41}));
    press("Esc");
    support::mouse(QTest::MouseRelease, canvas(), from + QPoint(30, 30));
    EXPECT_EQ(object("hero").at, (Vec3{160, 0, 56}));
    EXPECT_EQ(steps(), 0);
}

TEST_F(CanvasTest, APasteOrADuplicateThatWouldCrowdOneSpotIsRefused) {
    Layer pile{{.sort = SortMode::Fixed}};
    QStringList ids;
    for (int i = 0; i < 1'300; ++i) {
        ids << QString::number(i);
        pile.objects.push_back({ids.back(), object("hero").prop, {5'000, 0, 0}});
    }
    document().commit("Pile", {edit::InsertLayer{0, pile}});
    level().selection().select(ids);
    canvas().setFocus();
    press("Ctrl+C");
    for (const char* keys : {"Ctrl+J", "Ctrl+Shift+V"}) {
        window->statusBar()->clearMessage();
        press(keys);
        EXPECT_THAT(window->statusBar()->currentMessage().toStdString(),
                    testing::StartsWith("The edit was taken back: 2600 sprites overlap"))
            << keys;
        EXPECT_EQ(steps(), 1);
        EXPECT_EQ(selection(), ids);
    }
}

TEST_F(CanvasTest, KeysNudgeFlipDuplicateAndDelete) {
    const Level original = document().level();
    select({"hero"});
    press("Right");
    press("Shift+Down");
    EXPECT_EQ(object("hero").at, (Vec3{161, 0, 40}));
    press("X");
    EXPECT_TRUE(object("hero").flipX);
    press("End");
    EXPECT_EQ(document().locate("hero")->index, 0);
    press("Ctrl+J");
    const QString copy = selection().value(0);
    EXPECT_NE(copy, "hero");
    EXPECT_EQ(object(copy).at, (Vec3{177, 0, 40}));
    press("Del");
    EXPECT_EQ(document().object(copy), nullptr);
    ASSERT_EQ(steps(), 5);
    for (int i = 0; i < 5; ++i) {
        press("Ctrl+Z");
    }
    EXPECT_TRUE(document().level() == original);
    press("Ctrl+Shift+Z");
    EXPECT_EQ(object("hero").at, (Vec3{161, 0, 40}));
}

TEST_F(CanvasTest, TheContextMenuActsOnWhatIsUnderThePointer) {
    clickAt(pixelOf("taxi"), {}, Qt::RightButton);
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    ASSERT_NE(menu, nullptr);
    QTest::keyClick(menu, Qt::Key_F);
    EXPECT_TRUE(object("taxi").flipX);
}

TEST_F(CanvasTest, AlignsAndDistributes) {
    select({"hero", "taxi", "coupe"});
    command("distribute across");
    const auto gap = [&](const char* left, const char* right) {
        return level().scene().boundsOf(right).left() - level().scene().boundsOf(left).right();
    };
    EXPECT_NEAR(gap("taxi", "hero"), gap("hero", "coupe"), 1);
    command("align left");
    EXPECT_EQ(level().scene().boundsOf("hero").left(), level().scene().boundsOf("taxi").left());
}

TEST_F(CanvasTest, OnlyAShadowSnapsToTheFeetOfACharacter) {
    const QPoint feet = onScreen(object("hero").at);
    dragAt(pixelOf("hydrant"), feet);
    EXPECT_FALSE(object("hydrant").heldBy);
    press("Ctrl+Z");
    dragAt(pixelOf("enemy-1-shadow"), feet);
    EXPECT_EQ(object("enemy-1-shadow").heldBy, (Hold{"hero", "feet"}));
}

TEST_F(CanvasTest, AnObjectDroppedOnASocketIsHeldUntilItIsDraggedOff) {
    const SocketSpot grip = socketsIn(level().scene(), level().scene().boundsOf("hero"), {}).at(0);
    dragAt(pixelOf("hydrant"), onScreen(grip.position));
    EXPECT_EQ(object("hydrant").heldBy, grip.hold);
    EXPECT_EQ(steps(), 1);
    const std::vector<DrawItem> order = level().scene().order();
    const auto held = std::ranges::find_if(
        order, [](const DrawItem& sprite) { return sprite.item->id == "hydrant"; });
    EXPECT_EQ(level().scene().nameOf(held[-1]), "hero#body");
    EXPECT_EQ(level().scene().nameOf(held[1]), "hero#hand");

    const QRect before = level().scene().boundsOf("hydrant");
    dragAt(pixelOf("hero"), pixelOf("hero") + QPoint(0, 20));
    EXPECT_EQ(level().scene().boundsOf("hydrant"), before.translated(0, 20));
    const qsizetype count = document().objectCount();
    press("Ctrl+J");
    EXPECT_EQ(document().objectCount(), count + 3) << "with the hydrant and the shadow";
    press("Del");
    EXPECT_EQ(document().objectCount(), count);

    dragAt(pixelOf("hydrant"), pixelOf("hydrant") + QPoint(20, 30));
    EXPECT_EQ(object("hydrant").heldBy, std::nullopt);
    EXPECT_EQ(object("hydrant").at.y, 0);
}

TEST_F(CanvasTest, EachOverlayHasItsKey) {
    const QImage plain = picture();
    for (const auto& [key, colour] :
         {std::pair("1", overlay_colour::shape), std::pair("2", overlay_colour::slice),
          std::pair("3", overlay_colour::plain), std::pair("4", overlay_colour::pin)}) {
        const int before = pixelsOf(colour);
        press(key);
        EXPECT_GT(pixelsOf(colour), before + 50) << key;
        press(key);
    }
    EXPECT_TRUE(picture() == plain);
    press("Ctrl+G");
    EXPECT_FALSE(picture() == plain);
}

TEST_F(CanvasTest, PreviewsPointOrderAndMarksWhereItDiffers) {
    const QPoint pixel = pixelOf("before-wall") + QPoint(0, -4);
    const QRgb fighter = colourAt(pixel);
    press("6");
    EXPECT_NE(colourAt(pixel), fighter);
    press("8");
    EXPECT_EQ(colourAt(pixel), overlay_colour::wrong.rgb());
    press("7");
    EXPECT_NE(colourAt(pixel), overlay_colour::wrong.rgb());
    press("8");
    EXPECT_EQ(colourAt(pixel), fighter);
}

TEST_F(CanvasTest, TwoSelectedObjectsShowWhyOneIsInFront) {
    ASSERT_EQ(pixelsOf(overlay_colour::shape) + pixelsOf(overlay_colour::slice), 0);
    select({"wall", "before-wall"});
    EXPECT_TRUE(find<QLabel>("reason").text().startsWith(
        "before-wall is in front of wall: in their depth slices at y = 0"));
    EXPECT_GT(pixelsOf(overlay_colour::shape), 0);
    EXPECT_GT(pixelsOf(overlay_colour::slice), 0);
}

TEST_F(CanvasTest, AHeldObjectIsExplainedByItsHolder) {
    select({"pipe", "wall"});
    EXPECT_TRUE(find<QLabel>("reason").text().contains(
        "wall goes in front of behind-wall because in their depth slices"));
}

TEST_F(CanvasTest, PlaysAnimationsWhenAskedTo) {
    const QImage still = picture();
    command("play animations");
    EXPECT_TRUE(eventually([&] { return picture() != still; }));
}

TEST_F(CanvasTest, TheStatusBarHintsAtTheCurrentTool) {
    EXPECT_TRUE(find<QLabel>("hint").text().startsWith("Click to select"));
    press("T");
    EXPECT_TRUE(find<QLabel>("hint").text().startsWith("Pick a prop"));
}

} // namespace
} // namespace upstage
