#include "editor/ui/editor_fixture.hpp"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace upstage {
namespace {

using testing::ElementsAre;

TEST_F(EditorTest, DragPinWarnUndoSaveReopenExport) {
    const QString path = launchExample();
    EXPECT_TRUE(window->windowTitle().contains("street.level.json"));

    // Drag around the taxi and over it. The order must be right before the button is released.
    const QPoint grip = pixelOf("hero") - onScreen(object("hero").at);
    QPoint last = at(pixelOf("hero"));
    const auto walkTo = [&](int x, int z) {
        const QPoint next = at(onScreen({x, 0, z}) + grip);
        support::glide(canvas(), std::exchange(last, next), next);
    };
    support::mouse(QTest::MousePress, canvas(), last);
    walkTo(160, 40);
    walkTo(100, 40);
    EXPECT_EQ(object("hero").at, (Vec3{100, 0, 40}));
    EXPECT_TRUE(isBehind("taxi", "hero"));
    walkTo(150, 40);
    walkTo(150, 76);
    walkTo(100, 76);
    EXPECT_EQ(object("hero").at, (Vec3{100, 0, 76}));
    EXPECT_TRUE(isBehind("hero", "taxi"));
    walkTo(120, 52);
    const int onTheBoot = object("hero").at.y;
    walkTo(80, 54);
    EXPECT_GT(onTheBoot, 0);
    EXPECT_GT(object("hero").at.y, onTheBoot);
    EXPECT_TRUE(isBehind("taxi", "hero"));
    support::mouse(QTest::MouseRelease, canvas(), last);
    EXPECT_EQ(steps(), 1);
    const Vec3 onTheRoof = object("hero").at;

    // Pin three objects in a chain, and then pin its ends in the opposite order.
    select({"taxi", "hero", "lamp"});
    support::click(find("Pin in this order"));
    select({"lamp", "taxi"});
    answerMessage("Pin Anyway");
    press("Ctrl+P");
    EXPECT_TRUE(message.startsWith("Would close a cycle through taxi, hero and lamp.")) << message;
    EXPECT_THAT(
        rows("Problems"),
        ElementsAre("Pin cycle: taxi is behind hero, hero is behind lamp, and lamp is behind taxi. "
                    "The last pin, “lamp behind taxi”, was dropped, which costs 0 pixels."));

    press("Ctrl+Z");
    EXPECT_THAT(rows("Problems"), ElementsAre("No problems."));
    EXPECT_TRUE(window->isWindowModified());
    press("Ctrl+S");
    EXPECT_FALSE(window->isWindowModified());
    press("Ctrl+W");
    ASSERT_EQ(workspace->current(), nullptr);

    answerFileDialog(path);
    press("Ctrl+O");
    EXPECT_EQ(object("hero").at, onTheRoof);
    EXPECT_THAT(rows("Pins", 1), ElementsAre("barrel", "hand", "hero", "lamp"));

    onDialog([&](QWidget&) { enter("Folder", scratch.path("out")); });
    press("Ctrl+E");
    const QJsonValue exported =
        QJsonDocument::fromJson(scratch.read("out/street.game.json")).object();
    QHash<QString, int> ranks;
    for (const QJsonValue layer : exported["layers"].toArray()) {
        for (const QJsonValue placed : layer["objects"].toArray()) {
            ranks[placed["id"].toString()] = placed["rank"][0].toInt();
        }
    }
    EXPECT_GT(ranks["hero"], ranks["taxi"]);
    EXPECT_EQ(exported["pins"].toArray().size(), 4);
}

} // namespace
} // namespace upstage
