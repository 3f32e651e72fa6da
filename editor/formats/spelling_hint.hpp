#pragma once

#include <QString>

/// Finds a file whose name differs only in letter case or in the encoding of accents.
namespace upstage {

/// Returns a clause to end a message with, for a file that is missing here but would be found on
/// Windows or macOS: "; the disk has “Art/car.png”, which differs in letter case". Returns empty
/// text for any other file.
QString spellingHintFor(const QString& path);

} // namespace upstage
