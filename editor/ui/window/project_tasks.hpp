#pragma once

#include "ui/window/menus.hpp"

/// The commands of the Project menu that ask questions and work on all files.
namespace upstage {

/// Makes a project, gathers the levels that are below it already, and imports maps.
void newProject(const MenuContext& context);

/// Without an open project, it first asks for the name of one.
void gatherLevels(const MenuContext& context);

/// `maps` is a folder, or a file that is or lists maps.
void importMaps(const MenuContext& context, const QString& maps, bool autoDepth);
void importAllAgain(const MenuContext& context);
void exportAll(const MenuContext& context);
void editSettings(const MenuContext& context);
void setUpGit(const MenuContext& context);

} // namespace upstage
