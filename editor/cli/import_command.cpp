#include "cli/batch.hpp"
#include "cli/commands.hpp"
#include "formats/level_files.hpp"
#include "formats/level_format.hpp"
#include "formats/project_files.hpp"
#include "formats/project_format.hpp"
#include "import/import_writing.hpp"
#include "import/sources.hpp"
#include "project/gathering.hpp"
#include "project/import_batch.hpp"

#include <QDir>

#include <algorithm>

namespace upstage {
namespace {

/// Returns the voxel options. An option that is not given keeps its value from the last import.
VoxelOptions voxelOptionsOf(const Call& call, const ImportRequest& request) {
    if (call.has("whole") && call.has("divide")) {
        throw UsageError(QObject::tr("--whole and --divide exclude each other"));
    }
    VoxelOptions options;
    const ImportFormat* format = importFormatOf(request.source);
    if (!request.afresh && format != nullptr && format->takesVoxelOptions) {
        options = earlierImport(request.source, request.output).voxels.value_or(options);
    }
    return {call.has("view") ? static_cast<View>(call.choice("view", viewWords)) : options.view,
            call.has("scale") ? call.number("scale", 1, maxVoxelScale) : options.scale,
            call.has("divide") || (options.parts && !call.has("whole"))};
}

/// Prints what an import has made, and what is wrong with it.
ExitCode reportImport(const Call& call, const ImportOutcome& outcome) {
    if (!outcome.error.isEmpty()) {
        call.errors << outcome.error << '\n';
        return Failure;
    }
    for (const QString& note : outcome.notes) {
        call.errors << QObject::tr("%1: note: %2\n")
                           .arg(QDir::toNativeSeparators(call.operands.front()), note);
    }
    for (const QString& path : outcome.results) {
        if (outcome.isArt) {
            ImageCache images;
            for (const Prop& prop : LevelFiles().loadSet(path).props) {
                call.warnOfArtErrors(path, prop, images);
            }
        } else {
            call.warn(path, LiveLevel(LevelFiles().load(path)), Problem::Severity::Error);
        }
        call.out << QDir::toNativeSeparators(path) << '\n';
    }
    return Success;
}

ExitCode importOne(const Call& call, ImportJob job) {
    ImportRequest& request = job.request;
    request.source = sourceFor(call.operands.front());
    Imported imported = readSource(request.source, voxelOptionsOf(call, request));
    const bool isArt = imported.levels.empty();
    const ImportPlan plan = planImport(std::move(imported), request);
    if (!plan.obstacles.isEmpty() && !job.overwrites) {
        throw obstacleError(plan);
    }
    writeImport(plan);
    return reportImport({call.options, {request.source}, call.out, call.errors},
                        {{}, plan.results, plan.notes, isArt});
}

/// A project stands for the sources of all of its imports. A bad list or record adds to `codes`.
std::vector<ImportJob> jobsOf(const Call& call, const ImportJob& like,
                              std::vector<ExitCode>& codes) {
    const auto attempt = [&](const auto& work) {
        try {
            work();
        } catch (const FileError& error) {
            call.errors << error.message() << '\n';
            codes.push_back(Failure);
        }
    };
    std::vector<ImportJob> jobs;
    QStringList sources;
    for (const QString& operand : call.operands) {
        if (!isProjectFile(operand)) {
            attempt([&] { sources += sourcesIn(operand); });
            continue;
        }
        for (const QString& path : listProjectFiles(loadProject(operand).path).records) {
            attempt([&] {
                if (const ImportRecord record = readImportRecord(path); !record.isOfSharedSet()) {
                    ImportRequest& request = jobs.emplace_back(like).request;
                    request.source = record.source;
                    request.output = record.output;
                }
            });
        }
    }
    sources.removeDuplicates();
    if (QString folder = like.request.output; folder.endsWith(levelEnding, Qt::CaseInsensitive)) {
        // The maps of a world are named as the levels of an LDtk project are.
        for (const QString& source : std::as_const(sources)) {
            ImportRequest& request = jobs.emplace_back(like).request;
            request.source = source;
            if (jobs.size() > 1) {
                request.output.insert(folder.size() - levelEnding.size(), u'-' + stemOf(source));
            }
        }
    } else if (!sources.isEmpty()) {
        if (isProjectFile(folder)) {
            createProject(folder);
            folder = levelFolderOf(folder);
        }
        std::ranges::move(jobsFor(sources, folder, like), std::back_inserter(jobs));
    }
    for (ImportJob& job : jobs) {
        job.voxels = voxelOptionsOf(call, job.request);
    }
    return jobs;
}

} // namespace

ExitCode runImport(const Call& call) {
    if (call.has("auto-depth") && call.has("no-fit")) {
        throw UsageError(QObject::tr("--auto-depth and --no-fit exclude each other"));
    }
    const QString output = call.value("output");
    if (output.isEmpty() && !std::ranges::all_of(call.operands, isProjectFile)) {
        throw UsageError(QObject::tr("-o OUT is missing"));
    }
    const ImportJob like{.request = {.output = output,
                                     .graphLayers = call.options.values(QStringLiteral("graph")),
                                     .fit = !call.has("no-fit"),
                                     .afresh = call.has("afresh"),
                                     .autoDepth = call.has("auto-depth")},
                         .overwrites = call.has("afresh") || call.has("force")};
    const bool hasOneSource = !isBatch(call) && !listsMaps(call.operands.front());
    if (hasOneSource && !isProjectFile(output) && !output.endsWith(u'/') &&
        !QFileInfo(output).isDir()) {
        return importOne(call, like);
    }
    const bool isOneList = !isBatch(call) && output.endsWith(levelEnding, Qt::CaseInsensitive);
    if (output.endsWith(u".json", Qt::CaseInsensitive) && !isProjectFile(output) && !isOneList) {
        throw UsageError(QObject::tr("several files need a folder or a project as OUT"));
    }

    std::vector<ExitCode> codes;
    const std::vector<ImportJob> jobs = jobsOf(call, like, codes);
    std::vector<ImportOutcome> outcomes;
    {
        ProgressLine progress(call.errors);
        outcomes = runImports(jobs, [&](int done, int total) {
            progress.show(done, total);
            return true;
        });
    }
    QStringList sources;
    for (const ImportJob& job : jobs) {
        sources << job.request.source;
    }
    std::ranges::copy(forEachFile(call, sources,
                                  [&](const Call& one, std::size_t index) {
                                      return reportImport(one, outcomes[index]);
                                  }),
                      std::back_inserter(codes));
    return sumUp(call, codes);
}

} // namespace upstage
