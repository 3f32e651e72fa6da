#pragma once

#include "audit/detect/finding.hpp"
#include "audit/input/audit_input.hpp"

#include <span>

/// Draws pictures of an audit's findings.
namespace upstage::audit {

/// The level with the actor in a finding's worst pose. All three images cover `area`.
struct Snapshot {
    QRect area;
    QImage picture;
    /// The actor group alone. It is opaque where it is visible, and faint where it is hidden.
    QImage ghost;
    /// The wrong pixels.
    QImage marks;
};

/// `placed` must be the input of the run that produced the finding.
Snapshot snapshotOf(LevelScene& scene, const AuditInput& placed, const Finding& finding);

struct HeatTile {
    QPoint topLeft;
    QImage image;
};

/// Returns a heat map that goes from yellow to red. Red is the most wrong pixels of any finding.
/// Accepted findings are left out.
std::vector<HeatTile> heatMapOf(std::span<const Finding> findings);

} // namespace upstage::audit
