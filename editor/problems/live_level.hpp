#pragma once

#include "problems/level_limits.hpp"
#include "problems/problem_list.hpp"

/// Connects a document to its scene and its problems.
namespace upstage {

/// A level together with everything that follows its edits: art, order and problems.
struct LiveLevel {
    /// Starts from `art`, which must have been built from the props of this level.
    explicit LiveLevel(Level level, ArtCache art = {})
        : document(std::move(level)), appearances(document, std::move(art)) {}
    explicit LiveLevel(CheckedLevel checked)
        : LiveLevel(std::move(checked.level), std::move(checked.art)) {
        typos = std::move(checked.typos);
    }

    /// Runs all validators, which throw std::logic_error for a broken invariant.
    void validate() {
        document.validate();
        scene.validate();
    }

    Document document;
    Appearances appearances;
    LevelScene scene{document, appearances};
    ProblemList problems{scene};
    /// The warnings about mistyped keys in the files that it was read from.
    QStringList typos;
};

} // namespace upstage
