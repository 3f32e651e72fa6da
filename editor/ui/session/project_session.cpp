#include "ui/session/project_session.hpp"

#include "formats/files.hpp"
#include "formats/project_format.hpp"

#include <QtConcurrent>

#include <algorithm>

namespace upstage {

ProjectSession::ProjectSession() {
    connect(&job_, &QFutureWatcherBase::finished, this, [this] {
        const FileSummary summary = job_.result();
        if (const QString path = std::exchange(running_, {}); isOpen()) {
            watcher_->watch(summary.inputs);
            summaries_.insert(path, summary);
            emit summariesChanged();
        }
        summariseNext();
    });
}

ProjectSession::~ProjectSession() {
    job_.waitForFinished();
}

void ProjectSession::open(const QString& path) {
    if (const QString own = loadProject(path).path; own != project_.path) {
        close();
        watcher_ = std::make_unique<FileWatcher>();
        connect(watcher_.get(), &FileWatcher::changed, this, &ProjectSession::followDisk);
        load(own);
    }
}

void ProjectSession::close() {
    if (isOpen()) {
        project_ = {};
        files_ = {};
        watcher_.reset();
        summaries_.clear();
        asked_.clear();
        queue_.clear();
        emit changed();
    }
}

bool ProjectSession::contains(const QString& path) const {
    return isOpen() && !path.isEmpty() && findProject(path) == project_.path;
}

void ProjectSession::load(const QString& path) {
    Project project = loadProject(path);
    ProjectFiles files = listProjectFiles(path);
    watcher_->watch(files.folders + QStringList{path});
    if (project != project_ || files.levels != files_.levels || files.sets != files_.sets) {
        project_ = std::move(project);
        files_ = std::move(files);
        emit changed();
    }
}

void ProjectSession::refresh() {
    try {
        if (isOpen()) {
            load(QString(project_.path));
        }
    } catch (const FileError& error) {
        emit failed(error.message());
    }
}

void ProjectSession::followDisk(const QStringList& paths) {
    for (auto summary = summaries_.cbegin(); summary != summaries_.cend(); ++summary) {
        if (std::ranges::find_first_of(summary->inputs, paths) != summary->inputs.end()) {
            asked_.remove(summary.key());
        }
    }
    // The job may have read the files before they changed.
    asked_.remove(running_);
    refresh();
    emit summariesChanged();
}

const FileSummary* ProjectSession::summaryOf(const QString& path) {
    if (!asked_.contains(path)) {
        asked_.insert(path);
        queue_ << path;
        summariseNext();
    }
    const auto found = summaries_.constFind(path);
    return found != summaries_.cend() ? &*found : nullptr;
}

/// The latest request goes first, because it is the most likely to be still in view.
void ProjectSession::summariseNext() {
    if (running_.isEmpty() && !queue_.isEmpty()) {
        running_ = queue_.takeLast();
        job_.setFuture(QtConcurrent::run(summarise, running_, 2 * thumbnailSize));
    }
}

} // namespace upstage
