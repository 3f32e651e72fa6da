#pragma once

#include "audit/detect/finding.hpp"

/// Combines the findings of all chunks into one list.
namespace upstage::audit {

/// Merges the findings that have one cause, and sorts the result with the worst first.
std::vector<Finding> mergeFindings(std::vector<Finding> findings);

} // namespace upstage::audit
