#pragma once

#include "ui/kit/marks.hpp"

namespace upstage {

class AuditSession;

/// Paints the walk area and the heat map. Unless `heatOnly` is set, also paints the ghost of the
/// chosen finding.
void paintAudit(Marks& marks, const AuditSession& session, const QRect& view, bool heatOnly);

} // namespace upstage
