#pragma once

#include "ui/session/autosave.hpp"
#include "ui/session/disk_watcher.hpp"
#include "ui/session/project_session.hpp"
#include "ui/session/view_options.hpp"

#include <QSettings>

/// The state of the whole editor that does not belong to any widget.
namespace upstage {

/// The open levels, and what the editor remembers from one run to the next.
class Workspace : public QObject {
    Q_OBJECT

public:
    /// Settings, autosaves and the copies of examples are kept in `stateFolder`.
    Workspace(const QString& stateFolder, QString examplesFolder);

    int count() const { return static_cast<int>(tabs_.size()); }
    OpenLevel& at(int index) { return *tabs_[index]->level; }
    int indexOf(const OpenLevel* level) const;
    /// Returns the current level, or null if none is open.
    OpenLevel* current() { return current_; }
    OpenLevel* findByPath(const QString& path);

    /// Adds the level and makes it current.
    OpenLevel& add(std::unique_ptr<OpenLevel> level);
    void close(OpenLevel& level);
    void setCurrent(OpenLevel* level);

    /// The project follows the current level. It stays open while that level is in no project.
    ProjectSession& project() { return project_; }
    /// Returns the kinds of the level's project. An untitled level counts as part of the open one.
    std::vector<ItemKind> projectKindsFor(const OpenLevel& level) const;

    const ViewOptions& options() const { return options_; }
    void changeOptions(const std::function<void(ViewOptions&)>& change);
    void setTool(ToolKind tool);
    /// Chooses a tool that puts the current level's brush down, unless the brush is empty or the
    /// tool does so already.
    void takeUpBrush();
    /// Makes the nearest tile layer that can be painted current, unless the current one is. It
    /// prefers one whose cells suit the brush.
    void goToTileLayer();
    /// Makes the layer current that new objects go to, so that the palette picks props to place.
    void goToObjectLayer();

    QStringList abandonedAutosaves() const;
    /// Opens an abandoned autosave, and removes it once the level has its own. Throws FileError.
    void recover(const QString& autosave);

    QSettings& settings() { return settings_; }
    QStringList recentFiles() const;
    /// Returns the level file of each example.
    QStringList examples() const;
    /// Returns the path of the Tiled map that the tutorial imports.
    QString exampleMap() const;
    /// Returns `path`, or the designer's own copy if it belongs to an installed example. Throws
    /// FileError.
    QString editable(const QString& path) const;

signals:
    void added(upstage::OpenLevel* level);
    void closing(upstage::OpenLevel* level);
    void currentChanged();
    void optionsChanged();
    void recentFilesChanged();
    /// Another program has changed the level's file or one of its prop sets.
    void changedOnDisk(upstage::OpenLevel* level);
    /// Sends a message to the status bar.
    void notice(const QString& message);

private:
    struct Tab {
        Tab(std::unique_ptr<OpenLevel> opened, const QString& autosaveFolder)
            : level(std::move(opened)), watcher(*level), autosave(*level, autosaveFolder) {}

        std::unique_ptr<OpenLevel> level;
        DiskWatcher watcher;
        Autosave autosave;
        /// Whether its props have changed since the other tabs were told.
        bool hasNewProps = false;
    };

    void noteRecent(const QString& path);
    void matchToolToLayer();
    void followProjectOf(const OpenLevel& level);
    void shareSets(Tab& tab);
    void passOnSetsOf(Tab& tab);

    QSettings settings_;
    QString autosaveFolder_;
    QString examplesFolder_;
    QString copiesFolder_;
    ViewOptions options_;
    ProjectSession project_;
    bool isPassingOn_ = false;
    std::vector<std::unique_ptr<Tab>> tabs_;
    OpenLevel* current_ = nullptr;
};

} // namespace upstage
