#pragma once

#include <QCoreApplication>

namespace upstage {

/// Returns the path of a file or a folder in share/. That is beside the program's own folder, so
/// that an installation can be moved.
inline QString installedPath(const QString& pathInShare) {
    return QCoreApplication::applicationDirPath() + "/../share/" + pathInShare;
}

} // namespace upstage
