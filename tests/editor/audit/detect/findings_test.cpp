#include "editor/audit/audit_fixture.hpp"

namespace upstage {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

TEST_F(Audit, ACleanLevelHasNoFindings) {
    put("box", support::block(14, 8, 8), {-30, 0, 20});
    put("stacked", support::block(14, 8, 8), {-30, 8, 20});
    put("drum", support::cylinder(12, 10, 8), {0, 0, 20});
    put("stairs", support::stairs(14, 3, 3, 4), {30, 0, 20});
    put("ramp", support::ramp(20, 10, 10), {-20, 0, -20});
    put("wall", support::slantedWall(14, 30, 3, 2), {30, 0, -20});
    draft.layers.front().objects.push_back(makeObject("rug", "rug"));
    draft.layers.front().objects.push_back(makeObject("man", "man", {-45, 0, 0}));
    const audit::AuditReport report = audited();
    EXPECT_THAT(titles(report), IsEmpty());
    EXPECT_GT(report.positions, 2 * 13 * 120 * 60);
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

TEST_F(Audit, ALargeActorIsSampledAndStillFindsThePopAndThePen) {
    draft = levelOf({});
    draft.settings.walk = {.jump = 40, .area = QRect(-200, -60, 400, 120)};
    put("hero", support::block(24, 120, 8), {-180, 0, -50});
    put("fence", support::block(120, 56, 8), {-70, 0, 3}).parts.front().shape = {
        .min = {-60, 0, -4}, .size = {24, 56, 8}};
    put("pen", pen(120, 24, 56), {110, 0, 0});
    const audit::AuditReport exact = audited({.actor = "hero", .everyPixel = true});
    const audit::AuditReport sampled = auditedAgain();
    EXPECT_EQ(audit::AuditInput(scene(), {"hero"}).stride(), 6);
    ASSERT_EQ(exact.findings.size(), 2U);
    ASSERT_EQ(titles(sampled), titles(exact));
    EXPECT_EQ(sampled.positions, exact.positions);
    for (std::size_t index = 0; index < exact.findings.size(); ++index) {
        EXPECT_LE(sampled.findings[index].pixels, exact.findings[index].pixels);
        EXPECT_GE(sampled.findings[index].pixels, exact.findings[index].pixels * 3 / 4);
    }
}

TEST_F(Audit, ClimbingAStepFromBehindIsNoPop) {
    draft.settings.walk.step = 8;
    // From the sill he is behind the block, and a pixel nearer he stands on it.
    put("step", support::heightmap(20, 12, [](int, int z) { return z < 10 ? 14 : 6; }));
    EXPECT_THAT(titles(audited()), IsEmpty());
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

    draft.layers.front().objects.back() = makeObject("hero", "hero", {-40, 0, 20});
    draft.layers.front().objects.push_back(makeHeldObject("load", "crate", "hero"));
    EXPECT_THAT(titles(audited()), IsEmpty());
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
    draft.layers.front().objects.push_back(makeObject("twin", "pen", {30, 0, 0}));
    draft.layers.front().objects.push_back(makeObject("apart", "pen", {150, 0, 0}));
    EXPECT_THAT(titles(audited()),
                ElementsAre("Cannot sort whole: deep", "Cannot sort whole: pen, twin",
                            "Cannot sort whole: apart"));
}

} // namespace
} // namespace upstage
