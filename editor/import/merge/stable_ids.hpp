#pragma once

#include "model/level.hpp"

#include <QSet>

/// The ids of a map's objects and markers from one import to the next.
namespace upstage {

/// The part of an id that no change to the map alters.
QString stableKeyOf(const QString& id);
/// One that is not taken, and has the same lasting key.
QString freeId(QString id, const QSet<QString>& taken);
/// Of its objects and markers.
QSet<QString> idsOf(const Level& level);

/// Gives the objects and markers of a level that was just imported the ids that they had in `base`,
/// the last import, so that a new name in the map breaks no pin. New ones avoid the ids of `ours`.
void keepIds(const Level& base, const Level& ours, Level& fresh);

} // namespace upstage
