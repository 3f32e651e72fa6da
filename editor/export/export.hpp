#pragma once

#include "export/export_files.hpp"
#include "export/targets.hpp"
#include "problems/level_limits.hpp"
#include "problems/problem.hpp"

/// These functions export a level for a game. docs/export.md describes the targets.
namespace upstage {

struct ExportWarning {
    Problem::Severity severity = Problem::Severity::Warning;
    QString message;
};
using ExportWarnings = std::vector<ExportWarning>;

/// Returns how many warnings are worse than hints. A strict export allows none.
qsizetype countAboveHints(const ExportWarnings& warnings);

/// An export that is ready in memory, and is not written yet.
struct Export {
    ExportFiles files;
    /// The level's problems and the export's own warnings. The worst come first.
    ExportWarnings warnings;
};

/// Returns the name of the main file, for a level whose stem is `name`.
QString exportFileName(const QString& name, const ExportTarget& target);

/// Builds the export in memory. It sorts from the start, so the same level always gives the same
/// bytes, whatever edits led to it. Throws FileError.
Export prepareExport(Level level, const QString& name, const ExportTarget& target);
/// Does the same, and reuses the art that the check of the level has built.
Export prepareExport(CheckedLevel level, const QString& name, const ExportTarget& target,
                     SharedImages* shared = nullptr);

} // namespace upstage
