#include "cli/export_command.hpp"

#include "cli/batch.hpp"
#include "formats/level_files.hpp"
#include "formats/project_files.hpp"
#include "formats/project_format.hpp"
#include "import/import_plan.hpp"
#include "project/project_export.hpp"

#include <QDir>

#include <algorithm>
#include <map>

namespace upstage {
namespace {

using Exporters = std::map<QString, ProjectExporter>;

const ExportTarget& targetOf(const Call& call) {
    std::vector<const char*> names;
    for (const ExportTarget& known : exportTargets()) {
        names.push_back(known.name);
    }
    return exportTargets()[call.choice("target", names)];
}

/// Asking for an option that the command does not have would make Qt warn.
bool isStrict(const Call& call) {
    return call.options.optionNames().contains(u"strict");
}

/// Returns null for a level that is exported by itself.
ProjectExporter* exporterFor(const Call& call, const QString& level, Exporters& exporters) {
    const QString path = findProject(level);
    const bool hasFolder = !call.value("output").isEmpty();
    if (path.isEmpty() && !hasFolder) {
        throw UsageError(QObject::tr("-o DIR is missing"));
    }
    const auto isNamed = [&](const QString& operand) { return resolvedPath(operand) == path; };
    if (hasFolder && std::ranges::none_of(call.operands, isNamed)) {
        return nullptr;
    }
    if (!exporters.contains(path)) {
        Project project = loadProject(path);
        const QString target = targetOf(call).name;
        if (hasFolder) {
            project.exports = {{target, call.value("output")}};
        } else if (call.has("target")) {
            std::erase_if(project.exports,
                          [&](const ProjectExport& one) { return one.target != target; });
        }
        exporters.try_emplace(path, project);
    }
    return &exporters.at(path);
}

/// A prop set is exported as an empty level that links it.
CheckedLevel loadForExport(const QString& path, LevelFiles& files) {
    if (!path.endsWith(propsEnding, Qt::CaseInsensitive)) {
        return loadWithinLimits(path, files, ImageCache().holdLittle());
    }
    Level level = Level::blank(View::HeadOn);
    level.propSets = {files.loadSet(path)};
    return {.level = std::move(level), .typos = files.typos()};
}

ProjectExporter::Outcome exportAlone(const Call& call, const ExportTarget& target) {
    const QString& path = call.operands.front();
    LevelFiles files;
    CheckedLevel level = loadForExport(path, files);
    ProjectExporter::Outcome outcome{.inputs = files.knownPaths() + imagesOf(level.level.propSets),
                                     .typos = level.typos};
    const Export prepared = prepareExport(std::move(level), stemOf(path), target);
    outcome.warnings = prepared.warnings;
    if (!isStrict(call) || countAboveHints(prepared.warnings) == 0) {
        outcome.files << prepared.files.write(call.value("output"));
    }
    return outcome;
}

ExitCode reportExport(const Call& call, const ProjectExporter::Outcome& outcome) {
    const QString& path = call.operands.front();
    call.warn(outcome.typos);
    for (const ExportWarning& warning : outcome.warnings) {
        call.errors << lineFor(path, {.severity = warning.severity, .message = warning.message});
    }
    if (outcome.files.isEmpty()) {
        call.errors << QObject::tr("%1: not exported, because of --strict")
                           .arg(QDir::toNativeSeparators(path))
                    << '\n';
        return FoundProblems;
    }
    for (const QString& file : outcome.files) {
        call.out << QDir::toNativeSeparators(file) << '\n';
    }
    return Success;
}

} // namespace

std::vector<ExitCode> exportLevels(const Call& call, const QStringList& levels,
                                   ExportInputs& inputs) {
    const ExportTarget& target = targetOf(call);
    Exporters exporters;
    std::vector<ProjectExporter*> exporterOfLevel;
    QHash<QString, QString> alone;
    for (const QString& level : levels) {
        exporterOfLevel.push_back(exporterFor(call, level, exporters));
        const QString stem = stemOf(level).toLower();
        if (exporterOfLevel.back() == nullptr && alone.value(stem, level) != level) {
            throw UsageError(QObject::tr("%1 and %2 would be exported to the same file")
                                 .arg(alone[stem], level));
        }
        alone.insert(stem, level);
    }
    std::vector<QStringList> read(levels.size());
    std::vector<ExitCode> codes =
        forEachFile(call, levels, [&](const Call& one, std::size_t index) {
            ProjectExporter* exporter = exporterOfLevel[index];
            const ProjectExporter::Outcome outcome =
                exporter != nullptr ? exporter->exportLevel(one.operands.front(), isStrict(one))
                                    : exportAlone(one, target);
            read[index] = outcome.inputs;
            return reportExport(one, outcome);
        });
    for (qsizetype index = 0; index < levels.size(); ++index) {
        // A level that failed is still made from what it was made from before.
        QStringList& known = inputs[levels[index]];
        known =
            read[index].isEmpty() ? known + QStringList{resolvedPath(levels[index])} : read[index];
    }
    for (auto& [path, exporter] : exporters) {
        exporter.removeUnusedPages();
    }
    return codes;
}

ExitCode runExport(const Call& call) {
    ExportInputs inputs;
    return sumUp(call, exportLevels(call, levelsOf(call), inputs));
}

} // namespace upstage
