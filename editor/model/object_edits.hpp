#pragma once

#include "model/document.hpp"

#include <functional>

/// The edits that a designer makes to objects. Each function only computes the edits. The `ids`
/// must be distinct and must name objects of the document.
namespace upstage {

Edits changeObjects(const Document& document, const QStringList& ids,
                    const std::function<void(Object&)>& change);

/// Appends the objects to the layer.
Edits addObjects(const Document& document, int layer, std::vector<Object> objects);

/// Moves the objects. An object that moves without its holder is released.
Edits moveObjects(const Document& document, const QStringList& ids, Vec3 offset);
Edits moveObjects(const Document& document, const QStringList& ids,
                  const std::function<Vec3(const QString& id, Vec3 position)>& destination);

/// Mirrors the objects as a group, around the middle of their positions.
Edits flipObjects(const Document& document, const QStringList& ids);

/// Changes the turn and the scale of each object. `change` sees the turn as it appears on screen,
/// also for a flipped object.
Edits transformObjects(const Document& document, const QStringList& ids,
                       const std::function<void(ObjectTransform&)>& change);
/// Returns the transform that `change` would see.
ObjectTransform shownTransformOf(const Document& document, const Object& object);
/// Removes the objects, what they hold, and their pins.
Edits removeObjects(const Document& document, const QStringList& ids);

/// Moves the objects and what they hold to the end of the layer. An object that leaves its holder's
/// layer group is released.
Edits moveToLayer(const Document& document, const QStringList& ids, int layer);

/// Moves the objects to the start or the end of the listed order of their layers.
Edits restackObjects(const Document& document, const QStringList& ids, bool toEnd);

/// Changes the id of an object or a marker, also wherever it is named. `newId` must not be empty or
/// in use.
Edits renameObject(const Document& document, const QString& id, const QString& newId);

} // namespace upstage
