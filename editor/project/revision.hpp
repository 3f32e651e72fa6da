#pragma once

#include "formats/files.hpp"

#include <QHash>
#include <QStringList>

namespace upstage {

/// A change to many files of a project, which is written as one step.
struct Revision {
    QString project;
    std::vector<FileContents> files;
    /// The files to remove. What they hold has moved to others.
    QStringList removed;
    /// The digest that each of these files must still have. It is empty for a new file.
    QHash<QString, QByteArray> expected;

    bool isEmpty() const { return files.empty() && removed.isEmpty(); }
    QStringList paths() const;
};

/// Writes all files or none, and returns the revision that undoes it. Throws FileError, also if a
/// file has changed since the revision was made.
Revision applyRevision(const Revision& revision);

} // namespace upstage
