#pragma once

#include "ui/window/commands.hpp"

#include <QMainWindow>

/// Builds the menus. Each menu has its own source file.
namespace upstage {

class DockLayout;
class FileController;
class LevelTabs;
class Palette;
class ProjectController;
class ProjectPanel;

/// The objects that the commands of the menus work with. They all outlive the commands.
struct MenuContext {
    QMainWindow& window;
    Workspace& workspace;
    Commands& commands;
    FileController& files;
    LevelTabs& tabs;
    Palette& palette;
    ProjectController& projects;
    ProjectPanel& projectPanel;
    DockLayout& docks;
};

/// Each of these fills one menu of the window.
void fillFileMenu(QMenu* menu, const MenuContext& context);
void fillProjectMenu(QMenu* menu, const MenuContext& context);
void fillEditMenu(QMenu* menu, const MenuContext& context);
void fillObjectMenu(QMenu* menu, const MenuContext& context);
void fillLayerMenu(QMenu* menu, const MenuContext& context);
void fillPropMenu(QMenu* menu, const MenuContext& context);
void fillToolMenu(QMenu* menu, const MenuContext& context);
void fillViewMenu(QMenu* menu, const MenuContext& context);
void fillWalkMenu(QMenu* menu, const MenuContext& context);
void fillHelpMenu(QMenu* menu, const MenuContext& context);
/// Also creates the docks that the menu lists. They show commands of the other menus, so call this
/// after those.
void fillWindowMenu(QMenu* menu, const MenuContext& context);
/// Adds the commands at the end of the Walk menu.
void addAuditCommands(QMenu* menu, const MenuContext& context);
/// These fill two parts of the Object menu.
void fillTransformMenu(QMenu* menu, const MenuContext& context);
void fillGroupMenu(QMenu* menu, const MenuContext& context);
/// Adds the marker tools and their commands to the Tool menu.
void addMarkerCommands(QMenu* menu, const MenuContext& context);

/// Returns the names of the kinds of new level, in the order of View.
QStringList newLevelNames();

} // namespace upstage
