#pragma once

#include "audit/detect/finding.hpp"
#include "audit/input/audit_input.hpp"
#include "audit/reach/reachable_heights.hpp"

/// Finds the glitches at all reachable positions of one chunk.
namespace upstage::audit {

/// The findings of one chunk. They are not merged yet.
struct ChunkResult {
    std::vector<Finding> findings;
    /// The number of positions. The two facings count separately.
    qint64 positions = 0;
};

/// Tries every position in a chunk. The overlaps over a point rule out most of its heights at once.
/// A position is sorted only if it may be worse than the earlier ones over the same point.
ChunkResult scanChunk(const AuditInput& input, const ReachableHeights& heights,
                      const SceneCopy& copy, DepthImageCache& depthImages);

} // namespace upstage::audit
