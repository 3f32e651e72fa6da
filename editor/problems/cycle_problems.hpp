#pragma once

#include "problems/problem.hpp"

#include <array>
#include <functional>
#include <vector>

/// This file holds the texts and fixes for cycles that the problem list and the audit share.
namespace upstage {

/// Returns the name of a part in a cycle: "stall#roof", or just "stall" if the object sorts as one.
QString cycleLinkName(const QString& objectName, const Appearance& appearance, std::size_t part);

/// Returns a text such as "a is behind b, a pin puts b behind c, and c is behind a".
QString describeCycle(const std::vector<CycleLink>& cycle, bool namePins);

/// Returns a shortest chain of pins from one object to another, or no pins if there is none.
/// `outermost` returns the object that a pin on an id counts for.
std::vector<Pin> chainOfPins(const std::vector<Pin>& pins,
                             const std::function<QString(const QString&)>& outermost,
                             const QString& behind, const QString& front);

/// Returns two fixes: one removes the pin, and one reverses it.
std::array<Fix, 2> pinFixes(const QString& behind, const QString& front);

} // namespace upstage
