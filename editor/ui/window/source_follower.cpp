#include "ui/window/source_follower.hpp"

#include "ui/window/importer.hpp"

#include <QApplication>
#include <QScopedValueRollback>

#include <algorithm>

namespace upstage {
namespace {

constexpr const char* followKey = "import/followSources";

} // namespace

SourceFollower::SourceFollower(Workspace& workspace, FileController& files, QWidget* window)
    : QObject(window), workspace_(workspace), files_(files), window_(window) {
    later_.setSingleShot(true);
    later_.setInterval(300);
    connect(&later_, &QTimer::timeout, this, &SourceFollower::importWhatIsDue);
    connect(&watcher_, &FileWatcher::changed, this, &SourceFollower::noteChanges);
    connect(&workspace, &Workspace::added, this, [this](OpenLevel* level) {
        // A shared tileset may have changed while this level was closed.
        watchSourcesOf(level, !level->path().isEmpty() && !findProject(level->path()).isEmpty());
        const auto follow = [this, level] { watchSourcesOf(level, false); };
        connect(level, &OpenLevel::filesChanged, this, follow);
        connect(level, &OpenLevel::stateChanged, this, follow);
    });
    connect(&workspace, &Workspace::closing, this, [this](OpenLevel* level) {
        level->disconnect(this);
        records_.erase(level);
    });
}

bool SourceFollower::isOn() const {
    return workspace_.settings().value(followKey, true).toBool();
}

void SourceFollower::toggle() {
    workspace_.settings().setValue(followKey, !isOn());
    later_.start();
}

void SourceFollower::watchSourcesOf(OpenLevel* level, bool catchesUp) {
    try {
        QStringList& records = records_[level] = recordsOf(
            cameFromMap(*level) ? level->path() : QString(), level->document().level().propSets);
        for (const QString& path : std::as_const(records)) {
            if (!inputs_.contains(path) || catchesUp) {
                const ImportRecord record = readImportRecord(path);
                watcher_.watch(inputs_[path] = record.inputPaths() << path);
                if (catchesUp && !record.inputs.empty() && QFileInfo::exists(record.source) &&
                    record.isOutdated()) {
                    due_.insert(path);
                }
            }
        }
    } catch (const FileError& error) {
        emit workspace_.notice(error.message());
    }
    if (!due_.isEmpty()) {
        later_.start();
    }
}

void SourceFollower::noteChanges(const QStringList& paths) {
    for (auto entry = inputs_.cbegin(); entry != inputs_.cend(); ++entry) {
        if (std::ranges::find_first_of(*entry, paths) != entry->end()) {
            due_.insert(entry.key());
        }
    }
    // The levels first get to read what has changed along with the sources, as on another branch.
    later_.start();
}

bool SourceFollower::isBusy() {
    OpenLevel* level = workspace_.current();
    return isImporting_ || QApplication::activeModalWidget() != nullptr ||
           QApplication::activePopupWidget() != nullptr ||
           (level != nullptr && (level->walking() || level->document().inGesture()));
}

bool SourceFollower::isOfOpenLevel(const QString& record) const {
    return std::ranges::any_of(records_,
                               [&](const auto& entry) { return entry.second.contains(record); });
}

void SourceFollower::importWhatIsDue() {
    if (due_.isEmpty() || !isOn()) {
        return;
    }
    if (isBusy()) {
        later_.start();
        return;
    }
    const QScopedValueRollback guard(isImporting_, true);
    for (const QString& path : std::exchange(due_, {})) {
        try {
            if (!isOfOpenLevel(path) || !QFileInfo::exists(path)) {
                continue;
            }
            const ImportRecord record = readImportRecord(path);
            watcher_.watch(inputs_[path] = record.inputPaths() << path);
            if (record.isOutdated() &&
                !Importer(workspace_, files_, window_).followSource(record)) {
                due_.insert(path);
                emit workspace_.notice(tr("%1 has changed. It is imported again when you save.")
                                           .arg(QFileInfo(record.source).fileName()));
            }
        } catch (const FileError& error) {
            emit workspace_.notice(
                tr("The import waits for the next save. %1").arg(error.message()));
        }
    }
}

} // namespace upstage
