#pragma once

#include "ui/session/open_level.hpp"

#include <QStringList>

#include <vector>

class QWidget;

/// Adds props to a level together with fitted shapes. Each function is one step of the history,
/// makes the first prop the brush, and adds nothing if the user cancels.
namespace upstage {

/// Returns the references of the new props. Throws FileError.
QStringList addImages(QWidget* window, OpenLevel& level, const QStringList& paths);
/// The origins of the tiles stay on their cells.
void addTiles(QWidget* window, OpenLevel& level, std::vector<Prop> tiles);

} // namespace upstage
