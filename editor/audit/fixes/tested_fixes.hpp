#pragma once

#include "audit/auditor.hpp"

/// Proposes fixes for a finding, and tests each one on a copy of the level.
namespace upstage::audit {

/// A fix, with the most wrong pixels that the audit found there before and after it.
struct TestedFix {
    Fix fix;
    int before = 0;
    int after = 0;
};

/// Returns the fixes that remove the finding, or else those that at least halve it, the best first.
/// It reads only its arguments and the level's images, so any thread may call it. `options` are
/// those of the AuditInput that produced the finding.
std::vector<TestedFix> findFixes(const Level& level, const Options& options, const Finding& finding,
                                 const RunControl& control = {});

} // namespace upstage::audit
