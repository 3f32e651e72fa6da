#include "editor/ui/editor_fixture.hpp"

#include "model/piece_edits.hpp"
#include "ui/prop_editor/prop_editor.hpp"
#include "ui/session/walk_session.hpp"

namespace upstage {
namespace {

using testing::ElementsAre;

class WalkModeTest : public EditorTest {
protected:
    static constexpr const char* walkedFile = "street/street.level.json";

    /// Opens and saves the street, with a crate beside the hero.
    void launchStreet() {
        launchExample();
        Object crate{"box", "street/crate", object("hero").at + Vec3{0, 0, -12}};
        document().commit("Add",
                          {edit::InsertObjects{{{document().locate("hero")->layer, 0, crate}}}});
        press("Ctrl+S");
    }

    void walkAs(const QString& id) {
        select({id});
        press("F5");
        ASSERT_TRUE(level().walking());
    }

    static void keyDown(Qt::Key key) { QTest::keyPress(QGuiApplication::focusWindow(), key); }
    static void keyUp(Qt::Key key) { QTest::keyRelease(QGuiApplication::focusWindow(), key); }

    const Walk& walk() { return level().walk().state(); }
    Vec3 where() { return object(walk().player().id).at; }
    void waitTicks(int ticks) {
        const qint64 until = walk().milliseconds() + ticks * 1'000 / ticksPerSecond;
        ASSERT_TRUE(eventually([&] { return walk().milliseconds() >= until; }));
    }
    /// Holds the key until the player has gone a few pixels, and returns the direction that it went
    /// in.
    Vec3 stroll(Qt::Key key) {
        const Vec3 from = where();
        keyDown(key);
        waitTicks(4);
        keyUp(key);
        const Vec3 way = where() - from;
        return {std::clamp(way.x, -1, 1), 0, std::clamp(way.z, -1, 1)};
    }
};

TEST_F(WalkModeTest, TheKeysPlayAndLeavingRestoresEverything) {
    launchStreet();
    const QByteArray file = scratch.read(walkedFile);
    const Level before = document().level();
    press("F5");
    EXPECT_FALSE(level().walking()) << "nothing is selected";
    select({"hero"});
    const QImage editing = picture();
    press("F5");
    EXPECT_NE(picture(), editing);

    press("E");
    EXPECT_EQ(object("box").heldBy->holder, "hero");
    EXPECT_TRUE(canvas().hint().endsWith("carrying box"));
    for (const auto& [arrow, letter, way] : {std::tuple(Qt::Key_Right, Qt::Key_D, Vec3{1, 0, 0}),
                                             std::tuple(Qt::Key_Left, Qt::Key_A, Vec3{-1, 0, 0}),
                                             std::tuple(Qt::Key_Up, Qt::Key_W, Vec3{0, 0, 1}),
                                             std::tuple(Qt::Key_Down, Qt::Key_S, Vec3{0, 0, -1})}) {
        EXPECT_EQ(stroll(arrow), way);
        EXPECT_EQ(stroll(letter), way);
    }
    press("Space");
    EXPECT_TRUE(eventually([&] { return where().y > 10; }));
    press("P");
    const Vec3 frozen = where();
    QTest::qWait(60);
    EXPECT_EQ(where(), frozen);
    press("C");
    press("C");
    press("Shift+C");
    EXPECT_EQ(walk().crowdSize(), 5);
    press("P");
    EXPECT_TRUE(eventually([&] { return where() != frozen; }));
    EXPECT_FALSE(window->isWindowModified());

    press("Escape");
    EXPECT_TRUE(document().level() == before);
    EXPECT_THAT(selection(), ElementsAre("hero"));
    EXPECT_EQ(document().history().count(), 1);
    EXPECT_FALSE(window->isWindowModified());
    EXPECT_EQ(workspace->options().tool, ToolKind::Select);
    press("Ctrl+S");
    EXPECT_EQ(scratch.read(walkedFile), file);
}

TEST_F(WalkModeTest, ProblemsStayLiveButNothingCanEdit) {
    launchStreet();
    // Once the foe is dragged away from the box, their pin is idle and Problems says so.
    const Vec3 start = object("hero").at;
    const int layer = document().locate("hero")->layer;
    document().commit(
        "Add", {edit::InsertObjects{{{layer, 0, {"foe", "street/thug", start + Vec3{16, 0, 1}}}}},
                edit::ChangePins{{{"foe", "box"}}}});
    // Without a socket for it, a grapple uses a pin.
    Prop hero = *document().prop("street/hero");
    renameSocket(hero, indexByName(hero.sockets, "grapple").value(), "clinch");
    document().commit("Rename", {edit::ChangeProp{"street/hero", hero}});
    select({"hero"});
    command("prop edit");
    window->activateWindow();
    ASSERT_TRUE(QTest::qWaitForWindowActive(window.get()));
    const Level before = document().level();
    const QStringList problems = rows("Problems");
    walkAs("hero");
    press("G");
    EXPECT_EQ(walk().grappled(), "foe");
    EXPECT_TRUE(eventually([&] { return rows("Pins").size() == 2; }));
    keyDown(Qt::Key_Up);
    EXPECT_TRUE(eventually([&] { return where().z > start.z + 30; }));
    keyUp(Qt::Key_Up);
    press("G");
    EXPECT_TRUE(eventually([&] { return rows("Problems") != problems; }));

    for (const char* keys : {"Ctrl+Z", "Del", "PgUp", "Ctrl+J", "Ctrl+X", "T"}) {
        press(keys);
    }
    dragAt(pixelOf("taxi"), pixelOf("taxi") + QPoint(20, 0));
    press("1");
    EXPECT_TRUE(workspace->options().shapes);
    EXPECT_TRUE(level().walking());
    for (const char* panel : {"Id", "Pins", "Layers"}) {
        EXPECT_FALSE(find(panel).isEnabled()) << panel;
    }
    EXPECT_FALSE(canvas().findChild<PropEditor*>()->isEnabled());
    clickRow("Problems", 0);
    EXPECT_FALSE(find("Fixes").isEnabled());
    press("Escape");
    EXPECT_TRUE(document().level() == before);
    EXPECT_EQ(steps(), 3);
    EXPECT_THAT(selection(), ElementsAre("hero"));
    EXPECT_TRUE(find("Id").isEnabled() && canvas().findChild<PropEditor*>()->isEnabled());
}

TEST_F(WalkModeTest, FilesGetTheLevelAndNeverTheWalk) {
    launchStreet();
    const QByteArray file = scratch.read(walkedFile);
    const auto wander = [&] {
        walkAs("hero");
        stroll(Qt::Key_Up);
        press("C");
    };
    wander();
    press("Ctrl+S");
    EXPECT_FALSE(level().walking());
    EXPECT_EQ(scratch.read(walkedFile), file);

    wander();
    onDialog([&](QWidget&) { enter("Folder", scratch.path("out")); });
    press("Ctrl+E");
    EXPECT_TRUE(scratch.read("out/street.game.json").contains("hero"));
    EXPECT_FALSE(scratch.read("out/street.game.json").contains("walker"));

    wander();
    OpenLevel& street = level();
    press("Ctrl+N");
    EXPECT_FALSE(street.walking());
    press("Ctrl+W");

    // An edit that is not in the autosave yet gets there as the walk starts.
    select({"hero"});
    press("Right");
    wander();
    const QDir autosaves(scratch.path("state/autosave"));
    ASSERT_TRUE(eventually([&] { return !autosaves.entryList({"*.json"}).isEmpty(); }));
    EXPECT_FALSE(scratch.read("state/autosave/" + autosaves.entryList({"*.json"}).front())
                     .contains("walker"));
    answerMessage("Save");
    emit window->findChild<LevelTabs*>()->tabCloseRequested(0);
    EXPECT_EQ(workspace->count(), 0);
    EXPECT_NE(scratch.read(walkedFile), file);
    EXPECT_FALSE(scratch.read(walkedFile).contains("walker"));
}

TEST_F(WalkModeTest, AChangeOnDiskWaitsForTheWalkToEnd) {
    launchStreet();
    walkAs("hero");
    scratch.write(walkedFile, scratch.read(walkedFile).replace("\"hero\"", "\"heroine\""));
    waitTicks(30);
    EXPECT_EQ(document().object("heroine"), nullptr);
    press("F5");
    ASSERT_TRUE(eventually([&] { return document().object("heroine") != nullptr; }));
    walkAs("heroine"); // The window can also close during a walk.
}

TEST_F(WalkModeTest, NoKeySticksAndNoneOutlivesTheWalk) {
    launchStreet();
    walkAs("hero");
    keyDown(Qt::Key_Up);
    waitTicks(2);
    press("Alt+7");
    keyUp(Qt::Key_Up);
    const Vec3 left = where();
    clickAt(pixelOf("taxi"));
    waitTicks(5);
    EXPECT_EQ(where(), left);

    keyDown(Qt::Key_Right);
    press("Escape");
    QKeyEvent repeat(QEvent::KeyPress, Qt::Key_Right, {}, {}, true);
    QApplication::sendEvent(&canvas(), &repeat);
    keyUp(Qt::Key_Right);
    EXPECT_FALSE(level().modified());
    press("Right");
    EXPECT_TRUE(level().modified());
}

TEST_F(WalkModeTest, TheCameraFollowsThePlayer) {
    launchStreet();
    walkAs("hero");
    const auto inView = [&] {
        return canvas().camera().visibleArea().contains(level().scene().boundsOf("hero"));
    };
    const QPointF whole = canvas().camera().centre();
    stroll(Qt::Key_Up);
    EXPECT_EQ(canvas().camera().centre(), whole) << "all of the level shows already";
    canvas().moveCamera([](Camera& camera) {
        camera.setZoom(6, {});
        camera.centreOn({500, -250});
    });
    waitTicks(3);
    EXPECT_FALSE(inView()) << "the designer may look elsewhere";
    stroll(Qt::Key_Up);
    EXPECT_TRUE(eventually(inView));
}

TEST_F(WalkModeTest, XKnocksAnEnemyDownAndFlipsNothing) {
    launchExample();
    Object enemy = object("enemy-1");
    enemy.at = object("hero").at + Vec3{18, 0, 0};
    document().commit("Move", {edit::ChangeObjects{{enemy}}});
    walkAs("hero");
    press("X");
    waitTicks(2);
    EXPECT_EQ(object("enemy-1").animation, "down");
    EXPECT_FALSE(object("hero").flipX);
    press("Esc");
    EXPECT_EQ(object("enemy-1"), enemy);
}

} // namespace
} // namespace upstage
