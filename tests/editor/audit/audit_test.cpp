#include "editor/audit/audit_fixture.hpp"

#include "audit/fixes/tested_fixes.hpp"
#include "audit/report/snapshot.hpp"
#include "audit/report/wording.hpp"
#include "cli/command_line.hpp"
#include "model/object_edits.hpp"
#include "scene/painting.hpp"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTextStream>

namespace upstage {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

class Audit : public AuditedYard {
protected:
    static QStringList titles(const audit::AuditReport& report) {
        QStringList texts;
        for (const audit::Finding& finding : report.findings) {
            texts << titleOf(finding);
        }
        return texts;
    }

    static void expectSame(const audit::AuditReport& a, const audit::AuditReport& b) {
        ASSERT_EQ(titles(a), titles(b));
        EXPECT_EQ(a.positions, b.positions);
        for (std::size_t i = 0; i < a.findings.size(); ++i) {
            EXPECT_EQ(messageOf(a.findings[i], {}), messageOf(b.findings[i], {}));
            EXPECT_TRUE(a.findings[i].pose.placement == b.findings[i].pose.placement);
            EXPECT_TRUE(a.findings[i].heat == b.findings[i].heat);
        }
    }

    /// The hero is pinned behind a post that a box stands in front of.
    void plantCycle() {
        put("post", support::block(6, 30, 2), {0, 0, 6});
        put("box", support::block(10, 6, 4), {0, 0, 2});
        draft.pins = {{"hero", "post"}};
    }

    std::vector<audit::TestedFix> fixesFor(const audit::Finding& finding) const {
        return findFixes(document().level(), audit::AuditInput(scene(), {"hero"}).options(),
                         finding);
    }

    int callAudit(const QStringList& arguments) {
        QString complaints;
        printed.clear();
        QTextStream out(&printed);
        QTextStream errors(&complaints);
        const int code =
            runCommandLine(QStringList{"audit", saved(draft)} + arguments, out, errors);
        complaint = complaints.toStdString();
        return code;
    }

