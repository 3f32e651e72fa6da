#pragma once

#include "problems/problem_list.hpp"

namespace upstage {

/// A level with all that follows its edits: art, order and problems.
struct LiveLevel {
    explicit LiveLevel(Level level) : document(std::move(level)) {}

    Document document;
    Appearances appearances{document};
    LevelScene scene{document, appearances};
    ProblemList problems{scene};
};

} // namespace upstage
