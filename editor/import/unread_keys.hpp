#pragma once

#include "formats/field.hpp"
#include "import/imported.hpp"

namespace upstage {

/// Notes each key of a parsed file that no Record has asked for, unless its value is empty. Call it
/// after reading. `harmless` has the keys that carry nothing for a game, as "key" or "owner.key",
/// with spaces between them.
void noteUnreadKeys(const Field& root, QStringView harmless, Imported& imported);

/// Adds the note that names what a reader of this file did not use. It adds none for no names.
void noteUnread(const QString& path, QStringList names, Imported& imported);

} // namespace upstage
