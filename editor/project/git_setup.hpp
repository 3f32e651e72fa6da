#pragma once

#include <QString>

/// Connects Upstage to git. These functions run the `git` program, and throw FileError if it fails.
namespace upstage {

/// Makes git merge the project's files with `upstage-cli merge`. It adds to .gitattributes beside
/// the project, which is committed, and to the settings of this clone, which are not.
void setUpGitMerge(const QString& projectPath, const QString& cliProgram);

/// Writes the differences between three files into `ours`, between git's conflict markers.
void markConflicts(const QString& ours, const QString& base, const QString& theirs);

} // namespace upstage
