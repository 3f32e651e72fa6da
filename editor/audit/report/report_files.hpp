#pragma once

#include "audit/fixes/tested_fixes.hpp"

/// An audit's report for programs, and for people.
namespace upstage::audit {

/// `remedies` is empty, or has a list for each finding.
Json reportJson(const AuditInput& input, const AuditReport& report,
                const std::vector<std::vector<TestedFix>>& fixes);

/// One page that needs no other file, with a picture for each finding.
QByteArray reportHtml(const QString& levelName, LevelScene& scene, const AuditInput& input,
                      const AuditReport& report, const std::vector<std::vector<TestedFix>>& fixes);

} // namespace upstage::audit
