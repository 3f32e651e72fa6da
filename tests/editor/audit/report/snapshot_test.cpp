#include "editor/audit/audit_fixture.hpp"

#include "audit/report/snapshot.hpp"
#include "scene/painting.hpp"

namespace upstage {
namespace {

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

} // namespace
} // namespace upstage
