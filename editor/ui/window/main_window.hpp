#pragma once

#include "ui/window/file_controller.hpp"
#include "ui/window/level_tabs.hpp"
#include "ui/window/project_controller.hpp"

#include <QMainWindow>

class QStackedWidget;

/// The editor's main window.
namespace upstage {

class Commands;
class DockLayout;
struct MenuContext;

/// Puts the editor's parts together. The workspace must outlive it.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Workspace& workspace);
    ~MainWindow() override;

    /// Offers to recover from a crash, then opens `paths`. Without paths, it restores the last
    /// session.
    void start(const QStringList& paths);
    /// Returns the canvas of the current level, or null.
    Canvas* canvas() const { return tabs_->canvas(); }

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void addMenus(const MenuContext& context);
    void addTools();
    void followLevel();
    void showProjectDock();

    Workspace& workspace_;
    FileController files_;
    ProjectController projects_;
    Commands* commands_;
    DockLayout* docks_;
    LevelTabs* tabs_;
    QStackedWidget* pages_;
    /// The layout of the docks when the last level closed. It is empty before the first level.
    QByteArray editingLayout_;
    /// The project that the dock was last brought forward for.
    QString shownProject_;
    const OpenLevel* shownLevel_ = nullptr;
};

} // namespace upstage
