#pragma once

#include "problems/problem.hpp"

/// What the problem list and the audit both say and offer about cycles.
namespace upstage {

/// Returns the name of a part in a cycle: "stall#roof", or just "stall" if the object sorts as one.
QString cycleLinkName(const QString& objectName, const Appearance& appearance, std::size_t part);

/// "a is behind b, a pin puts b behind c, and c is behind a"
QString tellCycle(const std::vector<CycleLink>& cycle, bool namePins);

/// The pins that lead from one object to another, by the shortest way. `outermost` gives the object
/// that a pin on an id counts for.
std::vector<Pin> chainOfPins(const std::vector<Pin>& pins,
                             const std::function<QString(const QString&)>& outermost,
                             const QString& behind, const QString& front);

/// Removing the pin, and reversing it.
std::array<Fix, 2> pinFixes(const QString& behind, const QString& front);

} // namespace upstage
