#pragma once

#include <QStringList>

namespace upstage::tiled {

/// Returns the maps of a .world file, or the folders of a .tiled-project. Throws FileError.
QStringList readMapList(const QString& path);

} // namespace upstage::tiled
