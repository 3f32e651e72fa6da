#pragma once

#include "model/document.hpp"

#include <functional>

/// The edits that add, reverse and remove pins.
namespace upstage {

/// Returns the level's pins once `backToFront` is pinned in that order. The new pins come last, and
/// replace any between the same two neighbours.
std::vector<Pin> pinsWithChain(const Document& document, const QStringList& backToFront);

Edits pinChain(const Document& document, const QStringList& backToFront);
Edits reversePins(const Document& document, const QList<int>& indices);
Edits removePins(const Document& document, const QList<int>& indices);
/// Removes the pins that have an end on any of these objects or tiles.
Edits removePinsOf(const Document& document, const QStringList& names);

/// Returns the pins with each end under the name that `newName` returns. An empty name removes the
/// pin, and so does a name that makes its two ends one.
std::vector<Pin> withEndsRenamed(std::vector<Pin> pins,
                                 const std::function<QString(const QString&)>& newName);
/// Returns the edits, followed by one that removes the pins of the tiles that they erase.
Edits withoutPinsOfErasedTiles(const Document& document, Edits edits);

/// Returns the index of the first pin that puts `behind` behind `front`, or -1.
int findPin(const Document& document, const QString& behind, const QString& front);

} // namespace upstage
