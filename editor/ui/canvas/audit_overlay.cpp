#include "ui/canvas/audit_overlay.hpp"

#include "problems/explanation.hpp"
#include "ui/session/audit_session.hpp"

namespace upstage {

void paintAudit(OverlayPainter& overlay, const AuditSession& session, const QRect& view,
                bool heatOnly) {
    if (session.input() == nullptr) {
        return;
    }
    const QRect ground = session.input()->ground();
    overlay.polygon(QRectF(ground.left(), -ground.bottom(), ground.width(), ground.height()),
                    overlay_colour::slice, 0, Qt::DashLine);
    const bool showGhost = session.snapshot() && !heatOnly;
    for (const audit::HeatTile& tile : session.heat()) {
        if (view.intersects({tile.topLeft, tile.image.size()})) {
            overlay.image(tile.topLeft, tile.image, session.running() || showGhost ? 0.55 : 1);
        }
    }
    // A few pixels of heat are easy to miss, so each finding also shows its number in the list.
    for (int index = 0; index < std::ssize(session.report().findings); ++index) {
        const audit::Finding& finding = session.report().findings[index];
        const Vec3 at = finding.pose.placement.position;
        const QPoint floor = onScreen({at.x, finding.pose.floor, at.z});
        if (showGhost && index == session.chosen()) {
            const audit::Snapshot& snapshot = *session.snapshot();
            overlay.image(snapshot.area.topLeft(), snapshot.ghost, 0.85);
            overlay.image(snapshot.area.topLeft(), snapshot.marks);
            overlay.lines({QLineF(floor, onScreen(at))}, overlay_colour::plain, 1, Qt::DotLine);
            overlay.label(floor,
                          QStringLiteral("%1: %2").arg(index + 1).arg(pixelCount(finding.pixels)),
                          overlay_colour::wrong, {0, 26});
        } else if (!finding.accepted && view.contains(floor)) {
            overlay.label(floor, QString::number(index + 1), overlay_colour::cycle, {0, 14});
        }
    }
}

} // namespace upstage
