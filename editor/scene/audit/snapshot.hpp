#pragma once

#include "scene/audit/finding.hpp"
#include "scene/audit/stage.hpp"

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
Snapshot snapshotOf(LevelScene& scene, const Stage& stage, const Finding& finding);

/// Covers the finding's area. From yellow to red, by its share of `mostPixels`.
QImage heatMapOf(const Finding& finding, int mostPixels);

} // namespace upstage::audit
