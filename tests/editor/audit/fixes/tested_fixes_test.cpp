#include "editor/audit/audit_fixture.hpp"

#include "scene/painting.hpp"

namespace upstage {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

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
    addPinnedCycle();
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

} // namespace
} // namespace upstage
