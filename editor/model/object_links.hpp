#pragma once

#include "model/document.hpp"

/// Following the ids by which one thing names another.
namespace upstage {

/// Gives the custom properties of type "object" their new ids, which are listed by old id. Tells
/// whether any changed.
bool relink(Json::Members& properties, const QHash<QString, QString>& newIds);
/// The same for an object's properties and its holder.
bool relink(Object& object, const QHash<QString, QString>& newIds);

/// The object that a pin on `id` counts for: itself, unless it is held.
QString outermostHolder(const Document& document, const QString& id);

} // namespace upstage
