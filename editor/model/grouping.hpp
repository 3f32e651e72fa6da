#pragma once

#include "model/document.hpp"

/// Groups objects, so that they are selected together.
namespace upstage {

/// Returns the names, followed by the other objects of their groups.
QStringList withGroups(const Document& document, const QStringList& names);
bool isOneGroup(const Document& document, const QStringList& names);
/// Makes one group of the objects and what they hold. Groups do not nest, so they leave their old
/// groups and prefabs.
Edits groupObjects(const Document& document, const QStringList& ids);
Edits ungroupObjects(const Document& document, const QStringList& ids);
/// Puts the object in a group, or in none. It then belongs to no prefab.
void setGroup(Object& object, const QString& group);

} // namespace upstage
