#include "editor/ui/editor_fixture.hpp"

#include "editor/audit/loose_town.hpp"
#include "ui/session/audit_session.hpp"

#include <QLabel>
#include <QTabBar>

namespace upstage {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class AuditPanelTest : public EditorTest {
protected:
    AuditSession& session() { return level().audit(); }

    void waitForAudit() {
        ASSERT_TRUE(
            eventually([&] { return !session().running() && !session().searchingForFixes(); }));
        settle();
    }

    void auditMarket() {
        launchExample("market");
        select({"hero"});
        press("F6");
        waitForAudit();
    }

    /// Returns the findings without their numbers and sizes.
    static QStringList causes() {
        QStringList texts = rows("Findings");
        for (QString& text : texts) {
            text = text.section(". ", 1).section(" (", 0, 0);
        }
        texts.sort();
        return texts;
    }

    void chooseFinding(const QString& cause) {
        const QStringList texts = rows("Findings");
        clickRow("Findings", static_cast<int>(texts.indexOf(texts.filter(cause).value(0))));
        waitForAudit();
    }

    int pixelsOfColour(QRgb colour) {
        const QImage shown = picture().convertToFormat(QImage::Format_RGB32);
        const auto* first = reinterpret_cast<const QRgb*>(shown.constBits());
        return static_cast<int>(std::count(first, first + shown.width() * shown.height(), colour));
    }
};

TEST_F(AuditPanelTest, TheTutorialFindsAndFixesEveryGlitchOfTheMarket) {
    auditMarket();
    ASSERT_THAT(causes(), ElementsAre("Cannot sort whole: pen", "Cycle: lamp, stall",
                                      "Pops: barrier", "Shape misfits: cooler"));
    for (const char* cause : {"pen", "lamp", "barrier", "cooler"}) {
        const qsizetype before = rows("Findings").size();
        const int stepsBefore = steps();
        chooseFinding(cause);
        EXPECT_TRUE(rows("Tested fixes").value(0).endsWith(" to 0")) << cause;
        clickRow("Tested fixes", 0);
        waitForAudit();
        EXPECT_EQ(rows("Findings").size(), before - 1) << cause;
        EXPECT_EQ(steps(), stepsBefore + 1);
    }
    EXPECT_TRUE(find<QLabel>("Audit status").text().startsWith("hero: No findings in "));
    press("Ctrl+Z");
    waitForAudit();
    EXPECT_THAT(causes(), ElementsAre("Shape misfits: cooler"));
}

TEST_F(AuditPanelTest, JoinsTheLooseTilesOfEqualTreesInOneStep) {
    support::PaintedTown town(scratch, {10, 6});
    town.plantTree({1, 1});
    town.plantTree({6, 1});
    const QString path = scratch.path("loose.level.json");
    Level loose = townWithHero(scratch, town, {}, 3);
    LevelFiles().save(loose, path);
    launch({path});
    select({"hero"});
    press("F6");
    waitForAudit();
    ASSERT_THAT(causes(), ElementsAre("Loose tiles: Middle@2,4, Middle@7,4"));
    chooseFinding("Loose tiles");
    EXPECT_GT(pixelsOfColour(0xFFFF'00C8), 0);
    ASSERT_THAT(rows("Tested fixes"),
                ElementsAre("Join the 10 tiles into a prop, in 2 places: from 176 pixels to 0"));
    clickRow("Tested fixes", 0);
    waitForAudit();
    EXPECT_THAT(causes(), IsEmpty());
    EXPECT_EQ(document().objectCount(), 3);
    press("Ctrl+Z");
    waitForAudit();
    EXPECT_THAT(causes(), ElementsAre("Loose tiles: Middle@2,4, Middle@7,4"));
}

TEST_F(AuditPanelTest, PaintsHeatAndAGhostUntilItIsStopped) {
    launchExample("market");
    workspace->changeOptions([](ViewOptions& options) { options.animate = false; });
    select({"hero"});
    const QPoint inPen = onScreen(object("pen").at + Vec3{-20, 0, -8});
    const QRgb plain = colourAt(inPen);
    press("F6");
    waitForAudit();
    EXPECT_GT(qRed(colourAt(inPen)), qRed(plain) + 40);

    constexpr QRgb wrong = 0xFFFF'00C8;
    EXPECT_EQ(pixelsOfColour(wrong), 0);
    chooseFinding("pen");
    EXPECT_EQ(pixelsOfColour(wrong), session().chosenFinding()->pixels * 2 * 2);
    EXPECT_TRUE(find<QLabel>("Finding").text().startsWith("pen both hides hero"));
    press("Esc");
    EXPECT_EQ(pixelsOfColour(wrong), 0);

    press("Shift+F6");
    EXPECT_THAT(rows("Findings"), IsEmpty());
    EXPECT_EQ(colourAt(inPen), plain);
    EXPECT_FALSE(level().modified());
}

TEST_F(AuditPanelTest, AnAcceptedFindingIsSavedWithTheLevel) {
    auditMarket();
    chooseFinding("pen");
    support::click(find("Accept"));
    waitForAudit();
    EXPECT_THAT(rows("Findings").filter("pen (accepted)"), testing::SizeIs(1));
    press("Ctrl+S");
    launch({scratch.path("market/market.level.json")});
    select({"hero"});
    press("F6");
    waitForAudit();
    EXPECT_THAT(rows("Findings").filter("pen (accepted)"), testing::SizeIs(1));
}

TEST_F(AuditPanelTest, FollowsADragOptionsAndTheLevelsWalkSettings) {
    auditMarket();
    const int all = session().report().chunksScanned;
    chooseFinding("barrier");
    const int x = session().chosenFinding()->pose.placement.position.x;
    dragAt(pixelOf("barrier"), pixelOf("barrier") + QPoint(10, 0));
    waitForAudit();
    EXPECT_EQ(session().chosenFinding()->pose.placement.position.x, x + 10);
    EXPECT_LT(session().report().chunksScanned, all);

    select({"plant"});
    choose("Carrying", "With plant");
    waitForAudit();
    EXPECT_EQ(session().input()->options().hold, "plant");
    support::click(find("Y-sort"));
    waitForAudit();
    EXPECT_THAT(causes().filter("Y-sort is wrong: pen"), testing::SizeIs(1));
    enter("Fewest wrong pixels to report", "5000");
    waitForAudit();
    EXPECT_THAT(causes(), IsEmpty());

    auto& pages = *window->findChild<QWidget*>("Inspector")->findChild<QTabBar*>();
    support::click(pages, pages.tabRect(3).center());
    settle();
    enter("Jump", "7");
    command("Limit Walking");
    enter("Width of the walk area", "100");
    waitForAudit();
    EXPECT_EQ(session().input()->limits().jump, 7);
    EXPECT_EQ(session().input()->ground().width(), 100);
}

TEST_F(AuditPanelTest, SaysWhyItCannotRunAndSurvivesClosingInTheMiddle) {
    auditMarket();
    select({"hero"});
    press("Del");
    waitForAudit();
    EXPECT_EQ(find<QLabel>("Audit status").text(), "No audit: the level has no object “hero”.");
    press("Ctrl+Z");
    waitForAudit();
    EXPECT_EQ(rows("Findings").size(), 4);

    enter("Fewest wrong pixels to report", "1");
    ASSERT_TRUE(session().running());
    press("Ctrl+W");
    EXPECT_EQ(workspace->count(), 0);
}

} // namespace
} // namespace upstage
