#pragma once

#include "ui/session/workspace.hpp"

class QWidget;

/// The logic behind the File menu.
namespace upstage {

/// Opens, saves and closes levels, and shows the questions and errors that go with that.
class FileController : public QObject {
    Q_OBJECT

public:
    FileController(Workspace& workspace, QWidget* window);

    void newLevel(View view);
    /// Returns the level, or null if opening failed or was cancelled. For a project, it opens
    /// the first level.
    OpenLevel* open(const QString& path);
    /// Opens levels, and offers to import the files of other programs.
    void openOrImport(const QStringList& paths);
    void chooseAndOpen();
    void chooseAndImport();

    /// These return whether they succeeded.
    bool save(OpenLevel& level);
    bool saveAs(OpenLevel& level);
    bool close(OpenLevel& level);
    /// Lets the designer save or discard each modified level. Returns false if the designer
    /// cancels.
    bool mayCloseAll();

    void offerRecovery();

    /// These show file dialogs, which start in the current level's folder or else in the last one
    /// used.
    QStringList chooseFiles(const QString& title, const QString& filter, bool several);
    QString chooseFolder(const QString& title);
    QString startFolder() const;

signals:
    void levelSaved(upstage::OpenLevel* level);

private:
    OpenLevel* openInPlace(const QString& path);
    bool saveTo(OpenLevel& level, const QString& path);
    bool mayClose(OpenLevel& level);
    void followDisk(OpenLevel* level);
    void reloadChanges(OpenLevel& level);
    OpenLevel* openProject(const QString& path);

    Workspace& workspace_;
    QWidget* window_;
};

} // namespace upstage
