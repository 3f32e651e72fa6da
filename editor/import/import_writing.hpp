#pragma once

#include "import/import_plan.hpp"

namespace upstage {

/// A file has changed since the plan was made, in a way that collides with the plan.
class StalePlan : public FileError {
public:
    using FileError::FileError;
};

/// Writes all files of the plan or none, and makes the folders that they need. It keeps what
/// others have written to them meanwhile. Throws FileError, which may be a StalePlan.
void writeImport(const ImportPlan& plan);

} // namespace upstage
