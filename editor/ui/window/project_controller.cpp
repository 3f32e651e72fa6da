#include "ui/window/project_controller.hpp"

#include "formats/project_format.hpp"
#include "model/names.hpp"
#include "model/prop_edits.hpp"
#include "project/join_sharing.hpp"
#include "ui/dialogs/messages.hpp"
#include "ui/dialogs/progress.hpp"

#include <algorithm>
#include <map>

namespace upstage {
namespace {

std::vector<SetProps> setPropsOf(const Level& level, const QStringList& references) {
    std::vector<SetProps> props;
    for (const PropSet& set : level.propSets) {
        SetProps some{set.path};
        for (const QString& reference : references) {
            if (setKeyOf(reference) == set.key) {
                some.names << propNameOf(reference);
            }
        }
        if (!some.names.isEmpty() && !set.path.isEmpty()) {
            props.push_back(std::move(some));
        }
    }
    return props;
}

QString listOfUses(QStringList lines) {
    constexpr qsizetype maxListed = 12;
    if (const qsizetype more = lines.size() - maxListed; more > 0) {
        lines = lines.mid(0, maxListed) << ProjectController::tr("and %1 more levels").arg(more);
    }
    return lines.join(u'\n') + ProjectController::tr("\n\nProject > Undo takes it back.");
}

} // namespace

ProjectController::ProjectController(Workspace& workspace, FileController& files, QWidget* window)
    : workspace_(workspace), files_(files), window_(window) {
    connect(&files, &FileController::levelSaved, this, &ProjectController::shareJoinsOf);
    connect(&workspace.project(), &ProjectSession::changed, this, [this] {
        if (const QString path = workspace_.project().project().path;
            std::exchange(projectPath_, path) != path) {
            undone_.clear();
            emit undoChanged();
        }
    });
    // The field that asks is in the middle of losing its focus, which a dialog must not disturb.
    connect(&workspace.project(), &ProjectSession::renameRequested, this,
            [this](const QString& reference, const QString& name) {
                OpenLevel* level = workspace_.current();
                QTimer::singleShot(0, level, [=, this] { renameProp(*level, reference, name); });
            });
}

bool ProjectController::saveOpenLevels() {
    std::vector<OpenLevel*> edited;
    for (int index = 0; index < workspace_.count(); ++index) {
        if (OpenLevel& level = workspace_.at(index);
            level.modified() && workspace_.project().contains(level.path())) {
            edited.push_back(&level);
        }
    }
    return edited.empty() ||
           (ask(window_, tr("Open levels have unsaved edits."),
                tr("They are saved first, so that the change can reach them."),
                {tr("Save and Continue"), tr("Cancel")}) == 0 &&
            std::ranges::all_of(edited, [&](OpenLevel* level) { return files_.save(*level); }));
}

bool ProjectController::change(const QString& name,
                               const std::function<void(ProjectDraft&)>& work) {
    bool isDone = false;
    if (saveOpenLevels()) {
        attempt(window_, tr("The project was not changed."), [&] {
            const auto revision = computeWithProgress(window_, name + u'…',
                                                      [work, path = projectPath_](const Progress&) {
                                                          ProjectDraft draft(path);
                                                          work(draft);
                                                          return draft.revision();
                                                      });
            if (revision) {
                commit(name, *revision);
                isDone = true;
            }
        });
    }
    return isDone;
}

void ProjectController::commit(const QString& name, const Revision& revision) {
    if (!revision.isEmpty()) {
        undone_.push_back({name, write(revision)});
        emit undoChanged();
        emit workspace_.notice(tr("%1. Files changed: %2.").arg(name).arg(revision.paths().size()));
    }
}

void ProjectController::undo() {
    if (!undone_.empty() && saveOpenLevels()) {
        attempt(window_, tr("The change was not undone."), [&] {
            write(undone_.back().revision);
            undone_.pop_back();
            emit undoChanged();
        });
    }
}

/// Undoing a level's share of the change alone would break the others, so its history ends here.
Revision ProjectController::write(const Revision& revision) {
    Revision inverse = applyRevision(revision);
    const QStringList paths = revision.paths();
    std::vector<OpenLevel*> changed;
    std::vector<OpenLevel*> gone;
    for (int index = 0; index < workspace_.count(); ++index) {
        OpenLevel& level = workspace_.at(index);
        const QStringList known = level.files().knownPaths();
        if (revision.removed.contains(level.path())) {
            gone.push_back(&level);
        } else if (std::ranges::find_first_of(known, paths) != known.end()) {
            changed.push_back(&level);
        }
    }
    // A level that is open and gone has been moved, and is the only new level.
    const auto moved = std::ranges::find_if(
        inverse.removed, [](const QString& path) { return path.endsWith(levelEnding); });
    for (OpenLevel* level : gone) {
        if (moved != inverse.removed.end()) {
            files_.open(*moved);
        }
        workspace_.close(*level);
    }
    std::erase_if(changed, [](OpenLevel* level) { return level->modified(); });
    for (OpenLevel* level : changed) {
        attempt(window_, tr("%1 could not be reloaded.").arg(level->title()),
                [&] { level->reload(); });
    }
    for (OpenLevel* level : changed) {
        level->document().history().clear();
    }
    workspace_.project().refresh();
    return inverse;
}

void ProjectController::reloadOpenLevels() {
    for (int index = 0; index < workspace_.count(); ++index) {
        if (OpenLevel& level = workspace_.at(index); !level.modified()) {
            attempt(window_, tr("%1 could not be reloaded.").arg(level.title()),
                    [&] { level.reload(); });
        }
    }
    workspace_.project().refresh();
}

/// Levels with unsaved edits follow in memory, and all others on disk.
void ProjectController::shareJoinsOf(OpenLevel* level) {
    if (!workspace_.project().contains(level->path())) {
        return;
    }
    attempt(window_, tr("The other levels did not get this level's joins."), [&] {
        const Project before = loadProject(projectPath_);
        Project after = before;
        after.tileProps = learnTileProps(before, level->document().level());
        if (after == before) {
            return;
        }
        QStringList skipped{level->path()};
        for (int index = 0; index < workspace_.count(); ++index) {
            if (OpenLevel& other = workspace_.at(index);
                other.modified() && workspace_.project().contains(other.path())) {
                Level followed = other.document().level();
                followTileProps(followed, after, before);
                other.document().commit(tr("Shared Joins"),
                                        {edit::ReplaceLevel{std::move(followed)}});
                skipped << other.path();
            }
        }
        const auto revision = computeWithProgress(
            window_, tr("Joining tiles in the other levels…"), [after, skipped](const Progress&) {
                ProjectDraft draft(after.path);
                shareTileProps(draft, after.tileProps, skipped);
                return draft.revision();
            });
        if (revision) {
            applyRevision(*revision);
            reloadOpenLevels();
        }
    });
}

std::optional<QStringList> ProjectController::usesBeyond(OpenLevel& level,
                                                         const QStringList& references) {
    const std::vector<SetProps> props = setPropsOf(level.document().level(), references);
    std::optional<std::vector<PropUses>> stored;
    attempt(window_, tr("Nothing was changed, because the prop's uses are not known."), [&] {
        stored = computeWithProgress(window_, tr("Looking for uses…"),
                                     [props, path = projectPath_](const Progress&) {
                                         ProjectDraft draft(path);
                                         return findUses(draft, props);
                                     });
    });
    if (!stored) {
        return std::nullopt;
    }
    std::map<QString, qsizetype> counts;
    for (const PropUses& uses : *stored) {
        counts[uses.level] = uses.count;
    }
    for (int index = 0; index < workspace_.count(); ++index) {
        if (const OpenLevel& open = workspace_.at(index);
            workspace_.project().contains(open.path())) {
            counts[open.path()] = countUses(open.document(), props);
        }
    }
    std::erase_if(counts, [](const auto& entry) { return entry.second == 0; });
    QStringList lines;
    for (const auto& [path, count] : counts) {
        lines << QStringLiteral("%1: %2").arg(stemOf(path), QString::number(count));
    }
    return counts.size() > counts.count(level.path()) ? lines : QStringList();
}

void ProjectController::renameProp(OpenLevel& level, const QString& reference,
                                   const QString& name) {
    const QString renamed = setKeyOf(reference) + u'/' + name;
    const std::optional<QStringList> uses = usesBeyond(level, {reference});
    if (!uses || level.document().prop(reference) == nullptr ||
        level.document().prop(renamed) != nullptr) {
        return;
    }
    if (uses->isEmpty()) {
        level.document().commit(tr("Rename Prop"),
                                upstage::renameProp(level.document(), reference, name));
    } else if (ask(window_, tr("Rename “%1” in all levels that use it?").arg(propNameOf(reference)),
                   listOfUses(*uses), {tr("Rename"), tr("Cancel")}) == 0) {
        change(tr("Rename Prop"), [prop = setPropsOf(level.document().level(), {reference}).front(),
                                   name](ProjectDraft& draft) {
            renamePropEverywhere(draft, prop.set, prop.names.front(), name);
        });
    }
    if (level.document().prop(renamed) != nullptr) {
        level.setBrush(QStringList{renamed});
    }
}

bool ProjectController::removeProps(OpenLevel& level, const QStringList& references) {
    if (!workspace_.project().contains(level.path())) {
        return false;
    }
    const std::optional<QStringList> uses = usesBeyond(level, references);
    if (uses && !uses->isEmpty() &&
        ask(window_, tr("Remove the props, with these objects and tiles?"), listOfUses(*uses),
            {tr("Remove"), tr("Cancel")}) == 0 &&
        saveOpenLevels()) {
        change(tr("Remove Props"),
               [props = setPropsOf(level.document().level(), references)](ProjectDraft& draft) {
                   removePropsEverywhere(draft, props);
               });
    }
    return !uses || !uses->isEmpty();
}

void ProjectController::moveFile(const QString& from, const QString& to) {
    change(tr("Move File"), [from, to = resolvedPath(to)](ProjectDraft& draft) {
        upstage::moveFile(draft, from, to);
    });
}

} // namespace upstage
