#pragma once

#include "project/project_draft.hpp"

/// Makes a designer's joins and splits hold in every level of a project.
namespace upstage {

/// Returns the project's joins and splits once it has learnt from `level`, which has its sets. A
/// join whose prop is gone from its set is left out.
std::vector<SharedTileProp> learnTileProps(const Project& project, const Level& level);

/// Repeats the joins and splits of `project` in a level, and takes back those that only `before`
/// has.
void followTileProps(Level& level, const Project& project, const Project& before);

/// Gives the project these joins and splits, and follows them in all levels but `skipped`. Throws
/// FileError.
void shareTileProps(ProjectDraft& draft, std::vector<SharedTileProp> tileProps,
                    const QStringList& skipped = {});

} // namespace upstage
