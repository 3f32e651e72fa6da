#pragma once

#include "export/export_files.hpp"
#include "export/targets.hpp"
#include "problems/problem.hpp"

/// A level made ready for a game. docs/export.md describes both targets.
namespace upstage {

struct ExportWarning {
    Problem::Severity severity = Problem::Severity::Warning;
    QString message;
};
using ExportWarnings = std::vector<ExportWarning>;

/// How many are worse than hints. A strict export wants none.
qsizetype countAboveHints(const ExportWarnings& warnings);

/// An export that has yet to be written.
struct Export {
    ExportFiles files;
    /// The level's problems and the export's own, the worst first.
    ExportWarnings warnings;
};

/// The main file of the export of a level whose stem is `name`.
QString exportFileName(const QString& name, const ExportTarget& target);

/// It sorts afresh, so the same level gives the same bytes whatever was done to it before. Throws
/// FileError.
Export prepareExport(Level level, const QString& name, const ExportTarget& target);

} // namespace upstage
