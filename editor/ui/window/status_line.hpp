#pragma once

#include "ui/window/level_tabs.hpp"

#include <QStatusBar>

class QLabel;
class QToolButton;

namespace upstage {

/// The current tool's hint, where the pointer is, the zoom, and how many problems there are.
class StatusLine : public QStatusBar {
    Q_OBJECT

public:
    StatusLine(Workspace& workspace, LevelTabs& tabs);

signals:
    void problemsClicked();

private:
    void showPointer();
    void showProblems();

    Workspace& workspace_;
    LevelTabs& tabs_;
    QLabel* hint_;
    QLabel* place_;
    QToolButton* problems_;
};

} // namespace upstage
