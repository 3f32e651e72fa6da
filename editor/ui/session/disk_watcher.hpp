#pragma once

#include "formats/file_watcher.hpp"
#include "ui/session/open_level.hpp"

#include <QSet>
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
    void watch();
    void followFiles();

    OpenLevel& level_;
    FileWatcher watcher_;
    /// It puts work off until a drag has ended.
    QTimer later_;
    QSet<QString> touched_;
};

} // namespace upstage
