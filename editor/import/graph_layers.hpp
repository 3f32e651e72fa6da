#pragma once

#include "import/imported.hpp"

#include <QSet>

#include <functional>

/// These functions turn a flat map into a sorted level. A name means one layer, or all layers of a
/// group in the map.
namespace upstage {

/// Returns whether one of the names means this layer.
bool isNamedIn(const QStringList& names, const QString& layer);

/// Throws FileError if a name matches no layer. The error names `source` and lists its layers.
void refuseUnknownLayers(const Imported& imported, const QStringList& names, const QString& source);
/// Makes the named layers sort by graph. The names are those in `map`, which `level` came from. If
/// only tile layers then sort by graph, it adds an empty object layer above them.
void sortByGraph(Level& level, const Level& map, const QStringList& names);
/// Returns the index of the frontmost object layer that sorts by graph.
std::optional<int> characterLayerOf(const Level& level);

struct LayerSummary {
    QString name;
    std::size_t tiles = 0;
    std::size_t objects = 0;
};

/// Returns the layers that draw something, front first. Layers with the same name count as one.
std::vector<LayerSummary> drawnLayersOf(const Imported& imported);

/// Returns the references of the props that the level places.
QSet<QString> propsInUse(const Level& level);
QSet<QString> propsOfGraphLayers(const Level& level);

/// Receives the progress of the fitting, and returns false to stop it.
using FitProgress = std::function<bool(int done, int total)>;

} // namespace upstage
