#pragma once

#include "import/graph_layers.hpp"
#include "import/import_record.hpp"
#include "scene/image_cache.hpp"

/// Gives the levels of an import depth before they are merged, so that the merge keeps a designer's
/// corrections to the depth as it keeps all others.
namespace upstage {

/// Adds an empty set for the props that are joined from tiles. It is the last set.
void addThingSet(Imported& imported);

/// Returns the tiles that are left for the designer's own joins in the level at this path.
using ReservedTiles = std::function<std::vector<TileProp>(const QString& levelPath)>;

/// The props of `sets` that have no shape may get one. The record's `graphLayers` name the layers
/// that hold what stands. Throws FileError, which names the record's source.
void giveLevelsDepth(ImportRecord& record, std::vector<PropSet>& sets, const ImageCache& images,
                     const ReservedTiles& reserved, const FitProgress& progress);

} // namespace upstage
