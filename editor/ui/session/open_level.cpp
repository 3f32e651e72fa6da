#include "ui/session/open_level.hpp"

#include "ui/session/audit_session.hpp"
#include "ui/session/walk_session.hpp"

namespace upstage {
namespace {

/// Restores the old digests when a reload is undone, so that a save asks about the other program's
/// changes again.
class DigestRestorer : public QUndoCommand {
public:
    DigestRestorer(LevelFiles& files, LevelFiles::Digests earlier)
        : files_(files), other_(std::move(earlier)) {}

    void undo() override {
        undone_ = true;
        swapDigests();
    }

    void redo() override {
        if (std::exchange(undone_, false)) {
            swapDigests();
        }
    }

private:
    void swapDigests() {
        for (auto entry = other_.begin(); entry != other_.end(); ++entry) {
            if (files_.digests().contains(entry.key())) {
                files_.rebase(
                    {{entry.key(), std::exchange(*entry, files_.digests()[entry.key()])}});
            }
        }
    }

    LevelFiles& files_;
    LevelFiles::Digests other_;
    bool undone_ = false;
};

} // namespace

OpenLevel::OpenLevel(Level level, LevelFiles files)
    : OpenLevel(CheckedLevel{std::move(level)}, std::move(files)) {}

OpenLevel::OpenLevel(CheckedLevel checked, LevelFiles files)
    : live_(std::move(checked.level), std::move(checked.art)),
      guard_(live_.document, live_.appearances, checked.census), files_(std::move(files)),
      audit_(std::make_unique<AuditSession>(live_.document, live_.scene)),
      walk_(std::make_unique<WalkSession>(live_, selection_)) {
    connect(&guard_, &LimitGuard::refused, this, &OpenLevel::editRefused);
    connect(audit_.get(), &AuditSession::changed, this, &OpenLevel::auditChanged);
    connect(audit_.get(), &AuditSession::revealRequested, this, &OpenLevel::revealRequested);
    connect(walk_.get(), &WalkSession::activeChanged, this, &OpenLevel::walkingChanged);
    selection_.setLayer(selection_.objectLayer().value_or(selection_.layer()));
    connect(&document().history(), &QUndoStack::cleanChanged, this, &OpenLevel::stateChanged);
    connect(&problems(), &ProblemList::changed, this, &OpenLevel::followProblem);
    connect(&document(), &Document::changed, this, [this] {
        const auto isGone = [&](const auto& entry) {
            return document().prop(entry.second.prop) == nullptr;
        };
        brushProps_.removeIf(
            [&](const QString& reference) { return document().prop(reference) == nullptr; });
        if (std::erase_if(brush_, isGone) > 0) {
            emit brushChanged();
        }
    });
}

OpenLevel::~OpenLevel() = default;

bool OpenLevel::walking() const {
    return walk_->active();
}

QString OpenLevel::title() const {
    return path().isEmpty() ? tr("Untitled") : QFileInfo(path()).fileName();
}

const TileGrid* OpenLevel::tileGrid() const {
    const int layer = selection_.layer();
    if (layer < 0 || layer >= document().layerCount()) {
        return nullptr;
    }
    const std::optional<TileGrid>& grid = document().layer(layer).settings.grid;
    return grid ? &*grid : nullptr;
}

LevelFiles::SaveResult OpenLevel::save(const QString& path) {
    walk_->stop();
    emit saving();
    LevelFiles::SaveResult result = files_.save(document().level(), path);
    document().changeSetPaths(result.pathChanges);
    document().history().setClean();
    emit filesChanged();
    emit stateChanged();
    emit saved();
    return result;
}

void OpenLevel::markUnsaved() {
    document().history().resetClean();
    emit filesChanged();
}

void OpenLevel::reload() {
    walk_->stop();
    LevelFiles files = files_;
    Level level = withinLimits(files.reload(document().level()), path());
    LevelFiles::Digests earlier;
    for (const QString& file : files_.changedOnDisk()) {
        earlier[file] = files_.digests()[file];
    }
    files_ = std::move(files);
    if (level != document().level()) {
        QUndoStack& history = document().history();
        history.beginMacro(tr("Reload"));
        document().commit(tr("Reload"), {edit::ReplaceLevel{std::move(level)}});
        history.push(new DigestRestorer(files_, std::move(earlier)));
        history.endMacro();
    }
    document().history().resetClean();
    compareWithFiles();
    emit filesChanged();
}

void OpenLevel::compareWithFiles() {
    if (!files_.differs(document().level())) {
        document().history().setClean();
    } else if (!modified()) {
        document().history().resetClean();
    }
}

void OpenLevel::changePicks(const std::function<void(ToolPicks&)>& change) {
    change(picks_);
    emit brushChanged();
}

void OpenLevel::setBrush(Stamp brush) {
    QStringList props;
    for (const auto& [cell, tile] : brush) {
        props << tile.prop;
    }
    props.removeDuplicates();
    setBrush(std::move(brush), std::move(props));
}

void OpenLevel::setBrush(Stamp brush, QStringList props) {
    brush_ = std::move(brush);
    brushProps_ = std::move(props);
    picks_.prefab.clear();
    emit brushChanged();
}

void OpenLevel::setBrush(const QStringList& references) {
    Stamp brush;
    for (const QString& reference : references) {
        const Art& first = document().prop(references.front())->parts.front().art;
        const Art& art = document().prop(reference)->parts.front().art;
        if (brush.empty()) {
            brush[{}] = {reference};
        } else if (art.region && first.region && art.image == first.image) {
            const QPointF offset = art.region->topLeft() - first.region->topLeft();
            brush.try_emplace({qRound(offset.y() / first.region->height()),
                               qRound(offset.x() / first.region->width())},
                              Tile{reference});
        }
    }
    setBrush(std::move(brush), references);
}

void OpenLevel::showProblem(std::shared_ptr<const Problem> problem) {
    shownProblem_ = std::move(problem);
    emit shownProblemChanged();
    if (shownProblem_ && shownProblem_->area.isValid()) {
        emit revealRequested(shownProblem_->area);
    } else if (shownProblem_) {
        selection_.select(shownProblem_->objects);
        reveal(shownProblem_->objects.mid(0, 1));
    }
}

void OpenLevel::reveal(const QStringList& ids) {
    QRect area;
    for (const QString& id : ids) {
        const Marker* marker = document().marker(id);
        area |= marker != nullptr
                    ? marker->points.boundingRect().toAlignedRect().adjusted(0, 0, 1, 1)
                    : scene().boundsOf(id);
    }
    if (area.isValid()) {
        emit revealRequested(area);
    }
}

void OpenLevel::followProblem() {
    if (!shownProblem_) {
        return;
    }
    const ProblemList::Problems& all = problems().problems();
    auto found = std::ranges::find(all, shownProblem_->message, &Problem::message);
    if (found == all.end() && !shownProblem_->cycle.empty()) {
        found = std::ranges::find_if(all, [&](const auto& problem) {
            return problem->kind == shownProblem_->kind &&
                   problem->objects.size() == shownProblem_->objects.size() &&
                   problem->area.intersects(shownProblem_->area) &&
                   std::ranges::is_permutation(problem->objects, shownProblem_->objects);
        });
    }
    shownProblem_ = found == all.end() ? nullptr : *found;
    emit shownProblemChanged();
}

} // namespace upstage
