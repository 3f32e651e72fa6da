#pragma once

#include "formats/file_watcher.hpp"
#include "ui/window/file_controller.hpp"

#include <QSet>

#include <map>

namespace upstage {

/// Imports again by itself when another program saves a map, a tileset or art that an open level
/// came from. While the level has unsaved edits, the import waits for the next save.
class SourceFollower : public QObject {
    Q_OBJECT

public:
    SourceFollower(Workspace& workspace, FileController& files, QWidget* window);

    bool isOn() const;
    void toggle();

private:
    void watchSourcesOf(OpenLevel* level, bool catchesUp);
    void noteChanges(const QStringList& paths);
    void importWhatIsDue();
    bool isBusy();
    bool isOfOpenLevel(const QString& record) const;

    Workspace& workspace_;
    FileController& files_;
    QWidget* window_;
    FileWatcher watcher_;
    QTimer later_;
    /// The paths of the import records of each open level.
    std::map<const OpenLevel*, QStringList> records_;
    /// The files that call for each import, by the path of its record.
    QHash<QString, QStringList> inputs_;
    QSet<QString> due_;
    bool isImporting_ = false;
};

} // namespace upstage
