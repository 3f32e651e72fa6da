#pragma once

#include "model/document.hpp"

/// The edits that add, reverse and remove pins.
namespace upstage {

/// Returns the level's pins once `backToFront` is pinned in that order. The new pins come last, and
/// replace any between the same two neighbours.
std::vector<Pin> pinsWithChain(const Document& document, const QStringList& backToFront);

Edits pinChain(const Document& document, const QStringList& backToFront);
Edits reversePins(const Document& document, const QList<int>& indices);
Edits removePins(const Document& document, const QList<int>& indices);
/// Removes the pins that have an end on any of these objects.
Edits removePinsOf(const Document& document, const QStringList& ids);

/// Returns the index of the first pin that puts `behind` behind `front`, or -1.
int findPin(const Document& document, const QString& behind, const QString& front);

} // namespace upstage
