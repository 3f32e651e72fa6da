#include "editor/support/key_pointer.hpp"
#include "editor/ui/prop_editor/prop_editor_fixture.hpp"
#include "formats/props_format.hpp"
#include "model/animation_edits.hpp"
#include "model/height_painting.hpp"
#include "model/piece_edits.hpp"
#include "model/shape_handles.hpp"
#include "support/random.hpp"

#include <QListWidget>

namespace upstage {
namespace {

TEST_F(PropEditorTest, AnArchCutInThreeCanBeWalkedUnder) {
    open("arch");
    const QImage whole = level->appearances.get(reference)->picture();
    press("partsMode");
    drag({-34, -74}, {34, -50});
    type("partName", "roof");
    drag({0, 4}, {-34, -54});
    ASSERT_EQ(prop().parts.size(), 3U);
    EXPECT_EQ(level->appearances.get(reference)->picture(), whole);
    EXPECT_GE(shape(1).min.y, 45);

    press("testMode");
    click({0, -2});
    EXPECT_TRUE(textOf("characterOrder").startsWith("On the ground"));
    type("characterHeight", "64");
    EXPECT_TRUE(textOf("characterOrder").startsWith("At height"));
}

TEST_F(PropEditorTest, ACollageOfAdjustedArtIsCutAndAnimatedLikeAnyOther) {
    const QImage arch = level->appearances.get("set/arch")->picture();
    Prop collage = prop();
    const Art half{
        level->document.prop("set/arch")->parts[0].art.image, QRect(0, 0, 30, 70), {30, 60}};
    collage.parts[0].art = {
        .origin = {0, 10},
        .pieces = {half, {half.image, half.region, {0, 60}, {.scale = {-1, 1}}}}};
    level->document.commit({}, {edit::ChangeProp{reference, collage}});
    open("arch");
    open("crate");
    press("partsMode");
    drag({-34, -74}, {34, -50});
    ASSERT_EQ(prop().parts.size(), 2U);
    EXPECT_EQ(level->appearances.get(reference)->picture(), arch);
    EXPECT_EQ(shape(1).size.x, 60);

    press("animationMode");
    press("addAnimation");
    QTest::keyClick(&find("Animation name"), Qt::Key_Return);
    activate();
    ASSERT_EQ(prop().animations.size(), 1U);
    const AnimationFrame& frame = prop().animations[0].frames.at(0);
    EXPECT_EQ(frame.art->image, half.image);
    EXPECT_EQ(frame.art->origin,
              QPoint(frame.art->region->width() / 2, frame.art->region->height()));

    Prop moved = prop();
    moveOrigin(moved, {5, -7});
    EXPECT_EQ(Appearance::of(moved, {}, level->appearances.images()).bounds,
              QRect(-35, -63, 60, 70));
}

TEST_F(PropEditorTest, ACutOfClickedCornersStaysEditableAndCanBePutBack) {
    makeBox();
    press("partsMode");
    for (const QPoint corner : {QPoint(0, -30), QPoint(15, -30), QPoint(15, -10), QPoint(0, -30)}) {
        click(corner);
    }
    ASSERT_EQ(prop().parts.size(), 2U);
    EXPECT_EQ(shape(0).size, (Vec3{40, 30, 10}));
    drag({15, -10}, {10, -5});
    EXPECT_EQ(prop().parts[1].keep.at(0).at(2), QPoint(10, -5));
    EXPECT_EQ(prop().parts[0].omit, prop().parts[1].keep);
    choose("follows", 1);
    EXPECT_EQ(prop().parts[1].follows, "body");
    type("partName", "body");
    EXPECT_TRUE(textOf("message").contains("already has"));
    type("partBase", "7");
    EXPECT_EQ(shape(1).min.y, 7);
    press("removePart");
    EXPECT_TRUE(prop().parts.at(0).omit.isEmpty());
}

TEST_F(PropEditorTest, TheKeysCutAPartAndPaintHeights) {
    key(Qt::Key_2);
    press("tops");
    support::mouse(QTest::MousePress, art(), at({0, -5}));
    key(Qt::Key_K);
    EXPECT_FALSE(art().isKeyboardPointing());
    key(Qt::Key_Escape);
    support::mouse(QTest::MouseRelease, art(), at({0, -5}));
    key(Qt::Key_K);
    support::pointWithKeys(art(), {-10, -1});
    key(Qt::Key_Space, Qt::ShiftModifier);
    support::pointWithKeys(art(), {9, -10});
    key(Qt::Key_Space);
    EXPECT_EQ(cellsOf(shape()), QRect(-10, 0, 20, 10));
    EXPECT_EQ(steps(), 1);

    key(Qt::Key_4);
    const double zoom = art().camera().zoom();
    key(Qt::Key_Plus);
    EXPECT_GT(art().camera().zoom(), zoom);
    key(Qt::Key_Return);
    key(Qt::Key_Escape);
    const QPolygon corners(QList<QPoint>{{0, -30}, {15, -30}, {-1, -10}});
    for (const QPoint corner : corners) {
        support::pointWithKeys(art(), corner);
        key(Qt::Key_Return);
    }
    key(Qt::Key_R);
    EXPECT_EQ(prop().parts.at(1).keep.at(0), corners);
    key(Qt::Key_Escape);
    EXPECT_TRUE(editor->isVisible());
    key(Qt::Key_Escape);
    EXPECT_FALSE(editor->isVisible());
}

TEST_F(PropEditorTest, ACutOfNothingOrOfEverythingIsRefused) {
    press("partsMode");
    drag({22, -30}, {26, -10});
    EXPECT_TRUE(textOf("message").contains("no art"));
    drag({-24, -44}, {24, 4});
    EXPECT_TRUE(textOf("message").contains("each side"));
    EXPECT_EQ(steps(), 0);
}

TEST_F(PropEditorTest, ADragOverASheetPicksTheFrames) {
    open("walker");
    press("animationMode");
    press("addAnimation");
    auto& sheet = find<ZoomView>("Sheet to slice");
    sheet.repaint();
    support::drag(sheet, sheet.widgetPointOf({70, 10}), sheet.widgetPointOf({30, 10}));
    type("Animation name", "walk");
    QTest::keyClick(&find("Animation name"), Qt::Key_Return);
    ASSERT_EQ(prop().animations.size(), 1U);
    EXPECT_EQ(prop().defaultAnimation, "walk");
    EXPECT_EQ(prop().animations[0].frames.size(), 3U);
    EXPECT_EQ(prop().parts[0].art.region, QRect(20, 0, 20, 20));
    EXPECT_EQ(prop().parts[0].art.origin, QPoint(10, 20));
}

TEST_F(PropEditorTest, AnimationsStepAndPlay) {
    makeWalkAnimation();
    EXPECT_EQ(shownAt({5, -10}), QColor(Qt::red));
    key(Qt::Key_Period);
    EXPECT_EQ(shownAt({5, -10}), QColor(Qt::green));
    press("play");
    EXPECT_TRUE(QTest::qWaitFor([this] { return shownAt({5, -10}) == QColor(Qt::red); }));
}

TEST_F(PropEditorTest, FramesAreTimedLinedUpAndRemoved) {
    makeWalkAnimation();
    const auto frames = [this] { return prop().animations.at(0).frames; };
    type("duration", "250");
    drag({0, -10}, {3, -10});
    EXPECT_EQ(frames()[0].art->origin, QPoint(7, 20));
    EXPECT_EQ(frames()[1].art->origin, QPoint(10, 20));
    EXPECT_EQ(frames()[1].milliseconds, 100);
    press("spreadDuration");
    EXPECT_EQ(frames()[1].milliseconds, 250);
    press("duplicateFrame");
    EXPECT_EQ(frames()[0], frames()[1]);
    press("removeFrame");
    EXPECT_EQ(frames().size(), 4U);
    type("animationName", "run");
    EXPECT_EQ(prop().defaultAnimation, "run");
    press("defaultAnimation");
    EXPECT_EQ(prop().defaultAnimation, "");
    press("removeAnimation");
    EXPECT_TRUE(prop().animations.empty());
}

TEST_F(PropEditorTest, ASocketHasAPositionInEachFrame) {
    makeWalkAnimation();
    press("socketsMode");
    click({4, -10});
    key(Qt::Key_Period);
    drag({4, -10}, {8, -14});
    choose("facing", 1);
    drag({-8, -14}, {-9, -12});
    type("socketName", "hand");
    const std::vector<AnimationFrame> frames = prop().animations[0].frames;
    EXPECT_EQ(prop().socketAt(0, frames[0]), (Vec3{4, 10, 0}));
    EXPECT_EQ(frames[1].sockets.at("hand"), (Vec3{9, 12, 0}));
    press("addSocket");
    type("socketZ", "3");
    EXPECT_EQ(prop().socketAt(1, prop().animations[0].frames[1]).z, 3);
    press("removeSocket");
    EXPECT_EQ(prop().sockets.size(), 1U);
}

TEST_F(PropEditorTest, ObjectsFollowRenamedSocketsAndAnimations) {
    makeWalkAnimation();
    press("socketsMode");
    click({4, -10});
    const Object holder{.id = "holder", .prop = reference, .animation = "idle"};
    const Object held{.id = "held", .prop = "set/crate", .heldBy = Hold{"holder", "grip"}};
    level->document.commit("Add", {edit::InsertObjects{{{0, 1, holder}, {0, 2, held}}}});
    type("socketName", "fist");
    press("animationMode");
    type("animationName", "run");
    EXPECT_EQ(level->document.object("held")->heldBy->socket, "fist");
    EXPECT_EQ(level->document.object("holder")->animation, "run");
}

TEST_F(PropEditorTest, TheOrderIsStatedForEachFacingAndFrame) {
    makeWalkAnimation();
    press("socketsMode");
    click({4, -10});
    key(Qt::Key_Period);
    choose("facing", 1);
    EXPECT_NE(shownAt({-5, -16}), QColor(Qt::green));
    press("orderBack");
    EXPECT_EQ(shownAt({-5, -16}), QColor(Qt::green));
    const std::vector<AnimationFrame> frames = prop().animations[0].frames;
    EXPECT_EQ(prop().orderOf(frames[1], true).join(u' '), "grip body");
    EXPECT_EQ(prop().orderOf(frames[1], false).join(u' '), "body grip");
    EXPECT_EQ(prop().orderOf(frames[0], true).join(u' '), "body grip");
    press("resetOrder");
    choose("animation", 0);
    auto& list = find<QListWidget>("order");
    support::click(*list.viewport(), list.visualItemRect(list.item(0)).center());
    press("orderForward");
    EXPECT_EQ(prop().orderOf(prop().animations[0].frames[1], true).join(u' '), "grip body");
}

void editAtRandom(Prop& prop, support::Random& random) {
    const QPoint point{random.between(-40, 40), random.between(-40, 40)};
    const std::size_t part = random.below(prop.parts.size());
    const QString name = random.pick(QStringList{"body", "grip", "part", "hand", ""});
    std::vector<AnimationFrame>& frames = prop.animations[0].frames;
    AnimationFrame& frame = frames[random.below(frames.size())];
    const ShapeSpec shape = prop.parts[part].shape.value_or(ShapeSpec{.size = {9, 9, 9}});
    const auto last = static_cast<int>(prop.orderOf({}, false).size()) - 1;
    std::vector<std::function<void()>> edits{
        [&] { moveOrigin(prop, point); },
        [&] { cutPart(prop, part, QPolygon(QRect(point, QSize(9, 9)))); },
        [&] { removePart(prop, part); },
        [&] { renamePart(prop, part, name); },
        [&] { setLeader(prop, part, prop.parts[random.below(prop.parts.size())].name); },
        [&] { addSocket(prop, atHeight(point)); },
        [&] { shiftFrame(prop, frame, point); },
        [&] { movePiece(prop, &frame, random.chance(50), random.between(0, last), 0); },
        [&] { movePiece(prop, nullptr, random.chance(50), 0, random.between(0, last)); },
        [&] { reshape(prop.parts[part], shape, withForm(shape, ShapeForm(random.below(10)))); },
        [&] {
            const std::vector<ShapeHandle> handles = handlesOf(shape);
            reshape(prop.parts[part], shape, draggedShape(shape, random.pick(handles), point));
        }};
    if (!prop.sockets.empty()) {
        const std::size_t socket = random.below(prop.sockets.size());
        edits.emplace_back([&, socket] { removeSocket(prop, socket); });
        edits.emplace_back([&, socket] { renameSocket(prop, socket, name); });
        edits.emplace_back([&, socket] { placeSocket(prop, &frame, socket, atHeight(point)); });
    }
    random.pick(edits)();
}

TEST(PropEdits, RandomEditsSaveAndReopenEqual) {
    const QDir folder = QDir::temp();
    const QString file = "random.props.json";
    for (int seed = 0; seed < 20; ++seed) {
        support::Random random(seed);
        Prop prop{"prop", {{.art = {folder.filePath("sheet.png")}}}};
        addAnimation(prop, "walk",
                     {prop.parts[0].art.image, {{0, 0, 20, 20}, {20, 0, 20, 20}, {40, 0, 20, 20}}},
                     {60, 20});
        for (int step = 0; step < 80; ++step) {
            Prop edited = prop;
            try {
                editAtRandom(edited, random);
            } catch (const std::invalid_argument&) {
                continue;
            }
            prop = edited;
            const Json saved = writePropSet({.props = {prop}}, folder);
            ASSERT_TRUE(readPropSet(Field(saved, file, folder)).props.at(0) == prop)
                << "seed " << seed << ", step " << step;
        }
    }
}

} // namespace
} // namespace upstage
