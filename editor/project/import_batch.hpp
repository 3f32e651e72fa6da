#pragma once

#include "import/import_plan.hpp"

/// Imports many files at once.
namespace upstage {

struct ImportJob {
    /// An output without an ending gets that of a level or a prop set, as the source needs.
    ImportRequest request;
    VoxelOptions voxels;
    /// Whether to overwrite files that are in the way.
    bool overwrites = false;
};

struct ImportOutcome {
    /// It is empty if the import succeeded.
    QString error;
    /// The paths of the levels, or of the prop sets for art.
    QStringList results;
    QStringList notes;
    bool isArt = false;
    bool hasWritten = false;
};

/// Returns a job for each source. One that the project at `folder` has imported before keeps its
/// output. Each other gets a file in `folder` that is named after it. `like` has the options.
std::vector<ImportJob> jobsFor(const QStringList& sources, const QString& folder,
                               const ImportJob& like);

/// Returns the job that repeats the import with this record.
ImportJob jobToRepeat(const ImportRecord& record);

/// Returns the folder for the levels that are imported into a project.
QString levelFolderOf(const QString& projectPath);

/// Runs the jobs on all cores, and goes on past those that fail. The results do not depend on the
/// number of cores. `progress` is called from this thread. After it has returned false, no job is
/// started, and the list of outcomes is short.
std::vector<ImportOutcome> runImports(const std::vector<ImportJob>& jobs,
                                      const FitProgress& progress = {});

/// Says why the plan cannot be written without losing its first obstacle.
FileError obstacleError(const ImportPlan& plan);

} // namespace upstage
