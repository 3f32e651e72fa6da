#pragma once

#include "model/prop_edits.hpp"

/// Saves, places and updates prefabs. A copy is a group of ordinary objects, each of which names
/// its member of the prefab. So the sorter and the exports need not know of prefabs.
namespace upstage {

/// Returns null if the level has no such prefab.
const Prefab* findPrefab(const Document& document, const QString& name);
/// Returns the first of these objects that is in a copy of a prefab, or null.
const Object* firstInPrefab(const Document& document, const QStringList& ids);

/// Makes a prefab of the objects, what they hold and the pins among them, under an unused name.
/// They become its first copy. Returns the name.
Addition savePrefab(const Document& document, const QStringList& ids, const QString& name);
/// Adds a copy, and returns the ids of its objects.
Addition placePrefab(const Document& document, const Prefab& prefab, int layer,
                     const Placement& origin);
/// Makes the prefab look like the copy that `firstInPrefab` finds, to which the other `ids` are
/// added. All other copies follow, except in what was changed or deleted in them.
Edits updatePrefab(const Document& document, const QStringList& ids);
/// The copies stay as groups.
Edits removePrefab(const Document& document, const QString& name);

} // namespace upstage
