#pragma once

#include "audit/detect/finding.hpp"

namespace upstage::audit {

/// Joins findings that have one cause, and ranks them by their pixels.
std::vector<Finding> mergeFindings(std::vector<Finding> findings);

} // namespace upstage::audit
