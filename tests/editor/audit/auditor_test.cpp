#include "editor/audit/audit_fixture.hpp"

#include "model/object_edits.hpp"

#include <set>

namespace upstage {
namespace {

TEST_F(Audit, AfterAnEditOnlyItsRegionRunsAgainWithTheResultOfAFreshRun) {
    draft.settings.walk.area = QRect(-60, -40, 2'000, 80);
    addPinnedCycle();
    put("pen", pen(), {60, 0, 0});
    for (int x = 200; x < 1'900; x += 100) {
        draft.layers.front().objects.push_back(
            makeObject("pen-" + QString::number(x), "pen", {x, 0, x % 30}));
    }
    open(draft);
    audit::Auditor auditor;
    const auto again = [&] { return auditor.run(audit::AuditInput(scene(), {"hero"})).value(); };
    const int all = again().chunksScanned;
    EXPECT_EQ(again().chunksScanned, 0);
    for (const Edits& edits :
         {Edits{edit::ChangeObjects{{makeObject("pen-900", "pen", {930, 0, 10})}}},
          Edits{edit::RemoveObjects{{"pen-500"}}},
          Edits{edit::ChangeObjects{{makeObject("box", "box", {2, 0, 1})}}}}) {
        perform(edits);
        const audit::AuditReport report = again();
        EXPECT_GT(report.chunksScanned, 0);
        EXPECT_LT(report.chunksScanned, all / 3);
        expectSame(report, auditedAgain({"hero"}, {.threads = 1}));
    }
    perform({edit::ChangePins{}});
    expectSame(again(), auditedAgain({"hero"}, {.threads = 3}));
}

TEST_F(Audit, WithCuttingOnlyWhatNoCutMendsRemains) {
    addPinnedCycle();
    put("pen", pen(), {40, 0, 0});
    const auto kinds = [&] {
        std::set<GlitchKind> found;
        for (const audit::Finding& finding : audited().findings) {
            found.insert(finding.kind);
        }
        return found;
    };
    EXPECT_EQ(kinds(), (std::set{GlitchKind::Cycle, GlitchKind::Unsortable}));
    draft.settings.cutting = true;
    // No cut is right where the post, the box and the hero all meet.
    EXPECT_EQ(kinds(), std::set{GlitchKind::Cycle});
    draft.pins.clear();
    EXPECT_EQ(kinds(), std::set<GlitchKind>());
}

TEST_F(Audit, ACancelledRunReturnsNothing) {
    put("pen", pen());
    open(draft);
    audit::RunProgress progress;
    progress.cancelled = true;
    EXPECT_FALSE(
        audit::Auditor().run(audit::AuditInput(scene(), {"hero"}), {.progress = &progress}));
}

} // namespace

} // namespace upstage
