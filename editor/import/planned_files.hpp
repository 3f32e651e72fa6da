#pragma once

#include "import/import_plan.hpp"

namespace upstage {

/// Adds files to a plan, and notes as an obstacle each one that would replace somebody's work. Its
/// functions throw FileError.
class PlannedFiles {
public:
    /// `sources` are never written. `ownFiles` came from an earlier import, and may be replaced.
    PlannedFiles(ImportPlan& plan, QStringList sources, QStringList ownFiles);

    /// Lets one more file be replaced.
    void own(const QString& path) { ownFiles_ << path; }

    /// Adds a file, unless it has these bytes already.
    void add(FileContents file);

    /// Adds an image that a reader made, and returns its digest. If the user has edited the file
    /// since the `last` import, it stays. If the source has changed it too, it is an obstacle.
    QString addImage(const QString& path, const QImage& image, const ImportRecord& last);

private:
    ImportPlan& plan_;
    QStringList sources_;
    QStringList ownFiles_;
};

} // namespace upstage
