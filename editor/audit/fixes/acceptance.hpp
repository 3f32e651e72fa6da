#pragma once

#include "audit/detect/finding.hpp"

/// The user can accept a finding instead of fixing it. The level stores that choice.
namespace upstage::audit {

/// Returns whether the level accepts this finding at its current size.
bool isAccepted(const Level& level, const QString& actor, const Finding& finding);
/// Returns the edits that accept the finding, or that reopen it if `accept` is false.
Edits acceptFinding(const Document& document, const QString& actor, const Finding& finding,
                    bool accept);

} // namespace upstage::audit
