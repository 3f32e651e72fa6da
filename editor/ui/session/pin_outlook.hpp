#pragma once

#include "problems/problem_list.hpp"

namespace upstage {

/// What would come of having other pins, told before they are made.
struct PinOutlook {
    bool closesCycle = false;
    /// One line, which names the objects that the cycle would run through.
    QString summary;
    /// The cycle as the Problems dock would tell it.
    QString detail;

    static PinOutlook of(ProblemList& problems, const std::vector<Pin>& pins);
};

} // namespace upstage
