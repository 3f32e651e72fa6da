#pragma once

#include "model/document.hpp"

/// Follows and updates the ids by which one object names another.
namespace upstage {

/// Replaces the ids in custom properties of type "object". `newIds` maps old ids to new ones.
/// Returns whether any property changed.
bool relink(Json::Members& properties, const QHash<QString, QString>& newIds);
/// Does the same for an object's properties and its holder.
bool relink(Object& object, const QHash<QString, QString>& newIds);

/// Returns the object that a pin on `id` counts for. That is the object itself, unless it is held.
QString outermostHolder(const Document& document, const QString& id);

} // namespace upstage
