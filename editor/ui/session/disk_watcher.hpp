#pragma once

#include "ui/session/open_level.hpp"

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QTimer>

namespace upstage {

/// Notices when another program changes the files of an open level. Images are reloaded at once.
class DiskWatcher : public QObject {
    Q_OBJECT

public:
    explicit DiskWatcher(OpenLevel& level);

signals:
    /// The level's own file or a prop set has other contents. Told once for each change.
    void documentsChanged();

private:
    using FileStamp = std::pair<QDateTime, qint64>;

    void watch();
    void look();

    OpenLevel& level_;
    QFileSystemWatcher watcher_;
    /// A program writes a file in several steps, so look only once it has been quiet for a moment.
    QTimer quiet_;
    QHash<QString, FileStamp> stamps_;
};

} // namespace upstage
