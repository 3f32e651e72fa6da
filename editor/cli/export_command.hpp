#pragma once

#include "cli/commands.hpp"

#include <QHash>

namespace upstage {

/// The files that each exported level was made from, by the level's path.
using ExportInputs = QHash<QString, QStringList>;

/// Exports these levels as the call's options say, and returns the exit code of each. A level that
/// the call names by its project, or that goes to its project's folders, shares its atlas pages.
/// Throws UsageError and FileError.
std::vector<ExitCode> exportLevels(const Call& call, const QStringList& levels,
                                   ExportInputs& inputs);

} // namespace upstage
