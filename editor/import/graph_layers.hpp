#pragma once

#include "import/imported.hpp"
#include "scene/image_cache.hpp"

#include <QSet>

#include <functional>

/// From a flat map to a sorted one. A name stands for a layer, or for all the layers of a group.
namespace upstage {

/// Throws FileError, which names `source` and lists the layers that there are.
void refuseUnknownLayers(const Imported& imported, const QStringList& names, const QString& source);
/// The names are those that the layers have in `map`, which `level` came from. If only tile
/// layers then sort by graph, an empty layer for objects is added above them.
void sortByGraph(Level& level, const Level& map, const QStringList& names);
/// The front layer of objects that sorts by graph.
std::optional<int> characterLayerOf(const Level& level);

struct LayerSummary {
    QString name;
    std::size_t tiles = 0;
    std::size_t objects = 0;
};

/// The layers that draw something, front first. Those of one name count as one.
std::vector<LayerSummary> drawnLayersOf(const Imported& imported);

/// References.
QSet<QString> propsInUse(const Level& level);
QSet<QString> propsOfGraphLayers(const Level& level);

/// Is told how far the fitting has come, and gives false to stop it.
using FitProgress = std::function<bool(int done, int total)>;

/// Fits a shape to each part of these props that has none.
void fitUnshaped(std::vector<PropSet>& sets, const QSet<QString>& references, View view,
                 ImageCache& images, const FitProgress& progress);

} // namespace upstage
