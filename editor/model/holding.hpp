#pragma once

#include "model/document.hpp"

/// Who holds whom, and the edits that change it.
namespace upstage {

/// Whether the two layers are neighbours that sort as one scene, or are the same.
bool sortTogether(const Level& level, int first, int second);

/// Why the object's `heldBy` cannot be followed. Empty if it can, or if it has none.
QString holdFault(const Document& document, const Object& object);

/// Null unless the object is held, without fault.
const Object* holderOf(const Document& document, const Object& object);

/// Where an object stands or is held, at the start of its holders' animations.
Placement placementOf(const Document& document, const Object& object);
/// Returns where a tile stands in its tile layer.
Placement placementOf(const LayerSettings& layer, Cell cell, const Tile& tile);

/// `ids` with all that they hold, in listed order.
QStringList withHeld(const Document& document, const QStringList& ids);
/// Those of `ids` that are not held by another of them.
QStringList withoutHeld(const Document& document, const QStringList& ids);

/// The object standing by itself, just where it is held now.
Object released(const Document& document, const Object& object);

/// Whether `holdObject` would make a chain that neither closes nor grows too long.
bool canHold(const Document& document, const QString& holder, const QString& held);
/// Also moves the object to its holder's layer, if the two would not sort together.
Edits holdObject(const Document& document, const QString& held, const Hold& hold);
Edits releaseObjects(const Document& document, const QStringList& ids);

} // namespace upstage
