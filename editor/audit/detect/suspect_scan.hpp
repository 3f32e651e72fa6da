#pragma once

#include "audit/detect/finding.hpp"
#include "audit/input/audit_input.hpp"
#include "audit/reach/reachable_heights.hpp"

/// Checks the suspects of one chunk wherever the actor can stand.
namespace upstage::audit {

/// Returns the area (x and z) in which the actor may stand and overlap the suspect.
QRect groundAround(const AuditInput& input, const Suspect& suspect);

/// Returns a finding for each suspect that is drawn wrongly. They are not merged yet.
std::vector<Finding> scanSuspects(const AuditInput& input, const ReachableHeights& heights,
                                  const SceneCopy& copy, const std::vector<Suspect>& suspects,
                                  DepthImageCache& depthImages);

} // namespace upstage::audit
