#pragma once

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QHash>
#include <QTimer>

namespace upstage {

/// Notices when files change, appear or disappear, also together with their folders.
class FileWatcher : public QObject {
    Q_OBJECT

public:
    FileWatcher();

    /// Watches these files or folders too. A change counts from the first call that names one.
    void watch(const QStringList& paths);

signals:
    /// It is emitted when the files have been quiet for a moment.
    void changed(const QStringList& paths);

private:
    using Stamp = std::pair<QDateTime, qint64>;

    static Stamp stampOf(const QString& path);
    void renewWatches();
    void checkFiles();
    void checkFolders();

    QFileSystemWatcher watcher_;
    /// A program writes a file in several steps, so this timer waits for a quiet moment.
    QTimer quiet_;
    /// The system does not report that a watched folder was moved, so this timer looks.
    QTimer patrol_;
    QHash<QString, Stamp> stamps_;
    QHash<QString, Stamp> folderStamps_;
};

} // namespace upstage
