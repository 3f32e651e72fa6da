#pragma once

#include "project/project_draft.hpp"

/// Finds the prop sets of a project that are copies of each other.
namespace upstage {

struct SetCopy {
    PropSet set;
    /// The tileset as an import last read it. It is absent for a set that was made in Upstage.
    std::optional<PropSet> tileset;
    ImportRecord::ArtDigests digests;
    /// The paths of the levels that link it. There is at least one.
    QStringList levels;
};

/// Returns the groups of sets that should become one shared set each. A set that is shared already
/// is the first of its group. Throws FileError.
std::vector<std::vector<SetCopy>> findSetCopies(ProjectDraft& draft);

} // namespace upstage
