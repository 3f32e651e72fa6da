#pragma once

#include "model/level.hpp"

#include <QSet>

/// These functions keep the ids of a map's objects and markers stable from one import to the next.
namespace upstage {

/// Returns the part of an id that stays the same when the map changes.
QString stableKeyOf(const QString& id);
/// Returns an id that is not taken, and has the same stable key as `id`.
QString freeId(QString id, const QSet<QString>& taken);
/// Returns the ids of the level's objects and markers.
QSet<QString> idsOf(const Level& level);

/// Restores in `fresh` the ids that its objects and markers had in `base`, the last import. So a
/// rename in the map breaks no pin. New objects avoid the ids of `ours`.
void keepIds(const Level& base, const Level& ours, Level& fresh);

} // namespace upstage