    QString printed;
    std::string complaint;
};

TEST_F(Audit, ACleanLevelHasNoFindings) {
    put("box", support::block(14, 8, 8), {-30, 0, 20});
    put("stacked", support::block(14, 8, 8), {-30, 8, 20});
    put("drum", support::cylinder(12, 10, 8), {0, 0, 20});
    put("stairs", support::stairs(14, 3, 3, 4), {30, 0, 20});
    put("ramp", support::ramp(20, 10, 10), {-20, 0, -20});
    put("wall", support::slantedWall(14, 30, 3, 2), {30, 0, -20});
    draft.layers.front().objects.push_back(thing("rug", "rug"));
    draft.layers.front().objects.push_back(thing("man", "man", {-45, 0, 0}));
    const audit::AuditReport report = audited();
    EXPECT_THAT(titles(report), IsEmpty());
    EXPECT_GT(report.positions, 2 * 13 * 120 * 60);
}

TEST_F(Audit, FindsAPenOnceAndItsCutLeavesNoWrongPixel) {
    put("pen", pen());
    const audit::AuditReport report = audited();
    ASSERT_THAT(titles(report), ElementsAre("Cannot sort whole: pen"));
    const audit::Finding& finding = report.findings.front();
    // At worst the near wall hides 5 of his rows and he hides 5 of the far wall's, in 6 columns.
    EXPECT_EQ(finding.pixels, 30);
    EXPECT_GT(finding.popPixels, 0);
    EXPECT_TRUE(QRect(-15, -7, 30, 14).contains(finding.area));

    const std::vector<audit::TestedFix> fixes = fixesFor(finding);
    ASSERT_THAT(fixes, Not(IsEmpty()));
    EXPECT_EQ(outcomeOf(fixes.front()), "Cut “yard/pen” into 2 parts: from 30 pixels to 0");
    const QImage before = renderLevel(scene(), scene().artBounds());
    perform(fixes.front().fix.edits(document()));
    EXPECT_THAT(titles(auditedAgain({.actor = "hero", .minPixels = 1})), IsEmpty());
    EXPECT_EQ(renderLevel(scene(), scene().artBounds()), before);
    EXPECT_THAT(messages(), IsEmpty());
}

TEST_F(Audit, CutsAnArmchairACounterAndADiamondToNothing) {
    const std::map<QString, std::function<int(int, int)>> heights{
        {"armchair", [](int x, int z) { return z < 3 || z >= 13 ? 9
                                               : x < 4          ? 14
                                                                : 4; }},
        {"counter", [](int x, int z) { return z < 3 || z >= 13 || x < 4 ? 7 : 0; }},
        {"gate",
         [](int x, int z) {
             return z >= 13 || x < 2 || x >= 30 || (z < 3 && (x < 14 || x > 24)) ? 7 : 0;
         }},
        {"diamond", [](int x, int z) {
             return std::abs(std::abs(2 * x - 31) + 2 * std::abs(2 * z - 15) - 28) < 5 ? 7 : 0;
         }}};
    for (const auto& [name, height] : heights) {
        startAfresh();
        put(name, support::heightmap(32, 16, height));
        const audit::AuditReport report = audited();
        ASSERT_THAT(titles(report), ElementsAre("Cannot sort whole: " + name));
        const std::vector<audit::TestedFix> fixes = fixesFor(report.findings.front());
        ASSERT_THAT(fixes, Not(IsEmpty())) << name;
        EXPECT_EQ(fixes.front().after, 0) << name;
        EXPECT_EQ(fixes.front().fix.label, "Cut “yard/" + name + "” into 2 parts");
    }
}

TEST_F(Audit, CutsARoofFromItsParapetThoughTheRoofsArtThenHasNoFoot) {
    draft.settings.walk.jump = 45;
    put("shop", support::heightmap(30, 16, [](int, int z) { return z < 2 ? 44 : 40; }));
    const audit::AuditReport report = audited();
    ASSERT_THAT(titles(report), ElementsAre("Cannot sort whole: shop"));
    const std::vector<audit::TestedFix> fixes = fixesFor(report.findings.front());
    ASSERT_THAT(fixes, Not(IsEmpty()));
    EXPECT_EQ(fixes.front().after, 0);
}

TEST_F(Audit, NamesThePinOfACycleAndProvesItsRemoval) {
    plantCycle();
    const audit::AuditReport report = audited();
    ASSERT_THAT(titles(report), ElementsAre("Cycle: box, post"));
    EXPECT_THAT(messageOf(report.findings.front(), "hero").toStdString(),
                HasSubstr("The pin “hero behind post” takes part."));
    const std::vector<audit::TestedFix> fixes = fixesFor(report.findings.front());
    ASSERT_THAT(fixes, Not(IsEmpty()));
    EXPECT_EQ(fixes.front().fix.label, "Remove the pin “hero behind post”");
    EXPECT_EQ(fixes.front().after, 0);
    perform(fixes.front().fix.edits(document()));
    EXPECT_THAT(titles(auditedAgain()), IsEmpty());
}

TEST_F(Audit, LeavesTheCyclesThatAreThereWithoutTheActorToTheProblemList) {
    std::ranges::copy(threeMen(), std::back_inserter(draft.layers.front().objects));
    draft.pins = {{"c", "a"}};
    draft.settings.walk = {.jump = 0, .area = QRect(-60, 3, 120, 30)};
    EXPECT_THAT(titles(audited()), IsEmpty());
    EXPECT_EQ(messages().size(), 1);
}

TEST_F(Audit, FindsArtThatCanBeWalkedThroughAsAPop) {
    put("fence", support::block(40, 14, 2)).parts.front().shape = {.min = {-20, 0, -1},
                                                                   .size = {6, 14, 2}};
    const audit::AuditReport report = audited();
    ASSERT_THAT(titles(report), ElementsAre("Pops: fence"));
    EXPECT_EQ(report.findings.front().pixels, 6 * 14);
}

TEST_F(Audit, ClimbingAStepFromBehindIsNoPop) {
    draft.settings.walk.step = 8;
    // From the sill he is behind the block, and a pixel nearer he stands on it.
    put("step", support::heightmap(20, 12, [](int, int z) { return z < 10 ? 14 : 6; }));
    EXPECT_THAT(titles(audited()), IsEmpty());
}

TEST_F(Audit, FindsAShapeThatIsBehindItsArtOrBeforeItAndFitsIt) {
    for (const int shift : {14, -14}) {
        startAfresh();
        put("chest", support::block(20, 16, 6)).parts.front().shape = {.min = {-10, 0, shift - 3},
                                                                       .size = {20, 16, 6}};
        const audit::AuditReport report = audited({.actor = "hero", .minPixels = 5});
        ASSERT_THAT(titles(report), ElementsAre("Shape misfits: chest")) << shift;
        const std::vector<audit::TestedFix> fixes = fixesFor(report.findings.front());
        ASSERT_THAT(fixes, Not(IsEmpty()));
        EXPECT_EQ(fixes.front().fix.label, "Fit the shape of “yard/chest” to its art");
        EXPECT_EQ(fixes.front().after, 0);
    }
}

TEST_F(Audit, ArmsCrownsAndHeldObjectsMayReachIntoNeighbours) {
    put("wall", support::block(20, 40, 20));
    // A tree: a trunk, and a crown whose art is far wider.
    const auto tree = [](int x, int) { return x >= 13 && x < 17 ? 30 : 0; };
    Prop& oak = put("oak", support::heightmap(30, 4, tree), {40, 0, 0});
    QImage art = support::plainImage({30, 44}, 0xFF00'8000);
    for (int index = 0; index < 30 * 18; ++index) {
        art.setPixel(index % 30, 26 + index / 30, tree(index % 30, 0) > 0 ? 0xFF60'4000 : 0);
    }
    oak.parts.front().art = {.image = scratch.write("oak.png", art), .origin = {15, 42}};
    put("boxer", support::block(30, 20, 2), {-40, 0, 20}).parts.front().shape = {
        .min = {-3, 0, -1}, .size = {6, 20, 2}};
    draft.layers.front().objects.erase(draft.layers.front().objects.begin());
    EXPECT_THAT(titles(audited({"boxer"})), IsEmpty());

    draft.layers.front().objects.back() = thing("hero", "hero", {-40, 0, 20});
    draft.layers.front().objects.push_back(heldThing("load", "crate", "hero"));
    EXPECT_THAT(titles(audited()), IsEmpty());
}

TEST_F(Audit, TriesWhatIsCarriedInBothFacingsOrLeavesItBehind) {
    // The load is nearer than the hero but pinned behind him, so a post can come between them.
    put("load", support::block(14, 6, 2), {-44, 11, -36});
    put("post", support::block(4, 40, 2));
    draft.pins = {{"load", "hero"}};
    const audit::AuditReport report = audited({.actor = "hero", .minPixels = 2});
    ASSERT_THAT(titles(report), ElementsAre("Cycle: post"));
    const std::vector<audit::HeatPoint>& heat = report.findings.front().heat;
    EXPECT_EQ(std::ranges::min(heat, {}, [](auto one) { return one.at.x; }).at.x,
              -std::ranges::max(heat, {}, [](auto one) { return one.at.x; }).at.x);
    EXPECT_THAT(titles(auditedAgain({.actor = "hero", .emptyHanded = true, .minPixels = 2})),
                IsEmpty());
}

TEST_F(Audit, AnObjectThatIsHandedOverGoesInTheSocketOrOverhead) {
    draft.layers.front().objects.push_back(thing("porter", "hero", {30, 0, 0}));
    draft.layers.front().objects.push_back(thing("load", "crate", {0, 0, 20}));
    open(draft);
    for (const auto& [actor, place] :
         {std::pair("porter", Vec3{6, 12, 0}), std::pair("hero", Vec3{0, 12, 0})}) {
        const audit::AuditInput input(scene(), {.actor = actor, .hold = "load"});
        const audit::SceneCopy copy = input.copyAround({});
        const auto load =
            std::ranges::find(copy.objects, QString("load"), &audit::ObjectCopy::name);
        EXPECT_EQ(copy.placementOf(static_cast<int>(load - copy.objects.begin())).position, place);
        EXPECT_EQ(input.obstacles().size(), 1) << "only the other character is left in the way";
    }
}

TEST_F(Audit, ShowsWhereYSortGoesWrong) {
    put("wall", support::slantedWall(24, 30, 3, 2));
    EXPECT_THAT(titles(audited()), IsEmpty());
    const audit::AuditReport report = auditedAgain({.actor = "hero", .ySort = true});
    ASSERT_THAT(titles(report), ElementsAre("Y-sort is wrong: wall"));
    EXPECT_EQ(report.findings.front().pixels, 6 * 14);

    draft.layers.front().settings.sort = SortMode::Point;
    expectSame(audited(), report);
}

TEST_F(Audit, WhatIsCoveredOrHiddenIsNoFinding) {
    put("pen", pen());
    put("roof", support::block(60, 1, 60), {0, 0, 5});
    draft.layers.push_back(
        {{.name = "Roof", .sort = SortMode::Fixed}, {draft.layers.front().objects.back()}});
    draft.layers.front().objects.pop_back();
    draft.propSets.front().props.back().parts.front().shape.reset();
    EXPECT_THAT(titles(audited()), IsEmpty());
    draft.layers.back().settings.visible = false;
    EXPECT_THAT(titles(audited()), ElementsAre("Cannot sort whole: pen"));
}

TEST_F(Audit, NeighboursOfOnePropMergeAndTheWorstComesFirst) {
    draft.settings.walk.area = QRect(-60, -40, 400, 80);
    put("pen", pen());
    put("deep", pen(30, 10, 12), {300, 0, 0});
    draft.layers.front().objects.push_back(thing("twin", "pen", {30, 0, 0}));
    draft.layers.front().objects.push_back(thing("apart", "pen", {150, 0, 0}));
    EXPECT_THAT(titles(audited()),
                ElementsAre("Cannot sort whole: deep", "Cannot sort whole: pen, twin",
                            "Cannot sort whole: apart"));
}

TEST_F(Audit, AfterAnEditOnlyItsRegionRunsAgainWithTheResultOfAFreshRun) {
    draft.settings.walk.area = QRect(-60, -40, 2'000, 80);
    plantCycle();
    put("pen", pen(), {60, 0, 0});
    for (int x = 200; x < 1'900; x += 100) {
        draft.layers.front().objects.push_back(
            thing("pen-" + QString::number(x), "pen", {x, 0, x % 30}));
    }
    open(draft);
    audit::Auditor auditor;
    const auto again = [&] { return auditor.run(audit::AuditInput(scene(), {"hero"})).value(); };
    const int all = again().chunksScanned;
    EXPECT_EQ(again().chunksScanned, 0);
    for (const Edits& edits : {Edits{edit::ChangeObjects{{thing("pen-900", "pen", {930, 0, 10})}}},
                               Edits{edit::RemoveObjects{{"pen-500"}}},
                               Edits{edit::ChangeObjects{{thing("box", "box", {2, 0, 1})}}}}) {
        perform(edits);
        const audit::AuditReport report = again();
        EXPECT_GT(report.chunksScanned, 0);
        EXPECT_LT(report.chunksScanned, all / 3);
        expectSame(report, auditedAgain({"hero"}, {.threads = 1}));
    }
    perform({edit::ChangePins{}});
    expectSame(again(), auditedAgain({"hero"}, {.threads = 3}));
}

TEST_F(Audit, ACancelledRunGivesNothingAndARefusalSaysWhy) {
    put("pen", pen());
    open(draft);
    audit::RunProgress progress;
    progress.cancelled = true;
    EXPECT_FALSE(
        audit::Auditor().run(audit::AuditInput(scene(), {"hero"}), {.progress = &progress}));

    EXPECT_EQ(callAudit({"--actor", "nobody"}), 2);
    EXPECT_THAT(complaint, HasSubstr("test.level.json: the level has no object “nobody”"));
    EXPECT_EQ(callAudit({"--actor", "hero", "--hold", "hero"}), 2);
    EXPECT_THAT(complaint, HasSubstr("cannot hold itself"));
    draft.settings.walk.area = QRect(-10'000, -10'000, 20'000, 20'000);
    draft.propSets.front().props.back().parts.front().shape = {.min = {-9'000, 0, -9'000},
                                                               .size = {18'000, 1, 18'000}};
    EXPECT_EQ(callAudit({"--actor", "hero"}), 2);
    EXPECT_THAT(complaint, HasSubstr("give the level a smaller walk area"));
    draft.layers.front().settings.sort = SortMode::Fixed;
    EXPECT_EQ(callAudit({"--actor", "hero"}), 2);
    EXPECT_THAT(complaint, HasSubstr("where nothing is sorted"));
}

TEST_F(Audit, ASnapshotMarksJustThePixelsThatARenderGetsWrong) {
    put("pen", pen());
    const audit::Finding finding = audited().findings.front();
    const audit::Snapshot snapshot =
        snapshotOf(scene(), audit::AuditInput(scene(), {"hero"}), finding);
    Object hero = object("hero");
    hero.at = finding.pose.placement.position;
    perform({edit::ChangeObjects{{hero}}});
    const QImage drawn = renderLevel(scene(), snapshot.area);
    EXPECT_EQ(snapshot.picture, drawn);
    const Difference wrong =
        differenceOf(drawn, renderByDepth(scene(), snapshot.area), 0xFFFF'00C8);
    EXPECT_EQ(wrong.pixels, finding.pixels);
    EXPECT_EQ(snapshot.marks, wrong.marks);
}

TEST_F(Audit, TheCommandLineFailsUntilAFindingIsAcceptedAndAgainWhenItGrows) {
    put("pen", pen());
    draft.layers.front().objects.back().id = "<b>pen&";
    EXPECT_EQ(
        callAudit({"--actor", "hero", "--json", "--fixes", "--html", scratch.path("report.html")}),
        1);
    const QJsonValue finding = QJsonDocument::fromJson(printed.toUtf8())["findings"][0];
    EXPECT_EQ(finding["kind"].toString(), "unsortable");
    EXPECT_EQ(finding["objects"][0].toString(), "<b>pen&");
    EXPECT_EQ(finding["pixels"].toInt(), 30);
    EXPECT_EQ(finding["fixes"][0]["after"].toInt(-1), 0);
    const QByteArray page = scratch.read("report.html");
    EXPECT_THAT(page.toStdString(), HasSubstr("&lt;b&gt;pen&amp; both hides hero"));
    EXPECT_THAT(page.toStdString(), Not(HasSubstr("<b>")));
    EXPECT_EQ(page.count("src="), 3);
    const QByteArray picture = page.mid(page.indexOf("base64,") + 7);
    EXPECT_FALSE(
        QImage::fromData(QByteArray::fromBase64(picture.left(picture.indexOf('"')))).isNull());
    EXPECT_EQ(callAudit({"--actor", "hero", "--min-pixels", "31"}), 0);
    EXPECT_EQ(callAudit({"--actor", "hero", "--jump", "0"}), 0) << "he cannot get in";

    const audit::Finding found = audited().findings.front();
    perform(acceptFinding(document(), "hero", found, true));
    draft = document().level();
    EXPECT_EQ(callAudit({"--actor", "hero"}), 0);
    EXPECT_THAT(printed.toStdString(), HasSubstr("No findings besides 1 accepted"));
    draft.propSets.front().props.back() =
        support::solidProp("pen", pen(30, 10, 12), scratch.path());
    EXPECT_EQ(callAudit({"--actor", "hero"}), 1);
    perform(acceptFinding(document(), "hero", found, false));
    EXPECT_THAT(document().level().settings.accepted, IsEmpty());
}

} // namespace
} // namespace upstage
