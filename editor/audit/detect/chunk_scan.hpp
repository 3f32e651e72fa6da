#pragma once

#include "audit/detect/finding.hpp"
#include "audit/input/audit_input.hpp"
#include "audit/reach/reachable_heights.hpp"

namespace upstage::audit {

/// What one plot yields.
struct ChunkResult {
    std::vector<Finding> findings;
    /// Each facing counts.
    qint64 positions = 0;
};

/// Tries every position on a plot. Most are cleared a whole column at a time by their contacts, and
/// only those that may be worse than any before them over the same point are sorted and inspected.
ChunkResult scanChunk(const AuditInput& input, const ReachableHeights& heights,
                      const SceneCopy& copy, DepthImageCache& depthImages);

} // namespace upstage::audit
