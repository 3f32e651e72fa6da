#include "ui/window/importer.hpp"

#include "import/import_record.hpp"
#include "import/import_writing.hpp"
#include "import/sources.hpp"
#include "project/import_batch.hpp"
#include "ui/dialogs/messages.hpp"
#include "ui/dialogs/progress.hpp"
#include "ui/session/level_operations.hpp"

#include <QHash>

namespace upstage {
namespace {

constexpr const char* voxelScaleKey = "import/voxelScale";

QString nameOfFile(const QString& path) {
    return QFileInfo(path).fileName();
}

bool hasEditsTo(OpenLevel& level, const QStringList& paths) {
    return (level.modified() && paths.contains(level.path())) ||
           std::ranges::any_of(level.document().level().propSets, [&](const PropSet& set) {
               return paths.contains(set.path) && !level.files().isUnchanged(set);
           });
}

} // namespace

QStringList Importer::takeSources(const QStringList& paths) {
    QStringList sources;
    QHash<QString, const ImportFormat*> formats;
    QStringList rest;
    qsizetype voxelFiles = 0;
    for (const QString& path : paths) {
        const QString source = givenPath(sourceFor(path));
        const ImportFormat* format = importFormatOf(source);
        if (format == nullptr) {
            rest << path;
        } else if (!sources.contains(source)) {
            sources << source;
            formats.insert(source, format);
            voxelFiles += format->takesVoxelOptions ? 1 : 0;
        }
    }
    for (const QString& source : std::as_const(sources)) {
        const ImportFormat& format = *formats.value(source);
        voxelFiles -= format.takesVoxelOptions ? 1 : 0;
        if (!askAndImport(source, format, voxelFiles)) {
            rest.clear();
            break;
        }
    }
    showNotes();
    rest.removeIf([&](const QString& path) { return usedImages_.contains(resolvedPath(path)); });
    return rest;
}

bool Importer::askAndImport(const QString& source, const ImportFormat& format,
                            qsizetype voxelFilesLeft) {
    // A voxel file is read later, when its options are known.
    std::optional<Imported> imported;
    SourceSummary summary{.remainingVoxelFiles = voxelFilesLeft};
    if (!format.takesVoxelOptions) {
        if (!attempt(window_, tr("Nothing was imported."), [&] {
                imported =
                    computeWithProgress(window_, tr("Reading %1…").arg(nameOfFile(source)),
                                        [source](const Progress&) { return readSource(source); });
            })) {
            return true;
        }
        if (!imported) {
            return false;
        }
        usedImages_ += imagesOf(imported->sets);
        summary = {imported->levels.size(), drawnLayersOf(*imported)};
    }
    ImportChoices choices = initialChoices(source, format, summary.isMap());
    QStringList results;
    if (sharedChoices_ && choices.voxels) {
        results = runImport(choices, imported);
    }
    // The dialog opens again after an error, or if the user refuses to overwrite a file.
    while (results.isEmpty()) {
        ImportDialog dialog(window_, summary, choices);
        if (dialog.exec() != QDialog::Accepted) {
            return false;
        }
        choices = dialog.choices();
        if (choices.voxels) {
            workspace_.settings().setValue(voxelScaleKey, choices.voxels->scale);
            sharedChoices_ = choices.applyToAll ? std::optional(choices) : std::nullopt;
        }
        results = runImport(choices, imported);
    }
    if (summary.isMap()) {
        if (OpenLevel* level = files_.open(results.front())) {
            Selection& selection = level->selection();
            selection.setLayer(
                characterLayerOf(level->document().level()).value_or(selection.layer()));
        }
    } else {
        addToPalette(results, choices.voxels.value_or(VoxelOptions()).view);
    }
    return true;
}

ImportChoices Importer::initialChoices(const QString& source, const ImportFormat& format,
                                       bool isMap) const {
    ImportChoices choices{.request = {.source = source}};
    const OpenLevel* level = workspace_.current();
    QString neighbour =
        isMap || level == nullptr || level->path().isEmpty() ? source : level->path();
    if (format.takesVoxelOptions) {
        VoxelOptions& voxels = choices.voxels.emplace(VoxelOptions());
        voxels.view = level != nullptr ? level->document().level().settings.view : voxels.view;
        voxels.scale = std::clamp(workspace_.settings().value(voxelScaleKey, voxels.scale).toInt(),
                                  1, maxVoxelScale);
        if (sharedChoices_) {
            choices.voxels = sharedChoices_->voxels;
            neighbour = sharedChoices_->request.output;
        }
    }
    choices.request.output = QFileInfo(neighbour).dir().filePath(
        stemOf(source) + (isMap ? ".level.json" : ".props.json"));
    // A map goes where the project's other maps have gone, unless it has a level beside it.
    if (const ProjectSession& session = workspace_.project();
        isMap && session.isOpen() && !QFileInfo::exists(choices.request.output)) {
        const QString output =
            jobsFor({source}, levelFolderOf(session.project().path), {}).front().request.output;
        choices.request.output =
            output.endsWith(u".json") ? output : QString(output + ".level.json");
    }
    const ImportRecord earlier = earlierImport(source, choices.request.output);
    if (choices.voxels && !sharedChoices_) {
        choices.voxels = earlier.voxels.value_or(*choices.voxels);
    }
    choices.request.autoDepth = isMap && (earlier.levels.empty() || earlier.autoDepth);
    return choices;
}

void Importer::importAgain(const OpenLevel& level) {
    ImportChoices choices;
    if (attempt(window_, tr("Nothing was imported."), [&] {
            const QString path = findRecordOf(level.path());
            if (path.isEmpty()) {
                throw FileError(recordPathFor(level.path()),
                                tr("is missing, so the source of the level is unknown"));
            }
            const ImportRecord record = readImportRecord(path);
            choices.request = {record.source, record.output};
        })) {
        runImport(choices, std::nullopt);
        showNotes();
    }
}

bool Importer::followSource(const ImportRecord& record) {
    const auto hasEdits = [&] {
        for (int index = 0; index < workspace_.count(); ++index) {
            if (hasEditsTo(workspace_.at(index), record.paths())) {
                return true;
            }
        }
        return false;
    };
    if (hasEdits()) {
        return false;
    }
    const QString name = nameOfFile(record.source);
    const auto plan = computeWithProgress(
        window_, tr("Importing %1…").arg(name),
        [job = jobToRepeat(record)](const Progress& progress) {
            return planImport(readSource(job.request.source, job.voxels), job.request, progress);
        });
    if (!plan || plan->files.empty()) {
        return true;
    }
    if (hasEdits()) {
        return false;
    }
    if (!plan->obstacles.isEmpty()) {
        throw FileError(plan->obstacles.front(), tr("is in the way; use File > Import Again"));
    }
    writeImport(*plan);
    reloadTabs(*plan);
    QStringList words{tr("Imported %1 again.").arg(name)};
    std::ranges::copy_if(plan->notes, std::back_inserter(words),
                         [&](const QString& note) { return !plan->earlierNotes.contains(note); });
    emit workspace_.notice(words.join(u' '));
    return true;
}

QStringList Importer::runImport(ImportChoices choices, std::optional<Imported> imported) {
    ImportRequest& request = choices.request;
    const QStringList earlier =
        request.afresh ? QStringList() : earlierImport(request.source, request.output).paths();
    // If the earlier record cannot be read, it counts as one more file in the way.
    request.afresh = earlier.isEmpty();
    if (!saveEditsTo(earlier)) {
        return {};
    }
    const QString name = nameOfFile(request.source);
    QStringList results;
    attempt(window_, tr("%1 was not imported.").arg(name), [&] {
        const auto plan = computeWithProgress(
            window_, tr("Importing %1…").arg(name),
            [choices, read = std::move(imported)](const Progress& progress) {
                return planImport(read ? *read
                                       : readSource(choices.request.source,
                                                    choices.voxels.value_or(VoxelOptions())),
                                  choices.request, progress);
            });
        if (!plan || !mayOverwrite(plan->obstacles)) {
            return;
        }
        writeImport(*plan);
        results = plan->results;
        for (const QString& note : plan->notes) {
            if (!plan->earlierNotes.contains(note)) {
                notes_ << name + ": " + note;
            }
        }
        reloadTabs(*plan);
        emit workspace_.notice(
            plan->files.empty() ? tr("%1 has not changed since it was imported").arg(name)
            : results.size() > 1
                ? tr("Imported %1 as %2 levels in %3")
                      .arg(name, QString::number(results.size()),
                           QDir::toNativeSeparators(QFileInfo(request.output).path()))
                : tr("Imported %1").arg(name));
    });
    return results;
}

bool Importer::saveEditsTo(const QStringList& paths) {
    for (int index = 0; index < workspace_.count(); ++index) {
        OpenLevel& level = workspace_.at(index);
        if (hasEditsTo(level, paths) &&
            (ask(window_, tr("%1 has unsaved edits.").arg(level.title()),
                 tr("They are saved first, so that the import can keep them."),
                 {tr("Save and Import"), tr("Cancel")}) != 0 ||
             !files_.save(level))) {
            return false;
        }
    }
    return true;
}

bool Importer::mayOverwrite(const QStringList& paths) {
    constexpr qsizetype maxListed = 8;
    QStringList lines = paths.mid(0, maxListed);
    std::ranges::transform(lines, lines.begin(), &QDir::toNativeSeparators);
    if (paths.size() > maxListed) {
        lines << tr("and %1 more").arg(paths.size() - maxListed);
    }
    return paths.isEmpty() || ask(window_, tr("Replace these files? What is in them will be lost."),
                                  lines.join(u'\n'), {tr("Replace"), tr("Cancel")}) == 0;
}

void Importer::reloadTabs(const ImportPlan& plan) {
    QStringList written;
    for (const FileContents& file : plan.files) {
        written << file.path;
    }
    for (int index = 0; index < workspace_.count(); ++index) {
        OpenLevel& level = workspace_.at(index);
        level.live().appearances.reloadImages(written);
        if (std::ranges::any_of(level.files().knownPaths(),
                                [&](const QString& path) { return written.contains(path); })) {
            attempt(window_, tr("%1 could not be reloaded.").arg(level.title()),
                    [&] { level.reload(); });
        }
    }
}

void Importer::addToPalette(const QStringList& sets, View view) {
    Q_ASSERT(!sets.isEmpty());
    if (workspace_.current() == nullptr) {
        files_.newLevel(view);
    }
    OpenLevel& level = *workspace_.current();
    attempt(window_, tr("The prop set was not added."), [&] {
        for (const QString& path : sets) {
            linkPropSet(level, path);
        }
    });
    for (const PropSet& set : level.document().level().propSets) {
        if (set.path == sets.front() && !set.props.empty()) {
            level.setBrush(QStringList{set.key + u'/' + set.props.front().name});
        }
    }
}

void Importer::showNotes() {
    if (!notes_.isEmpty()) {
        showImportNotes(window_, notes_);
    }
}

bool cameFromMap(OpenLevel& level) {
    return !level.path().isEmpty() &&
           std::ranges::any_of(level.document().level().layers,
                               [](const Layer& layer) { return !layer.settings.source.isEmpty(); });
}

} // namespace upstage
