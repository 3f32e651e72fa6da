#include "editor/audit/audit_fixture.hpp"

#include "audit/fixes/acceptance.hpp"
#include "audit/report/snapshot.hpp"
#include "authoring/shape_fitting.hpp"
#include "editor/audit/loose_town.hpp"
#include "model/names.hpp"
#include "scene/painting.hpp"

#include <QPainter>

namespace upstage {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::SizeIs;

/// Two equal trees, with a path and flowers beside them.
class LooseTiles : public Audit {
protected:
    LooseTiles() {
        town.plantTree({1, 1});
        town.plantTree({6, 1});
        town.layPath({1, 6, 4, 3});
        town.sowFlowers({7, 7});
    }

    static std::vector<audit::Finding> looseIn(audit::AuditReport report) {
        std::erase_if(report.findings, [](const audit::Finding& one) { return !one.suspect; });
        return report.findings;
    }

    QImage drawnWithHeroAt(const Placement& place, const QRect& area) {
        Object hero = object("hero");
        hero.at = place.position;
        hero.flipX = place.flipX;
        document().commit("Move", {edit::ChangeObjects{{hero}}});
        QImage drawn = renderLevel(scene(), area);
        document().history().undo();
        return drawn;
    }

    /// Checks that the join changes just the marked pixels at the worst place, and nothing else.
    void expectJoinMends(const audit::Finding& finding) {
        const audit::Snapshot snapshot =
            snapshotOf(scene(), audit::AuditInput(scene(), {"hero"}), finding);
        const QImage before = drawnWithHeroAt(finding.pose.placement, snapshot.area);
        EXPECT_EQ(snapshot.picture, before);
        const QImage map = renderLevel(scene(), scene().artBounds());

        const std::vector<audit::TestedFix> fixes = fixesFor(finding);
        ASSERT_THAT(fixes, SizeIs(1));
        EXPECT_EQ(fixes.front().fix.label, "Join the 10 tiles into a prop, in 2 places");
        EXPECT_EQ(fixes.front().after, 0);
        perform(fixes.front().fix.edits(document()));
        const Difference mended = differenceOf(
            before, drawnWithHeroAt(finding.pose.placement, snapshot.area), 0xFFFF'00C8);
        EXPECT_EQ(mended.pixels, finding.pixels);
        EXPECT_EQ(mended.marks, snapshot.marks);
        EXPECT_EQ(renderLevel(scene(), scene().artBounds()), map);
        EXPECT_THAT(titles(auditedAgain()), IsEmpty());
    }

    support::PaintedTown town{scratch, {10, 10}};
};

TEST_F(LooseTiles, TreesUnderTheActorAreOneFindingThatTheJoinMends) {
    draft = townWithHero(scratch, town, {}, 3);
    const audit::AuditReport report = audited();
    ASSERT_THAT(titles(report), ElementsAre("Loose tiles: Middle@2,4, Middle@7,4"));
    const audit::Finding& finding = report.findings.front();
    EXPECT_EQ(finding.pixels, 8 * 22); // The crown should hide all of him.
    EXPECT_THAT(messageOf(finding, "hero").toStdString(), HasSubstr("It happens in 2 places."));
    EXPECT_LT(finding.area.bottom(), 5 * 16);
    expectJoinMends(finding);
}

TEST_F(LooseTiles, ATreeThatIsAlwaysOverTheActorIsWrongInFrontOfItsTrunk) {
    draft = townWithHero(scratch, town, {}, 1);
    const audit::AuditReport report = audited();
    ASSERT_THAT(report.findings, SizeIs(1));
    EXPECT_GE(report.findings.front().area.top(), 5 * 16 - 2);
    expectJoinMends(report.findings.front());
}

TEST_F(LooseTiles, TheActorSlipsBetweenTilesThatEachHaveAShape) {
    draft = townWithHero(scratch, town, {"--graph", "Middle", "--graph", "Above", "--no-fit"});
    std::erase_if(draft.layers[1].tiles, [](const auto& tile) { return tile.first.row > 4; });
    const QString lawn = propNameOf(draft.layers.front().tiles.begin()->second.prop);
    ImageCache images;
    for (Prop& prop : draft.propSets.front().props) {
        if (prop.name != lawn) {
            fitProp(prop, {}, images, PartsToFit::All);
        }
    }
    const audit::AuditReport report = audited();
    ASSERT_THAT(titles(report), ElementsAre("Loose tiles: Middle@2,4, Middle@7,4"));
    EXPECT_THAT(messageOf(report.findings.front(), "hero").toStdString(),
                HasSubstr("slips between them"));
    expectJoinMends(report.findings.front());
}

TEST_F(LooseTiles, AnImportThatGivesDepthLeavesNone) {
    draft = townWithHero(scratch, town, {"--graph", "Middle", "--graph", "Above"});
    EXPECT_THAT(looseIn(audited()), IsEmpty());
    town.buildFence({5, 6, 4, 3});
    draft = townWithHero(scratch, town, {"--auto-depth"});
    EXPECT_THAT(looseIn(audited()), IsEmpty());
}

TEST_F(LooseTiles, OnlyThoseThatTheActorReachesAreReported) {
    draft = townWithHero(scratch, town, {}, 3);
    draft.settings.walk.area = QRect(0, 0, 40, 160);
    EXPECT_THAT(titles(audited()), ElementsAre("Loose tiles: Middle@2,4"));
    draft.settings.walk.area = QRect(0, 0, 160, 12);
    EXPECT_THAT(titles(audited()), IsEmpty());
}

TEST_F(LooseTiles, OnlyTheTilesNearTheWalkAreaAreCopied) {
    const support::PaintedTown wide(scratch, {200, 4});
    draft = townWithHero(scratch, wide);
    draft.settings.walk.area = QRect(0, 0, 32, 32);
    open(draft);
    const audit::AuditInput input(scene(), {"hero"});
    EXPECT_THAT(input.paintedArea().level.layers.front().tiles, SizeIs(23 * 4));
}

TEST_F(LooseTiles, AnEditScansOnlyItsOwnRegionAgain) {
    support::PaintedTown wide(scratch, {40, 6});
    wide.plantTree({1, 1});
    wide.plantTree({35, 1});
    open(townWithHero(scratch, wide, {}, 3));
    audit::Auditor auditor;
    const auto run = [&] { return auditor.run(audit::AuditInput(scene(), {"hero"})).value(); };
    ASSERT_THAT(titles(run()), ElementsAre("Loose tiles: Middle@2,4, Middle@36,4"));
    edit::ChangeTiles lawn{.layer = 0};
    lawn.cells[{5, 20}] = std::nullopt;
    perform({lawn});
    EXPECT_EQ(run().chunksScanned, 0);

    for (const int layer : {1, 2}) {
        edit::ChangeTiles felled{.layer = layer};
        for (const auto& [cell, tile] : document().layer(layer).tiles) {
            if (cell.column > 20) {
                felled.cells[cell] = std::nullopt;
            }
        }
        perform({felled});
    }
    const audit::AuditReport report = run();
    EXPECT_EQ(report.chunksScanned, 0);
    EXPECT_THAT(titles(report), ElementsAre("Loose tiles: Middle@2,4"));
}

TEST_F(LooseTiles, CanBeAcceptedAndTheChoiceIsSaved) {
    draft = townWithHero(scratch, town, {}, 3);
    const audit::Finding finding = audited().findings.at(0);
    perform(acceptFinding(document(), "hero", finding, true));
    open(LevelFiles().load(saved(document().level())));
    EXPECT_TRUE(isAccepted(document().level(), "hero", auditedAgain().findings.at(0)));
}

class Rugs : public Audit {
protected:
    /// Adds a rug of 40 x 20 pixels with a border, whose origin is on its near edge.
    Prop& putRug(const QString& id, Vec3 at) {
        QImage art = support::plainImage({40, 20}, 0xFFE0'C060);
        QPainter(&art).fillRect(4, 4, 32, 12, QColor(0xA0'2020));
        Prop& prop = put(id, support::block(40, 20, 2), at);
        prop.parts = {{.art = {.image = scratch.write(id + ".png", art), .origin = {20, 20}}}};
        return prop;
    }
};

TEST_F(Rugs, OneThatStandsHidesFeetUntilItIsMadeFlat) {
    for (const bool hasShape : {false, true}) {
        startAfresh();
        Prop& rug = putRug("mat", {});
        if (hasShape) {
            rug.parts.front().shape = {.min = {-20, 0, 0}, .size = {40, 18, 2}};
        }
        const audit::AuditReport report = audited();
        ASSERT_THAT(titles(report), ElementsAre("Rug hides feet: mat")) << hasShape;
        EXPECT_EQ(report.findings.front().pixels, 6 * 14);
        const std::vector<audit::TestedFix> fixes = fixesFor(report.findings.front());
        ASSERT_THAT(fixes, SizeIs(1));
        EXPECT_EQ(outcomeOf(fixes.front()), "Make “yard/mat” flat: from 84 pixels to 0");
        perform(fixes.front().fix.edits(document()));
        EXPECT_THAT(titles(auditedAgain({.actor = "hero", .minPixels = 1})), IsEmpty());
    }
}

TEST_F(Rugs, AWallACrateAndAPictureOnAWallAreNone) {
    put("wall", support::block(40, 18, 2), {-30, 0, 0}).parts.front().shape.reset();
    put("chest", support::block(20, 8, 6), {30, 0, 0});
    putRug("picture", {0, 8, 10});
    for (const QString& title : titles(audited())) {
        EXPECT_THAT(title.toStdString(), Not(HasSubstr("Rug")));
    }
}

TEST_F(Rugs, APinThatPutsTheActorBehindOneIsRespected) {
    putRug("mat", {});
    draft.pins = {{"hero", "mat"}};
    EXPECT_THAT(titles(audited()), Not(Contains("Rug hides feet: mat")));
}

} // namespace
} // namespace upstage
