#pragma once

#include "ui/kit/marks.hpp"

namespace upstage {

class AuditSession;

/// The walk area and the heat map, and unless `heatOnly` the ghost of the chosen finding.
void paintAudit(Marks& marks, const AuditSession& session, const QRect& view, bool heatOnly);

} // namespace upstage
