#pragma once

#include "audit/fixes/tested_fixes.hpp"

/// Writes an audit's report as JSON and as HTML.
namespace upstage::audit {

/// In both functions, `fixes` is empty or has one list for each finding.
Json reportJson(const AuditInput& input, const AuditReport& report,
                const std::vector<std::vector<TestedFix>>& fixes);

/// Returns a page with pictures of each finding. It needs no other file.
QByteArray reportHtml(const QString& levelName, LevelScene& scene, const AuditInput& input,
                      const AuditReport& report, const std::vector<std::vector<TestedFix>>& fixes);

} // namespace upstage::audit
