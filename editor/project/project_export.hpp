#pragma once

#include "export/export.hpp"
#include "model/project.hpp"

#include <mutex>

namespace upstage {

/// Exports levels of one project, so that they share their atlas pages. Several threads may export
/// levels at once.
class ProjectExporter {
public:
    struct Outcome {
        ExportWarnings warnings;
        /// The main files. There are none if a strict export had warnings.
        QStringList files;
        /// The files that the level was made from: its own, its sets and its images.
        QStringList inputs;
        QStringList typos;
    };

    /// Throws FileError if the project has no export, or one for an unknown target.
    explicit ProjectExporter(const Project& project);

    /// Throws FileError.
    Outcome exportLevel(const QString& path, bool strict = false);

    /// Removes the pages that no exported level uses any more. Throws FileError.
    void removeUnusedPages();

private:
    QString nameOf(const QString& levelPath) const;

    QString folder_;
    std::vector<ProjectExport> exports_;
    /// How many levels have each stem, in lower case.
    QHash<QString, int> stems_;
    SharedImages images_;
    std::mutex writing_;
};

} // namespace upstage
