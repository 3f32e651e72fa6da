#include "cli/commands.hpp"

#include "audit/fixes/acceptance.hpp"
#include "audit/report/report_files.hpp"
#include "audit/report/wording.hpp"
#include "formats/files.hpp"
#include "formats/json_text.hpp"
#include "formats/level_files.hpp"
#include "problems/level_limits.hpp"

#include <QDir>

namespace upstage {
namespace {

audit::Options auditOptionsOf(const Call& call) {
    if (call.has("hold") && call.has("empty-handed")) {
        throw UsageError(QObject::tr("--hold and --empty-handed exclude each other"));
    }
    const auto height = [&](const char* option) {
        return call.has(option) ? std::optional(call.number(option, 0, maxJump)) : std::nullopt;
    };
    return {.actor = call.value("actor"),
            .hold = call.value("hold"),
            .emptyHanded = call.has("empty-handed"),
            .ySort = call.has("y-sort"),
            .minPixels = call.number("min-pixels", 1, audit::maxMinPixels),
            .step = height("step"),
            .jump = height("jump")};
}

ExitCode auditLevel(const Call& call, const QString& path) {
    const audit::Options options = auditOptionsOf(call);
    const audit::RunControl control{.threads =
                                        call.has("threads") ? call.number("threads", 1, 1024) : 0};
    const QString page = call.outputPath("html", "htm");
    LiveLevel level(loadWithinLimits(path));
    call.warn(path, level, Problem::Severity::Error);
    const audit::AuditInput input(level.scene, options);
    audit::AuditReport report = audit::Auditor().run(input, control).value();
    const QString& actor = input.options().actor;
    std::vector<std::vector<audit::TestedFix>> fixes;
    QString text;
    for (audit::Finding& finding : report.findings) {
        finding.accepted = audit::isAccepted(level.document.level(), actor, finding);
        if (!finding.accepted) {
            text += QStringLiteral("%1: %2: %3\n")
                        .arg(QDir::toNativeSeparators(path), placeOf(finding),
                             messageOf(finding, actor));
        }
        if (call.has("fixes")) {
            fixes.push_back(finding.accepted ? std::vector<audit::TestedFix>()
                                             : findFixes(level.document.level(), input.options(),
                                                         finding, control));
            for (const audit::TestedFix& tested : fixes.back()) {
                text += QStringLiteral("    %1\n").arg(outcomeOf(tested));
            }
        }
    }
    if (call.has("html")) {
        writeFiles({{page, reportHtml(stemOf(path), level.scene, input, report, fixes)}});
    }
    call.out << (call.has("json")
                     ? QString::fromUtf8(jsonText(reportJson(input, report, fixes)))
                     : text + QStringLiteral("%1: %2\n")
                                  .arg(QDir::toNativeSeparators(path), summaryOf(report)));
    return std::ranges::all_of(report.findings, &audit::Finding::accepted) ? Success
                                                                           : FoundProblems;
}

} // namespace

ExitCode runAudit(const Call& call) {
    try {
        return auditLevel(call, call.operands.front());
    } catch (const audit::AuditError& error) {
        throw FileError(call.operands.front(), QString::fromUtf8(error.what()));
    }
}

} // namespace upstage
