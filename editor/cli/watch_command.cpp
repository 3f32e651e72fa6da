#include "cli/commands.hpp"

#include "cli/batch.hpp"
#include "cli/export_command.hpp"
#include "formats/file_watcher.hpp"
#include "formats/project_files.hpp"
#include "formats/project_format.hpp"
#include "project/import_batch.hpp"

#include <QDir>
#include <QEventLoop>

#include <algorithm>

namespace upstage {
namespace {

bool anyOf(const QStringList& paths, const QStringList& changed) {
    return std::ranges::find_first_of(paths, changed) != paths.end();
}

/// Keeps the imports and the exports of some levels up to date.
class Watch {
public:
    explicit Watch(const Call& call) : call_(call) {
        QObject::connect(&watcher_, &FileWatcher::changed, &watcher_,
                         [this](const QStringList& changed) {
                             try {
                                 update(changed);
                             } catch (const std::runtime_error& error) {
                                 call_.errors << QString::fromUtf8(error.what()) << Qt::endl;
                             }
                         });
        update({});
    }

private:
    void update(const QStringList& changed) {
        importSources(changed);
        QStringList levels = levelsOf(call_);
        const bool settingsChanged = std::ranges::any_of(changed, isProjectFile);
        levels.removeIf([&](const QString& level) {
            return !exports(level) || (exported_.contains(level) && !settingsChanged &&
                                       !anyOf(exported_[level], changed));
        });
        for (const QString& level : std::as_const(levels)) {
            watcher_.watch({resolvedPath(level)});
        }
        exportLevels(call_, levels, exported_);
        for (const QString& level : std::as_const(levels)) {
            watcher_.watch(exported_[level]);
        }
        call_.out.flush();
        call_.errors.flush();
    }

    bool exports(const QString& level) const {
        return call_.has("output") || !projectOf(level).value_or(Project()).exports.empty();
    }

    /// Returns the records of the imports that made the levels and their sets.
    QStringList listRecords() {
        QStringList records;
        for (const QString& operand : call_.operands) {
            if (isProjectFile(operand)) {
                const ProjectFiles files = listProjectFiles(operand);
                watcher_.watch(files.folders + QStringList{resolvedPath(operand)});
                records += files.records;
            } else {
                records += recordsOf(resolvedPath(operand), readLevelAlone(operand).propSets);
            }
        }
        records.removeDuplicates();
        return records;
    }

    /// What it writes is exported when the watcher has seen it.
    void importSources(const QStringList& changed) {
        std::vector<ImportJob> jobs;
        for (const QString& path : listRecords()) {
            if (inputs_.contains(path) && !anyOf(inputs_[path], changed)) {
                continue;
            }
            watcher_.watch(inputs_[path] = {path});
            try {
                if (const ImportRecord record = readImportRecord(path); !record.isOfSharedSet()) {
                    watcher_.watch(inputs_[path] += record.inputPaths());
                    if (record.isOutdated()) {
                        jobs.push_back(jobToRepeat(record));
                    }
                }
            } catch (const FileError& error) {
                call_.errors << error.message() << '\n';
            }
        }
        const std::vector<ImportOutcome> outcomes = runImports(jobs);
        for (std::size_t index = 0; index < jobs.size(); ++index) {
            const QString source = QDir::toNativeSeparators(jobs[index].request.source);
            if (!outcomes[index].error.isEmpty()) {
                call_.errors
                    << QObject::tr("Waiting for the next save. %1\n").arg(outcomes[index].error);
            } else if (outcomes[index].hasWritten) {
                call_.out << QObject::tr("Imported %1\n").arg(source);
            }
        }
    }

    const Call& call_;
    FileWatcher watcher_;
    /// The files that call for each import, by the path of its record.
    QHash<QString, QStringList> inputs_;
    ExportInputs exported_;
};

} // namespace

ExitCode runWatch(const Call& call) {
    const Watch watch(call);
    call.errors << QObject::tr("Watching. Ctrl+C stops.") << Qt::endl;
    return QEventLoop().exec() == 0 ? Success : Failure;
}

} // namespace upstage
