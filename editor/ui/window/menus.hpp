#pragma once

#include "ui/window/commands.hpp"

#include <QMainWindow>

namespace upstage {

class FileController;
class LevelTabs;
class Palette;

/// What the commands of the menus work with. It all outlives them.
struct MenuContext {
    QMainWindow& window;
    Workspace& workspace;
    Commands& commands;
    FileController& files;
    LevelTabs& tabs;
    Palette& palette;
};

/// Each fills one menu of the window.
void fillFileMenu(QMenu* menu, const MenuContext& context);
void fillEditMenu(QMenu* menu, const MenuContext& context);
void fillObjectMenu(QMenu* menu, const MenuContext& context);
void fillLayerMenu(QMenu* menu, const MenuContext& context);
void fillPropMenu(QMenu* menu, const MenuContext& context);
void fillToolMenu(QMenu* menu, const MenuContext& context);
void fillViewMenu(QMenu* menu, const MenuContext& context);
void fillWalkMenu(QMenu* menu, const MenuContext& context);
void fillHelpMenu(QMenu* menu, const MenuContext& context);
/// Also makes the docks, which it lists. They show commands of the menus above.
void fillWindowMenu(QMenu* menu, const MenuContext& context);
/// The end of the Walk menu.
void addAuditCommands(QMenu* menu, const MenuContext& context);

/// The kinds of level that can be started, in the order of View.
QStringList newLevelNames();

} // namespace upstage
