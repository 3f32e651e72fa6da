#pragma once

#include "model/document.hpp"

/// Finds out which object holds which, and makes the edits that change it.
namespace upstage {

/// Returns whether the two layers are neighbours that sort as one scene, or are the same.
bool sortTogether(const Level& level, int first, int second);

/// Returns why the object's `heldBy` is broken. The text is empty if the hold works or is absent.
QString holdError(const Document& document, const Object& object);

/// Returns the holder, or null if the object is not held or its hold is broken.
const Object* holderOf(const Document& document, const Object& object);

/// Returns where an object stands or is held, at the start of its holders' animations.
Placement placementOf(const Document& document, const Object& object);
/// Returns where a tile stands in its tile layer.
Placement placementOf(const LayerSettings& layer, Cell cell, const Tile& tile);

/// Returns `ids` and all that they hold, in listed order.
QStringList withHeld(const Document& document, const QStringList& ids);
/// Returns those of `ids` that no other of them holds.
QStringList withoutHeld(const Document& document, const QStringList& ids);

/// Returns a copy of the object that stands by itself, exactly where it is held now.
Object released(const Document& document, const Object& object);

/// Walk mode holds a grappled character in the socket that has this name.
inline constexpr const char* grappleSocket = "grapple";

Role roleOf(const Document& document, const Object& object);
/// Returns the first socket that is for a load, and not for a grapple or for the holder's shadow.
std::optional<std::size_t> carryingSocket(const Document& document, const QString& holder);

/// Returns whether `holdObject` would make neither a cycle nor too long a chain.
bool canHold(const Document& document, const QString& holder, const QString& held);
/// Puts the object in a socket. It moves to its holder's layer if the two would not sort together.
Edits holdObject(const Document& document, const QString& held, const Hold& hold);
Edits releaseObjects(const Document& document, const QStringList& ids);

} // namespace upstage
