#pragma once

#include "export/export_target.hpp"

#include <vector>

/// This file has the table of export targets.
namespace upstage {

/// Returns all targets, in the order in which the user sees them.
const std::vector<ExportTarget>& exportTargets();

/// Returns the first target.
const ExportTarget& defaultExportTarget();

/// Returns the target with this name, or the default if there is none.
const ExportTarget& exportTargetNamed(const QString& name);

} // namespace upstage
