#include "editor/audit/audit_fixture.hpp"

namespace upstage {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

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
    draft.layers.front().objects.push_back(makeObject("porter", "hero", {30, 0, 0}));
    draft.layers.front().objects.push_back(makeObject("load", "crate", {0, 0, 20}));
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

} // namespace
} // namespace upstage
