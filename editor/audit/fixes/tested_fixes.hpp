#pragma once

#include "audit/auditor.hpp"

namespace upstage::audit {

/// A fix that was tried on a copy of the level, with the most wrong pixels that the audit then
/// found there.
struct TestedFix {
    Fix fix;
    int before = 0;
    int after = 0;
};

/// The fixes that end the finding, or else those that at least halve it, the best first. It reads
/// nothing but its arguments and the level's images, so any thread may call it. `options` are those
/// of the finding's stage.
std::vector<TestedFix> findFixes(const Level& level, const Options& options, const Finding& finding,
                                 const RunControl& control = {});

} // namespace upstage::audit
