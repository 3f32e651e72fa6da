#pragma once

#include "formats/files.hpp"
#include "import/graph_layers.hpp"
#include "import/import_record.hpp"

/// These functions turn a reader's result into the files of a level and its prop sets.
/// docs/import.md has the rules.
namespace upstage {

struct ImportRequest {
    QString source;
    /// The path of the level to write, or of the prop set for art.
    QString output;
    /// The layers, or groups of layers, that will sort by graph.
    QStringList graphLayers;
    /// Whether to fit shapes to the props of graph layers that have none.
    bool fit = true;
    /// Whether to ignore an earlier import.
    bool afresh = false;
    /// Whether to find the depth of a map automatically. `graphLayers` is then only evidence. An
    /// update of such an import does so in any case.
    bool autoDepth = false;
    /// Whether to refuse an image that has become unreadable, because it may be half written.
    bool waitsForArt = false;
};

struct ImportPlan {
    QString output;
    /// The files to write. Files whose bytes stay the same are left out.
    std::vector<FileContents> files;
    /// The paths of the levels, or of the prop sets for art.
    QStringList results;
    /// The files whose contents would be lost, with the results first. Writing the plan overwrites
    /// them.
    QStringList obstacles;
    /// Whether the plan updates an earlier import.
    bool updates = false;
    /// The source that the output was imported from, if that is a different file.
    QString otherSource;
    QStringList notes;
    /// The notes of the earlier import that this plan updates.
    QStringList earlierNotes;
    /// The path of the project that the output is in, or nothing.
    QString project;
    /// The bytes of the files that the plan has merged into, by path.
    QHash<QString, QByteArray> basis;
};

/// Decides which files to write, and writes nothing. Throws FileError.
ImportPlan planImport(Imported imported, const ImportRequest& request,
                      const FitProgress& progress = {});

/// Returns the record that an import of `source` to `output` would update. It is empty if there was
/// no such import.
ImportRecord earlierImport(const QString& source, const QString& output);

/// Returns the request that repeats an import.
ImportRequest requestToRepeat(const ImportRecord& record);

/// Returns the paths of the images that the props use, without duplicates.
QStringList imagesOf(std::vector<PropSet> sets);

} // namespace upstage
