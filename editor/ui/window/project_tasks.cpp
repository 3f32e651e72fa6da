#include "ui/window/project_tasks.hpp"

#include "import/sources.hpp"
#include "project/git_setup.hpp"
#include "project/import_batch.hpp"
#include "project/parallel.hpp"
#include "project/project_export.hpp"
#include "ui/dialogs/messages.hpp"
#include "ui/dialogs/progress.hpp"
#include "ui/dialogs/project_dialogs.hpp"
#include "ui/dialogs/report.hpp"
#include "ui/window/project_controller.hpp"

#include <QCoreApplication>
#include <QFileDialog>
#include <QMainWindow>

#include <atomic>
#include <memory>

namespace upstage {
namespace {

const Project& openProjectOf(const MenuContext& context) {
    return context.workspace.project().project();
}

/// Puts the outcome in the status bar, and shows any lines in a dialog.
void reportBatch(const MenuContext& context, const QString& title, const QString& outcome,
                 const QStringList& lines) {
    emit context.workspace.notice(outcome);
    if (!lines.isEmpty()) {
        showReport(&context.window, title, outcome, Commands::tr("Notes"), lines.size(),
                   [&](int row, int, int role) {
                       return role == Qt::DisplayRole ? lines[row] : QVariant();
                   });
    }
}

/// `findJobs` runs in the background, and must own all that it uses.
void importWithProgress(const MenuContext& context,
                        const std::function<std::vector<ImportJob>()>& findJobs) {
    if (!context.projects.saveOpenLevels()) {
        return;
    }
    attempt(&context.window, Commands::tr("Nothing was imported."), [&] {
        const auto done = computeWithProgress(
            &context.window, Commands::tr("Importing…"), [findJobs](const Progress& progress) {
                std::vector<ImportJob> jobs = findJobs();
                std::vector<ImportOutcome> outcomes = runImports(jobs, progress);
                return std::pair(std::move(jobs), std::move(outcomes));
            });
        context.projects.reloadOpenLevels();
        if (!done) {
            return;
        }
        QStringList errors;
        QStringList notes;
        for (std::size_t index = 0; index < done->second.size(); ++index) {
            const ImportOutcome& outcome = done->second[index];
            errors << outcome.error;
            for (const QString& note : outcome.hasWritten ? outcome.notes : QStringList()) {
                notes << QFileInfo(done->first[index].request.source).fileName() + ": " + note;
            }
        }
        errors.removeAll(QString());
        reportBatch(context, Commands::tr("Import"),
                    Commands::tr("Files imported: %1. Failed: %2.")
                        .arg(std::ssize(done->second) - errors.size())
                        .arg(errors.size()),
                    errors + notes);
    });
}

void gatherIntoOpenProject(const MenuContext& context) {
    if (!context.projects.saveOpenLevels()) {
        return;
    }
    attempt(&context.window, Commands::tr("The levels were not gathered."), [&] {
        const auto gathering =
            computeWithProgress(&context.window, Commands::tr("Comparing prop sets…"),
                                [path = openProjectOf(context).path](const Progress&) {
                                    return std::make_shared<Gathering>(path);
                                });
        if (!gathering) {
            return;
        }
        const std::vector<PropDifference>& differences = (*gathering)->differences();
        const auto choices = differences.empty() ? std::vector<VersionChoice>()
                                                 : askForVersions(&context.window, differences);
        if (choices) {
            emit context.workspace.notice(Commands::tr("No level has a copy of a prop set."));
            context.projects.commit(Commands::tr("Gather Levels"),
                                    std::move(**gathering).finish(*choices));
        }
    });
}

bool createAndOpen(const MenuContext& context, const QString& path) {
    return attempt(&context.window, Commands::tr("The project was not made."), [&] {
        createProject(path);
        context.workspace.project().open(path);
    });
}

void editSettingsFrom(const MenuContext& context, const Project& first) {
    if (const std::optional<Project> changed = askForSettings(&context.window, first)) {
        context.projects.change(
            Commands::tr("Project Settings"),
            [changed = *changed](ProjectDraft& draft) { changeSettings(draft, changed); });
    }
}

struct ExportTally {
    int failed = 0;
    QStringList lines;
};

ExportTally exportLevelsOf(const Project& project, const Progress& progress) {
    ProjectExporter exporter(project);
    const QStringList levels = listProjectFiles(project.path).levels;
    std::vector<ExportTally> tallies(levels.size());
    std::atomic<int> done = 0;
    forEachInParallel(tallies.size(), [&](std::size_t index) {
        const QString& level = levels[static_cast<qsizetype>(index)];
        if (!progress(done++, static_cast<int>(levels.size()))) {
            return;
        }
        try {
            for (const ExportWarning& warning : exporter.exportLevel(level).warnings) {
                if (warning.severity != Problem::Severity::Hint) {
                    tallies[index].lines << stemOf(level) + ": " + warning.message;
                }
            }
        } catch (const FileError& error) {
            tallies[index] = {1, {error.message()}};
        }
    });
    exporter.removeUnusedPages();
    ExportTally all;
    for (const ExportTally& tally : tallies) {
        all.failed += tally.failed;
        all.lines += tally.lines;
    }
    return all;
}

} // namespace

void newProject(const MenuContext& context) {
    const std::optional<NewProject> wanted =
        askForNewProject(&context.window, context.files.startFolder());
    if (!wanted || !createAndOpen(context, wanted->path)) {
        return;
    }
    if (!context.workspace.project().files().levels.isEmpty()) {
        gatherIntoOpenProject(context);
    }
    if (!wanted->maps.isEmpty()) {
        importMaps(context, wanted->maps, wanted->autoDepth);
    }
    context.files.open(wanted->path);
}

void gatherLevels(const MenuContext& context) {
    if (!context.workspace.project().isOpen()) {
        QFileDialog dialog(&context.window,
                           Commands::tr("Save the Project Beside or Above Its Levels"),
                           QDir(context.files.startFolder()).filePath("game.upstage.json"),
                           Commands::tr("Upstage projects (*.upstage.json)"));
        dialog.setAcceptMode(QFileDialog::AcceptSave);
        dialog.setOption(QFileDialog::DontConfirmOverwrite);
        dialog.setDefaultSuffix("upstage.json");
        if (dialog.exec() != QDialog::Accepted ||
            !createAndOpen(context, dialog.selectedFiles().constFirst())) {
            return;
        }
    }
    gatherIntoOpenProject(context);
}

void importMaps(const MenuContext& context, const QString& maps, bool autoDepth) {
    importWithProgress(context, [=, folder = levelFolderOf(openProjectOf(context).path)] {
        return jobsFor(sourcesIn(maps), folder, {.request = {.autoDepth = autoDepth}});
    });
}

void importAllAgain(const MenuContext& context) {
    importWithProgress(context, [path = openProjectOf(context).path] {
        std::vector<ImportJob> jobs;
        for (const QString& file : listProjectFiles(path).records) {
            if (const ImportRecord record = readImportRecord(file);
                !record.isOfSharedSet() && record.isOutdated()) {
                jobs.push_back(jobToRepeat(record));
            }
        }
        return jobs;
    });
}

void exportAll(const MenuContext& context) {
    if (openProjectOf(context).exports.empty()) {
        Project suggested = openProjectOf(context);
        suggested.exports = {
            {defaultExportTarget().name, QDir(suggested.folder()).filePath("export")}};
        editSettingsFrom(context, suggested);
    }
    if (openProjectOf(context).exports.empty() || !context.projects.saveOpenLevels()) {
        return;
    }
    attempt(&context.window, Commands::tr("The project was not exported."), [&] {
        if (const auto tally =
                computeWithProgress(&context.window, Commands::tr("Exporting…"),
                                    [project = openProjectOf(context)](const Progress& progress) {
                                        return exportLevelsOf(project, progress);
                                    })) {
            reportBatch(context, Commands::tr("Export"),
                        Commands::tr("Levels exported: %1. Failed: %2.")
                            .arg(context.workspace.project().files().levels.size() - tally->failed)
                            .arg(tally->failed),
                        tally->lines);
        }
    });
}

void editSettings(const MenuContext& context) {
    editSettingsFrom(context, openProjectOf(context));
}

void setUpGit(const MenuContext& context) {
    attempt(&context.window, Commands::tr("Git was not set up."), [&] {
        setUpGitMerge(openProjectOf(context).path,
                      QDir(QCoreApplication::applicationDirPath()).filePath("upstage-cli"));
        emit context.workspace.notice(Commands::tr("Git now merges levels object by object. Commit "
                                                   ".gitattributes, and do this in every clone."));
    });
}

} // namespace upstage
