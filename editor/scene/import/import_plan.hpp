#pragma once

#include "formats/files.hpp"
#include "formats/imported.hpp"

/// From what a reader gave to the files of a level and its prop sets. docs/import.md has the rules.
namespace upstage {

struct ImportRequest {
    QString source;
    /// A level, or for art a prop set.
    QString output;
    /// The layers, or groups of layers, that are to sort by graph.
    QStringList graphLayers;
    /// Gives the props of graph layers a shape if they have none.
    bool fit = true;
    /// Starts afresh, over any files that are in the way.
    bool replace = false;
};

struct ImportPlan {
    /// Only those whose bytes change.
    std::vector<FileContents> files;
    /// The levels, or else the prop set.
    QStringList results;
    /// Files that would be overwritten, and that no earlier import of this source wrote.
    QStringList obstacles;
    /// Whether it brings an earlier import up to date.
    bool updates = false;
    QStringList notes;
};

/// Writes nothing. Throws FileError.
ImportPlan planImport(Imported imported, const ImportRequest& request);

/// Whether `output` comes from an import of `source`, which another would bring up to date.
bool wasImported(const QString& source, const QString& output);

/// Makes the folders that it needs. Throws FileError.
void writeImport(const ImportPlan& plan);

} // namespace upstage
