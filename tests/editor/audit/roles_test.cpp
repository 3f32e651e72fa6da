#include "editor/audit/audit_fixture.hpp"

#include "audit/report/snapshot.hpp"

namespace upstage {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

TEST_F(Audit, TriesThePosesOfSceneryAndNamesTheAnimation) {
    const ShapeSpec open = *std::exchange(put("gate", pen(20, 8, 16)).parts[0].shape,
                                          ShapeSpec{.min = {-10, 0, -8}, .size = {20, 8, 16}});
    const audit::AuditReport closed = audited();
    EXPECT_THAT(titles(closed), IsEmpty());

    draft.propSets.front().props.back().animations = {
        {.name = "open", .frames = {{}}, .shapes = {{"", open}}},
        {.name = "ajar", .frames = {{}}, .shapes = {{"", open}}}};
    const audit::AuditReport report = audited();
    ASSERT_THAT(titles(report), ElementsAre("Cannot sort whole: gate"));
    EXPECT_THAT(messageOf(report.findings[0], "hero").toStdString(),
                testing::HasSubstr("in the animation “open”"));
    const audit::AuditInput input(scene(), {"hero"});
    EXPECT_EQ(input.poses().size(), 1U) << "equal shapes are tried once";
    const QImage marks = snapshotOf(scene(), input, report.findings[0]).marks;
    EXPECT_NE(marks, support::plainImage(marks.size(), 0).convertToFormat(marks.format()));
}

TEST_F(Audit, TriesThePosesOfTheActor) {
    // He fits into the pen only when he ducks.
    draft.layers[0].objects.clear();
    draft.propSets.front().props.pop_back();
    Prop& hero = put("hero", support::block(30, 12, 2), {-40, 0, -30});
    hero.animations = {{.name = "duck",
                        .frames = {{}},
                        .shapes = {{"", ShapeSpec{.min = {-6, 0, -1}, .size = {12, 12, 2}}}}}};
    put("pen", pen());
    const audit::AuditReport report = audited();
    const auto inPen =
        std::ranges::find(report.findings, GlitchKind::Unsortable, &audit::Finding::kind);
    ASSERT_NE(inPen, report.findings.end());
    EXPECT_EQ(inPen->animation, "duck");
}

TEST_F(Audit, WalksThroughWhatIsNotSolidAndFindsNoFaultInside) {
    draft.propSets.front().props.back().role = Role::Character;
    put("hedge", support::block(120, 20, 6), {0, 0, -15});
    put("pen", pen(), {0, 0, 20});
    put("friend", support::cylinder(10, 14, 8), {40, 0, 20}).role = Role::Character;
    put("spark", support::block(20, 20, 0), {-40, 0, 20}).role = Role::Effect;
    EXPECT_THAT(titles(audited()), IsEmpty());

    std::vector<Prop>& props = draft.propSets.front().props;
    props[indexByName(props, "hedge").value()].solid = false;
    EXPECT_THAT(titles(audited()), ElementsAre("Cannot sort whole: pen"));
}

} // namespace
} // namespace upstage
