#pragma once

#include "audit/fixes/tested_fixes.hpp"

/// Describes an audit's findings in words.
namespace upstage::audit {

/// Returns a title such as "Cannot sort whole: pen".
QString titleOf(const Finding& finding);
/// Returns a few sentences that say what is wrong.
QString messageOf(const Finding& finding, const QString& actor);
/// Returns a position such as "at 120, 0, 40, flipped".
QString placeOf(const Finding& finding);
/// Returns a line such as "Cut “pen” into 2 parts: from 140 pixels to 0".
QString outcomeOf(const TestedFix& tested);
/// Returns a line such as "2 findings besides 1 accepted, in 1,200,000 positions".
QString summaryOf(const AuditReport& report);

} // namespace upstage::audit
