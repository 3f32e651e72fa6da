#include "ui/window/file_controller.hpp"

#include "formats/joint_save.hpp"
#include "import/importers.hpp"
#include "problems/level_limits.hpp"
#include "ui/dialogs/messages.hpp"
#include "ui/dialogs/progress.hpp"
#include "ui/session/level_operations.hpp"
#include "ui/session/walk_session.hpp"
#include "ui/window/importer.hpp"

#include <QApplication>
#include <QFileDialog>

namespace upstage {
namespace {

QString levelFilter() {
    return FileController::tr("Upstage levels (*.level.json);;All files (*)");
}

QString openFilter(bool withLevels) {
    QStringList filters{(withLevels ? FileController::tr("Levels, maps and art (%1)")
                                    : FileController::tr("Maps and art (%1)"))
                            .arg(importFilePatterns())};
    filters << importFileFilters() << FileController::tr("All files (*)");
    if (withLevels) {
        filters.insert(
            1, FileController::tr("Upstage levels and projects (*.level.json *.upstage.json)"));
    }
    return filters.join(u";;");
}

QString fileNames(const QStringList& paths) {
    QStringList names;
    for (const QString& path : paths) {
        names << QFileInfo(path).fileName();
    }
    return names.join(u", ");
}

} // namespace

FileController::FileController(Workspace& workspace, QWidget* window)
    : workspace_(workspace), window_(window) {
    connect(&workspace, &Workspace::changedOnDisk, this, &FileController::followDisk);
}

void FileController::newLevel(View view) {
    Level level = Level::blank(view);
    level.settings.cutting = true;
    Project project = workspace_.project().project();
    project.view.reset(); // The designer has just chosen the view.
    project.applySettings(level.settings);
    workspace_.add(std::make_unique<OpenLevel>(std::move(level), LevelFiles()));
}

OpenLevel* FileController::openProject(const QString& path) {
    ProjectSession& session = workspace_.project();
    if (!attempt(window_, tr("The project could not be opened."), [&] { session.open(path); })) {
        return nullptr;
    }
    if (OpenLevel* current = workspace_.current();
        current != nullptr && session.contains(current->path())) {
        return current;
    }
    const QStringList levels = session.files().levels;
    return levels.isEmpty() ? nullptr : openInPlace(levels.front());
}

OpenLevel* FileController::open(const QString& path) {
    if (isProjectFile(path)) {
        return openProject(path);
    }
    QString own;
    if (!attempt(window_, tr("The example could not be copied for editing."),
                 [&] { own = workspace_.editable(path); })) {
        return nullptr;
    }
    OpenLevel* level = openInPlace(own);
    if (level != nullptr && own != path) {
        emit workspace_.notice(tr("This is your own copy of the example, in %1")
                                   .arg(QDir::toNativeSeparators(QFileInfo(own).path())));
    }
    return level;
}

OpenLevel* FileController::openInPlace(const QString& path) {
    OpenLevel* level = workspace_.findByPath(path);
    if (level != nullptr) {
        workspace_.setCurrent(level);
        return level;
    }
    attempt(window_, tr("The level could not be opened."), [&] {
        auto loaded = computeWithProgress(
            window_, tr("Opening %1…").arg(fileNames({path})), [path](const Progress&) {
                LevelFiles files;
                CheckedLevel contents = loadWithinLimits(path, files);
                return std::pair(std::move(contents), std::move(files));
            });
        if (loaded) {
            level = &workspace_.add(
                std::make_unique<OpenLevel>(std::move(loaded->first), std::move(loaded->second)));
            if (const QStringList typos = level->files().typos(); !typos.isEmpty()) {
                emit workspace_.notice(typos.join(u' '));
            }
        }
    });
    return level;
}

void FileController::openOrImport(const QStringList& paths) {
    for (const QString& path : Importer(workspace_, *this, window_).takeSources(paths)) {
        if (!path.endsWith(u".props.json", Qt::CaseInsensitive)) {
            open(path);
            continue;
        }
        const bool alone = workspace_.current() == nullptr;
        if (alone) {
            newLevel(View::HeadOn);
        }
        attempt(window_, tr("The prop set was not added."),
                [&] { linkPropSet(*workspace_.current(), workspace_.editable(path)); });
        if (alone) {
            // Only looking at a prop set leaves nothing to save.
            workspace_.current()->document().history().setClean();
        }
    }
}

void FileController::chooseAndOpen() {
    openOrImport(chooseFiles(tr("Open"), openFilter(true), true));
}

void FileController::chooseAndImport() {
    openOrImport(chooseFiles(tr("Import"), openFilter(false), true));
}

bool FileController::save(OpenLevel& level) {
    return level.path().isEmpty() ? saveAs(level) : saveTo(level, level.path());
}

bool FileController::saveAs(OpenLevel& level) {
    QFileDialog dialog(window_, tr("Save Level As"),
                       level.path().isEmpty() ? QDir(startFolder()).filePath("untitled.level.json")
                                              : level.path(),
                       levelFilter());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("level.json");
    if (dialog.exec() != QDialog::Accepted) {
        return false;
    }
    const QString path = dialog.selectedFiles().constFirst();
    if (const OpenLevel* other = workspace_.findByPath(path); other != nullptr && other != &level) {
        showError(window_, tr("The level was not saved."),
                  tr("%1 is open in another tab.").arg(other->title()));
        return false;
    }
    return saveTo(level, path);
}

bool FileController::saveTo(OpenLevel& level, const QString& path) {
    level.walk().stop();
    const QStringList conflicts = level.files().conflicts(level.document().level(), path);
    if (!conflicts.isEmpty() &&
        ask(window_, tr("Another program has changed %1.").arg(fileNames(conflicts)),
            tr("Saving replaces those changes with what is open here, and keeps them in a copy "
               "beside the file."),
            {tr("Save Anyway"), tr("Cancel")}) != 0) {
        return false;
    }
    LevelFiles::SaveResult result;
    try {
        result = level.save(path);
    } catch (const FileError& error) {
        showError(window_, tr("The level was not saved."),
                  tr("%1\n\nYour edits are still here. Save As can put them in another folder.")
                      .arg(error.message()));
        return false;
    }
    const QString saved = tr("Saved %1").arg(QDir::toNativeSeparators(level.path()));
    const QString kept =
        tr("The other program's changes are in %1.").arg(fileNames(result.backups));
    emit workspace_.notice(result.backups.isEmpty() ? saved : saved + ". " + kept);
    if (result.backups.size() > conflicts.size()) {
        ask(window_, tr("Another program saved at the same moment."), kept, {tr("OK")});
    }
    if (!result.movedSets.isEmpty()) {
        ask(window_,
            tr("The level was saved, but not every prop set could be written in its place."),
            tr("The level now uses %1, beside it.").arg(fileNames(result.movedSets)), {tr("OK")});
    }
    emit levelSaved(&level);
    // Changes to the other files waited for the conflicts, which are now resolved.
    if (!conflicts.isEmpty()) {
        QTimer::singleShot(0, &level, [this, &level] { followDisk(&level); });
    }
    return true;
}

bool FileController::mayClose(OpenLevel& level) {
    level.walk().stop();
    if (!level.modified()) {
        return true;
    }
    workspace_.setCurrent(&level);
    const int answer =
        ask(window_, tr("%1 has unsaved edits.").arg(level.title()),
            tr("Save them before closing?"), {tr("Save"), tr("Discard"), tr("Cancel")});
    return answer == 1 || (answer == 0 && save(level));
}

bool FileController::close(OpenLevel& level) {
    const bool may = mayClose(level);
    if (may) {
        workspace_.close(level);
    }
    return may;
}

bool FileController::mayCloseAll() {
    for (int index = 0; index < workspace_.count(); ++index) {
        if (!mayClose(workspace_.at(index))) {
            return false;
        }
    }
    return true;
}

void FileController::offerRecovery() {
    const QStringList autosaves = workspace_.abandonedAutosaves();
    if (autosaves.isEmpty()) {
        return;
    }
    const int answer =
        ask(window_, tr("Upstage did not close properly last time."),
            autosaves.size() == 1
                ? tr("The unsaved edits of one level can be recovered.")
                : tr("The unsaved edits of %1 levels can be recovered.").arg(autosaves.size()),
            {tr("Recover"), tr("Discard"), tr("Decide Next Time")});
    for (const QString& autosave : autosaves) {
        if (answer == 0) {
            attempt(window_, tr("A level could not be recovered."),
                    [&] { workspace_.recover(autosave); });
        } else if (answer == 1) {
            QFile::remove(autosave);
        }
    }
}

void FileController::followDisk(OpenLevel* level) {
    // A dialog may be in the middle of something with this level, so wait for it to close.
    if (QApplication::activeModalWidget() != nullptr ||
        QApplication::activePopupWidget() != nullptr || level->document().inGesture()) {
        QTimer::singleShot(300, level, [this, level] { followDisk(level); });
        return;
    }
    try {
        reloadChanges(*level);
    } catch (const FileError& error) {
        level->markUnsaved();
        showError(window_, tr("A changed file could not be reloaded. The open level is unchanged."),
                  error.message());
    }
}

void FileController::reloadChanges(OpenLevel& level) {
    if (!level.path().isEmpty()) {
        finishSaves(level.path());
    }
    const QStringList changed = level.files().changedOnDisk();
    const QStringList edited = level.files().editedAndChanged(level.document().level());
    if (changed.isEmpty() ||
        (!edited.isEmpty() &&
         ask(window_,
             tr("Another program has changed %1, which has unsaved edits here.")
                 .arg(fileNames(edited)),
             tr("Reloading replaces those edits. It can be undone."),
             {tr("Reload"), tr("Keep My Edits")}) != 0)) {
        return;
    }
    level.reload();
    QStringList gone = changed;
    gone.removeIf([](const QString& path) { return QFileInfo::exists(path); });
    if (gone.isEmpty()) {
        emit workspace_.notice(tr("Reloaded %1").arg(fileNames(changed)));
    } else {
        level.markUnsaved();
        emit workspace_.notice(
            tr("%1 is gone from the disk. Saving writes it again.").arg(fileNames(gone)));
    }
}

QStringList FileController::chooseFiles(const QString& title, const QString& filter, bool several) {
    QFileDialog dialog(window_, title, startFolder(), filter);
    dialog.setFileMode(several ? QFileDialog::ExistingFiles : QFileDialog::ExistingFile);
    if (dialog.exec() != QDialog::Accepted) {
        return {};
    }
    workspace_.settings().setValue("lastFolder",
                                   QFileInfo(dialog.selectedFiles().constFirst()).path());
    return dialog.selectedFiles();
}

QString FileController::chooseFolder(const QString& title) {
    return QFileDialog::getExistingDirectory(window_, title, startFolder());
}

QString FileController::startFolder() const {
    const OpenLevel* level = workspace_.current();
    return level != nullptr && !level->path().isEmpty() ? QFileInfo(level->path()).path()
           : workspace_.project().isOpen()              ? workspace_.project().project().folder()
                                           : workspace_.settings().value("lastFolder").toString();
}

} // namespace upstage
