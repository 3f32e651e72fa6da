#pragma once

#include "formats/files.hpp"
#include "import/graph_layers.hpp"
#include "import/import_record.hpp"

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
    /// Takes no notice of an earlier import.
    bool afresh = false;
};

struct ImportPlan {
    QString output;
    /// Only those whose bytes change.
    std::vector<FileContents> files;
    /// The levels, or else the prop sets.
    QStringList results;
    /// Files whose contents would be lost, the results first. Writing the plan overwrites them.
    QStringList obstacles;
    /// Whether it brings an earlier import up to date.
    bool updates = false;
    /// The file that the output was imported from, if that is another.
    QString otherSource;
    QStringList notes;
    /// What the import that it updates had to say about the source.
    QStringList earlierNotes;
};

/// Writes nothing. Throws FileError.
ImportPlan planImport(Imported imported, const ImportRequest& request,
                      const FitProgress& progress = {});

/// The record of the import that one of `source` to `output` would bring up to date. It is empty if
/// this would be the first.
ImportRecord earlierImport(const QString& source, const QString& output);

/// The paths of the images that the props use, each once.
QStringList imagesOf(std::vector<PropSet> sets);

/// Writes all of its files or none, and makes the folders that they need. Throws FileError.
void writeImport(const ImportPlan& plan);

} // namespace upstage
