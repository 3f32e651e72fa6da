#pragma once

#include "ui/session/open_level.hpp"

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QTimer>

/// Watches the files of an open level.
namespace upstage {

/// Notices when another program changes the files of an open level. Images are reloaded at once.
class DiskWatcher : public QObject {
    Q_OBJECT

public:
    explicit DiskWatcher(OpenLevel& level);

signals:
    /// The contents of the level's file or of a prop set have changed. It is emitted once per
    /// change.
    void documentsChanged();

private:
    using FileStamp = std::pair<QDateTime, qint64>;

    void watch();
    void checkFiles();

    OpenLevel& level_;
    QFileSystemWatcher watcher_;
    /// A program writes a file in several steps, so this timer waits for a quiet moment.
    QTimer quiet_;
    QHash<QString, FileStamp> stamps_;
};

} // namespace upstage
