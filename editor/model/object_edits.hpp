#pragma once

#include "model/document.hpp"

#include <functional>

/// What a designer does to objects. Each function only works out the edits; `ids` are distinct and
/// name objects of the document.
namespace upstage {

Edits changeObjects(const Document& document, const QStringList& ids,
                    const std::function<void(Object&)>& change);

/// At the end of the layer.
Edits addObjects(const Document& document, int layer, std::vector<Object> objects);

/// An object that is moved without its holder is let go.
Edits moveObjects(const Document& document, const QStringList& ids, Vec3 offset);
Edits moveObjects(const Document& document, const QStringList& ids,
                  const std::function<Vec3(const QString& id, Vec3 position)>& destination);

/// Mirrors the objects as a group, about the middle of their positions.
Edits flipObjects(const Document& document, const QStringList& ids);

/// With what they hold, and with their pins.
Edits removeObjects(const Document& document, const QStringList& ids);

/// To the end of the layer, with what they hold. Leaving a holder's scene lets go of it.
Edits moveToLayer(const Document& document, const QStringList& ids, int layer);

/// To the start or the end of their layers' listed order.
Edits restackObjects(const Document& document, const QStringList& ids, bool toEnd);

/// Pins and held objects follow. `newId` is not empty and not in use.
Edits renameObject(const Document& document, const QString& id, const QString& newId);

} // namespace upstage
