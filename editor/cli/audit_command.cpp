#include "cli/commands.hpp"

#include "audit/fixes/acceptance.hpp"
#include "audit/report/report_files.hpp"
#include "audit/report/wording.hpp"
#include "cli/batch.hpp"
#include "formats/files.hpp"
#include "formats/json_text.hpp"
#include "formats/level_files.hpp"
#include "formats/project_format.hpp"
#include "formats/record_writer.hpp"
#include "problems/level_limits.hpp"

#include <QDir>
#include <QThread>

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
            .everyPixel = call.has("every-pixel"),
            .minPixels = call.number("min-pixels", 1, audit::maxMinPixels),
            .step = height("step"),
            .jump = height("jump")};
}

/// Prints the findings, or adds them to `reports` as JSON.
ExitCode auditActor(const Call& call, LiveLevel& level, const audit::Options& options,
                    const audit::RunControl& control, Json::Array& reports) {
    const QString& path = call.operands.front();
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
        writeFiles({{call.outputPath("html", "htm"),
                     reportHtml(stemOf(path), level.scene, input, report, fixes)}});
    }
    if (call.has("json")) {
        reports.push_back(reportJson(input, report, fixes));
    } else {
        call.out << text << QDir::toNativeSeparators(path) << ": "
                 << (call.has("actor") ? QString() : QString(actor + ": ")) << summaryOf(report)
                 << '\n';
    }
    return std::ranges::all_of(report.findings, &audit::Finding::accepted) ? Success
                                                                           : FoundProblems;
}

ExitCode auditLevel(const Call& call, audit::Options options, const audit::RunControl& control,
                    Json::Array& reports) {
    const QString& path = call.operands.front();
    const Project project = projectOf(path).value_or(Project());
    if (options.actor.isEmpty() && project.actors.isEmpty()) {
        throw UsageError(QObject::tr("--actor ID is missing"));
    }
    CheckedLevel checked = loadWithinLimits(path);
    Project{.walk = project.walk}.applySettings(checked.level.settings);
    LiveLevel level(std::move(checked));
    call.warn(path, level, Problem::Severity::Error);
    const QStringList actors = options.actor.isEmpty() ? project.actorsOf(level.document.level())
                                                       : QStringList{options.actor};
    if (actors.isEmpty()) {
        call.errors << QObject::tr("%1: note: it has none of the project's actors\n")
                           .arg(QDir::toNativeSeparators(path));
    }
    ExitCode worst = Success;
    for (const QString& actor : actors) {
        options.actor = actor;
        try {
            worst = std::max(worst, auditActor(call, level, options, control, reports));
        } catch (const audit::AuditError& error) {
            throw FileError(path, QString::fromUtf8(error.what()));
        }
    }
    return worst;
}

} // namespace

ExitCode runAudit(const Call& call) {
    const audit::Options options = auditOptionsOf(call);
    const bool isOneReport = !isBatch(call) && call.has("actor");
    if (call.has("html") && !isOneReport) {
        throw UsageError(QObject::tr("--html needs one level and --actor"));
    }
    call.outputPath("html", "htm");
    const QStringList levels = levelsOf(call);
    // Several levels keep the cores busy already.
    const int usualThreads =
        levels.size() >= QThread::idealThreadCount() && levels.size() > 1 ? 1 : 0;
    const audit::RunControl control{.threads = call.has("threads") ? call.number("threads", 1, 1024)
                                                                   : usualThreads};
    std::vector<Json::Array> reports(levels.size());
    const std::vector<ExitCode> codes =
        forEachFile(call, levels, [&](const Call& one, std::size_t index) {
            return auditLevel(one, options, control, reports[index]);
        });
    if (isOneReport && !reports.front().empty()) {
        call.out << QString::fromUtf8(jsonText(reports.front().front()));
    } else if (!isOneReport && call.has("json")) {
        Json::Array all;
        for (qsizetype index = 0; index < levels.size(); ++index) {
            for (const Json& report : reports[index]) {
                all.push_back(Json::lines(RecordWriter()
                                              .add("level", levels[index])
                                              .finish(*report.as<Json::Members>())));
            }
        }
        call.out << QString::fromUtf8(jsonText(
            Json::lines(RecordWriter().add("audits", Json::lines(std::move(all))).finish())));
    }
    return sumUp(call, codes);
}

} // namespace upstage
