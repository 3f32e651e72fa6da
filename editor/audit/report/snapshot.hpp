#pragma once

#include "audit/detect/finding.hpp"
#include "audit/input/audit_input.hpp"

/// Pictures of what an audit found.
namespace upstage::audit {

/// The level with the troupe on a finding's worst spot. All three images cover `area`.
struct Snapshot {
    QRect area;
    QImage picture;
    /// The troupe alone: whole where it is in sight, and faint where it is hidden.
    QImage ghost;
    /// The wrong pixels.
    QImage marks;
};

/// The stage is the one that gave the finding.
Snapshot snapshotOf(LevelScene& scene, const AuditInput& input, const Finding& finding);

struct HeatTile {
    QPoint topLeft;
    QImage image;
};

/// From yellow to red as the wrong pixels near the most that any has. Accepted findings are left
/// out.
std::vector<HeatTile> heatMapOf(std::span<const Finding> findings);

} // namespace upstage::audit
