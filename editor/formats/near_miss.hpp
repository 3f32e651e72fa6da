#pragma once

#include <QString>

namespace upstage {

/// For a file that is missing here but would be found on Windows or macOS, a clause to end a
/// message with: "; the disk has “Art/car.png”, which differs in letter case". Otherwise empty.
QString nearMissOf(const QString& path);

} // namespace upstage
