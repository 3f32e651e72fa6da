#pragma once

#include "formats/file_watcher.hpp"
#include "formats/project_files.hpp"
#include "model/project.hpp"
#include "project/file_summary.hpp"

#include <QFutureWatcher>
#include <QSet>

#include <memory>

namespace upstage {

/// The project that the editor has open. It holds only the list of files, and small summaries of
/// those that were asked for, so its size hardly depends on the number of levels.
class ProjectSession : public QObject {
    Q_OBJECT

public:
    static constexpr QSize thumbnailSize{54, 36};

    ProjectSession();
    ~ProjectSession() override;

    /// Throws FileError, and then leaves the open project as it is.
    void open(const QString& path);
    void close();
    bool isOpen() const { return !project_.path.isEmpty(); }

    const Project& project() const { return project_; }
    const ProjectFiles& files() const { return files_; }
    /// Returns whether the file belongs to the open project.
    bool contains(const QString& path) const;

    /// Reads the project's file and lists its folders again. It does so by itself when they change.
    void refresh();

    /// Returns the last summary of a level or a prop set, or null. If that is missing or out of
    /// date, a new one is made in the background.
    const FileSummary* summaryOf(const QString& path);

signals:
    /// Another project is open, or its settings or its list of files have changed.
    void changed();
    void summariesChanged();
    void failed(const QString& message);
    /// A prop of the current level is to be renamed in all levels.
    void renameRequested(const QString& reference, const QString& name);

private:
    void load(const QString& path);
    void followDisk(const QStringList& paths);
    void summariseNext();

    Project project_;
    ProjectFiles files_;
    std::unique_ptr<FileWatcher> watcher_;
    QHash<QString, FileSummary> summaries_;
    /// The files whose summary is up to date, or on its way.
    QSet<QString> asked_;
    QStringList queue_;
    /// The file that the job is working on, if any.
    QString running_;
    QFutureWatcher<FileSummary> job_;
};

} // namespace upstage
