#pragma once

#include "ui/session/workspace.hpp"

class QWidget;

namespace upstage {

/// Opening, saving and closing levels, with the questions and errors that go with them.
class FileController : public QObject {
    Q_OBJECT

public:
    FileController(Workspace& workspace, QWidget* window);

    void newLevel(View view);
    /// Null if it failed or was cancelled.
    OpenLevel* open(const QString& path);
    /// Opens levels, and offers to import the files of other programs.
    void openOrImport(const QStringList& paths);
    void chooseAndOpen();
    void chooseAndImport();

    /// These say whether it was done.
    bool save(OpenLevel& level);
    bool saveAs(OpenLevel& level);
    bool close(OpenLevel& level);
    /// Lets the designer save each modified level or give up its edits.
    bool mayCloseAll();

    void offerRecovery();

    /// File dialogs that start where the last one ended.
    QStringList chooseFiles(const QString& title, const QString& filter, bool several);
    QString chooseFolder(const QString& title);

signals:
    void levelSaved(upstage::OpenLevel* level);

private:
    OpenLevel* openInPlace(const QString& path);
    bool saveTo(OpenLevel& level, const QString& path);
    bool mayClose(OpenLevel& level);
    void followDisk(OpenLevel* level);
    void takeInChanges(OpenLevel& level);
    QString startFolder() const;

    Workspace& workspace_;
    QWidget* window_;
};

} // namespace upstage
