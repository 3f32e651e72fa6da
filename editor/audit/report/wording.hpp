#pragma once

#include "audit/fixes/tested_fixes.hpp"

/// What an audit found, in words.
namespace upstage::audit {

/// "Cannot sort whole: pen"
QString titleOf(const Finding& finding);
/// A few sentences on what is wrong.
QString messageOf(const Finding& finding, const QString& actor);
/// "at 120, 0, 40, flipped"
QString placeOf(const Finding& finding);
/// "Cut “pen” into 2 parts: from 140 wrong pixels to 0"
QString outcomeOf(const TestedFix& tested);
/// "2 findings and 1 accepted, in 1,200,000 positions"
QString summaryOf(const AuditReport& report);

} // namespace upstage::audit
