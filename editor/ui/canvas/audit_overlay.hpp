#pragma once

#include "ui/kit/overlay_painter.hpp"

namespace upstage {

class AuditSession;

/// Paints the walk area and the heat map. Unless `heatOnly` is set, also paints the ghost of the
/// chosen finding.
void paintAudit(OverlayPainter& overlay, const AuditSession& session, const QRect& view,
                bool heatOnly);

} // namespace upstage
