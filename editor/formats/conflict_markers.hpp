#pragma once

#include <QString>

/// Detects the markers of an unresolved merge conflict.
namespace upstage {

/// Throws a FileError for the first line that opens or closes a merge conflict.
void refuseConflictMarkers(const QByteArray& text, const QString& path);

} // namespace upstage
