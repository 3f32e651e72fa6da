#pragma once

#include "audit/detect/finding.hpp"

namespace upstage::audit {

/// Whether the level lets this finding stand, as large as it is now.
bool isAccepted(const Level& level, const QString& actor, const Finding& finding);
Edits acceptFinding(const Document& document, const QString& actor, const Finding& finding,
                    bool accept);

} // namespace upstage::audit
