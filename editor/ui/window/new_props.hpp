#pragma once

#include "ui/session/workspace.hpp"

#include <QStringList>

#include <vector>

class QWidget;

/// Adds props to a level together with fitted shapes. Each function is one step of the history,
/// makes the first prop the brush, and adds nothing if the user cancels.
namespace upstage {

/// Returns the references of the new props. Throws FileError.
QStringList addImages(QWidget* window, OpenLevel& level, const QStringList& paths);
/// Makes one prop of the brush's tiles, as they lie on their sheet, and gets ready to place it.
void addBrushAsProp(QWidget* window, Workspace& workspace);
/// Asks how to slice the sheet. Tiles get a layer whose cells fit them. Throws FileError.
void sliceSheet(QWidget* window, Workspace& workspace, const QString& path);
/// Does the same for an image that looks like a sheet, and lets the designer keep it whole. Returns
/// whether it is dealt with.
bool offerToSlice(QWidget* window, Workspace& workspace, const QString& path);

} // namespace upstage
