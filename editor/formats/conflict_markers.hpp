#pragma once

#include <QString>

namespace upstage {

/// Throws a FileError for the first line that opens or closes a merge conflict.
void refuseConflictMarkers(const QByteArray& text, const QString& path);

} // namespace upstage
