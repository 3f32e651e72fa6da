#pragma once

#include "problems/problem_list.hpp"

namespace upstage {

/// Tells the user what a change of pins would cause, before it is made.
struct PinOutlook {
    bool closesCycle = false;
    /// One line that names the objects that the cycle would run through.
    QString summary;
    /// The cycle as the Problems dock would describe it.
    QString detail;

    static PinOutlook of(ProblemList& problems, const std::vector<Pin>& pins);
};

} // namespace upstage
