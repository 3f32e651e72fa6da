#pragma once

#include "ui/window/level_tabs.hpp"

#include <QStatusBar>

class QLabel;
class QToolButton;

/// The status bar of the main window.
namespace upstage {

/// Shows the current tool's hint, the pointer's position, the zoom, and the numbers of proposed
/// shapes and of problems.
class StatusLine : public QStatusBar {
    Q_OBJECT

public:
    StatusLine(Workspace& workspace, LevelTabs& tabs);

signals:
    void problemsClicked();

private:
    void showPointer();
    void showProblems();
    void showProposedShapes();

    Workspace& workspace_;
    LevelTabs& tabs_;
    QLabel* hint_;
    QLabel* place_;
    QToolButton* review_;
    QToolButton* problems_;
};

} // namespace upstage
