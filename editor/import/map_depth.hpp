#pragma once

#include "import/graph_layers.hpp"
#include "import/import_record.hpp"

/// Gives the levels of an import depth before they are merged, so that the merge keeps a designer's
/// corrections to the depth as it keeps all others.
namespace upstage {

/// `standing` names layers that hold what stands. `last` is the record of the import that this one
/// updates, and may be empty. Throws FileError, which names `source`.
void giveLevelsDepth(Imported& imported, const QStringList& standing, const ImportRecord& last,
                     const QString& source, const FitProgress& progress);

} // namespace upstage
