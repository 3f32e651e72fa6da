#pragma once

#include "project/project_edits.hpp"
#include "ui/window/file_controller.hpp"

namespace upstage {

/// Makes the changes that reach every level of the open project. Each is written at once, as one
/// step, and the open levels are read again.
class ProjectController : public QObject {
    Q_OBJECT

public:
    ProjectController(Workspace& workspace, FileController& files, QWidget* window);

    /// Offers to save the project's open levels that have edits. Returns whether none has any left.
    bool saveOpenLevels();

    /// Works out a change in the background, and writes it. `work` must own all that it uses.
    /// Returns whether it succeeded.
    bool change(const QString& name, const std::function<void(ProjectDraft&)>& work);

    /// Writes a change that is worked out already. Throws FileError.
    void commit(const QString& name, const Revision& revision);

    /// Returns the name of the change that `undo` takes back, or nothing.
    QString undoName() const { return undone_.empty() ? QString() : undone_.back().name; }
    void undo();

    /// Reads the open levels again whose files have changed, as a step of each.
    void reloadOpenLevels();

    /// These show where the props are used, and ask first.
    void renameProp(OpenLevel& level, const QString& reference, const QString& name);
    /// Returns false, and does nothing, if no other level uses the props.
    bool removeProps(OpenLevel& level, const QStringList& references);

    void moveFile(const QString& from, const QString& to);

signals:
    void undoChanged();

private:
    struct Undo {
        QString name;
        Revision revision;
    };

    Revision write(const Revision& revision);
    void shareJoinsOf(OpenLevel* level);
    /// Returns a line for each level that uses the props, or none if no other level does. It
    /// returns no list at all if that could not be found out.
    std::optional<QStringList> usesBeyond(OpenLevel& level, const QStringList& references);

    Workspace& workspace_;
    FileController& files_;
    QWidget* window_;
    QString projectPath_;
    std::vector<Undo> undone_;
};

} // namespace upstage
