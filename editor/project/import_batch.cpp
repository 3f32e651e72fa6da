#include "project/import_batch.hpp"

#include "formats/project_files.hpp"
#include "import/import_writing.hpp"
#include "import/sources.hpp"
#include "model/names.hpp"
#include "project/parallel.hpp"

#include <QDir>

#include <algorithm>

namespace upstage {
namespace {

/// So many jobs are planned from the same state of the shared sets.
constexpr std::size_t jobsAtOnce = 8;

struct Planned {
    ImportOutcome outcome;
    ImportPlan plan;
};

template <typename Work>
void noteError(Planned& planned, Work work) {
    try {
        work();
    } catch (const FileError& error) {
        planned.outcome = {error.message()};
    }
}

Planned planJob(ImportJob job) {
    Planned planned;
    noteError(planned, [&] {
        Imported imported = readSource(job.request.source, job.voxels);
        const bool isArt = imported.levels.empty();
        if (!job.request.output.endsWith(u".json", Qt::CaseInsensitive)) {
            job.request.output += isArt ? propsEnding : levelEnding;
        }
        if (isArt) {
            job.request.graphLayers.clear();
        }
        planned.plan = planImport(std::move(imported), job.request);
        if (!planned.plan.obstacles.isEmpty() && !job.overwrites) {
            throw obstacleError(planned.plan);
        }
        planned.outcome = {
            {}, planned.plan.results, planned.plan.notes, isArt, !planned.plan.files.empty()};
    });
    return planned;
}

void writePlanned(Planned& planned, const ImportJob& job) {
    noteError(planned, [&] {
        try {
            if (planned.outcome.error.isEmpty()) {
                writeImport(planned.plan);
            }
        } catch (const StalePlan&) {
            // An earlier job has shaped the same prop in another way, so this one learns from it.
            planned = planJob(job);
            if (planned.outcome.error.isEmpty()) {
                writeImport(planned.plan);
            }
        }
    });
}

/// Returns the earlier imports at or below the folder, or in its project, by their sources.
QHash<QString, ImportJob> earlierJobsAround(const QString& folder) {
    const QString inside = QDir(folder).filePath("any");
    const QString project = findProject(inside);
    QHash<QString, ImportJob> jobs;
    for (const QString& path : listProjectFiles(project.isEmpty() ? inside : project).records) {
        try {
            const ImportRecord record = readImportRecord(path);
            jobs.insert(resolvedPath(record.source), jobToRepeat(record));
        } catch (const FileError&) {
            continue; // The import that needs this record reports it.
        }
    }
    return jobs;
}

} // namespace

std::vector<ImportJob> jobsFor(const QStringList& sources, const QString& folder,
                               const ImportJob& like) {
    const QHash<QString, ImportJob> earlier = earlierJobsAround(folder);
    QStringList stems;
    for (const ImportJob& job : earlier) {
        if (QFileInfo::exists(job.request.source) && job.request.source != job.request.output) {
            stems << stemOf(job.request.output);
        }
    }
    std::vector<ImportJob> jobs;
    for (const QString& source : sources) {
        ImportJob& job = jobs.emplace_back(like);
        job.request.source = source;
        if (const auto known = earlier.find(resolvedPath(source)); known != earlier.end()) {
            job.request.output = known->request.output;
            job.voxels = known->voxels;
        } else {
            stems << unusedName(stemOf(source), [&](const QString& stem) {
                return stems.contains(stem, Qt::CaseInsensitive);
            });
            job.request.output = QDir(folder).filePath(stems.back());
        }
    }
    return jobs;
}

ImportJob jobToRepeat(const ImportRecord& record) {
    return {requestToRepeat(record), record.voxels.value_or(VoxelOptions())};
}

QString levelFolderOf(const QString& projectPath) {
    return QFileInfo(projectPath).dir().filePath("levels");
}

std::vector<ImportOutcome> runImports(const std::vector<ImportJob>& jobs,
                                      const FitProgress& progress) {
    std::vector<ImportOutcome> outcomes;
    const auto goesOn = [&] {
        return !progress ||
               progress(static_cast<int>(outcomes.size()), static_cast<int>(jobs.size()));
    };
    while (goesOn() && outcomes.size() < jobs.size()) {
        // The first map goes alone, because it makes the shared sets and fits most of their shapes.
        const std::size_t first = outcomes.size();
        std::vector<Planned> batch(first == 0 ? 1 : std::min(jobsAtOnce, jobs.size() - first));
        forEachInParallel(batch.size(),
                          [&](std::size_t index) { batch[index] = planJob(jobs[first + index]); });
        for (Planned& planned : batch) {
            writePlanned(planned, jobs[outcomes.size()]);
            outcomes.push_back(std::move(planned.outcome));
        }
    }
    return outcomes;
}

FileError obstacleError(const ImportPlan& plan) {
    const QString& path = plan.obstacles.front();
    if (plan.updates) {
        return {path,
                QObject::tr(
                    "is in the way of the update; move it elsewhere, or give --force to lose it")};
    }
    if (plan.otherSource.isEmpty()) {
        return {path,
                QObject::tr("is already there; choose another name, or give --force to lose it")};
    }
    return {path,
            QObject::tr(
                "is already there, imported from %1. If that file has only been renamed, change "
                "“source” in %2. Otherwise choose another name, or give --force to lose it")
                .arg(QDir::toNativeSeparators(plan.otherSource),
                     QFileInfo(recordPathFor(plan.output)).fileName())};
}

} // namespace upstage
