#include "import/graph_layers.hpp"

#include "formats/file_error.hpp"
#include "model/object_transform.hpp"

namespace upstage {
namespace {

bool namesLayer(const QString& name, const QString& layer) {
    return layer == name || layer.startsWith(name + u'/');
}

QSet<QString> propsOfLayers(const Level& level, bool graphOnly) {
    QSet<QString> references;
    for (const Layer& layer : level.layers) {
        if (graphOnly && layer.settings.sort != SortMode::Graph) {
            continue;
        }
        for (const Object& object : layer.objects) {
            references.insert(baseOf(object.prop));
        }
        for (const auto& [cell, tile] : layer.tiles) {
            references.insert(tile.prop);
        }
    }
    return references;
}

} // namespace

bool isNamedIn(const QStringList& names, const QString& layer) {
    return std::ranges::any_of(names, [&](const QString& name) { return namesLayer(name, layer); });
}

void refuseUnknownLayers(const Imported& imported, const QStringList& names,
                         const QString& source) {
    QStringList layers;
    for (const ImportedLevel& level : imported.levels) {
        for (const Layer& layer : level.level.layers) {
            layers << layer.settings.name;
        }
    }
    layers.removeDuplicates();
    for (const QString& name : names) {
        if (std::ranges::none_of(layers,
                                 [&](const QString& layer) { return namesLayer(name, layer); })) {
            throw FileError(
                source,
                layers.isEmpty()
                    ? QObject::tr("has no layers")
                    : QObject::tr("has no layer “%1”, only “%2”").arg(name, layers.join(u"”, “")));
        }
    }
}

void sortByGraph(Level& level, const Level& map, const QStringList& names) {
    QSet<QString> sources;
    for (const Layer& layer : map.layers) {
        if (isNamedIn(names, layer.settings.name)) {
            sources.insert(layer.settings.source);
        }
    }
    auto above = level.layers.begin();
    for (auto layer = level.layers.begin(); layer != level.layers.end(); ++layer) {
        if (sources.contains(layer->settings.source) && layer->settings.sort != SortMode::Graph) {
            layer->settings.sort = SortMode::Graph;
            above = layer + 1;
        }
    }
    if (above != level.layers.begin() && !characterLayerOf(level) &&
        level.layers.size() < maxLayers) {
        level.layers.insert(above, Layer{{.name = QObject::tr("Characters")}});
    }
}

std::optional<int> characterLayerOf(const Level& level) {
    for (auto index = static_cast<int>(level.layers.size()) - 1; index >= 0; --index) {
        if (const LayerSettings& layer = level.layers[index].settings;
            layer.sort == SortMode::Graph && !layer.grid) {
            return index;
        }
    }
    return std::nullopt;
}

std::vector<LayerSummary> drawnLayersOf(const Imported& imported) {
    std::vector<LayerSummary> layers;
    for (const ImportedLevel& level : imported.levels) {
        for (const Layer& layer : level.level.layers) {
            const auto known = indexByName(layers, layer.settings.name);
            LayerSummary& summary =
                known ? layers[*known] : layers.emplace_back(LayerSummary{layer.settings.name});
            summary.tiles += layer.tiles.size();
            summary.objects += layer.objects.size();
        }
    }
    std::erase_if(layers,
                  [](const LayerSummary& layer) { return layer.tiles + layer.objects == 0; });
    std::ranges::reverse(layers);
    return layers;
}

QSet<QString> propsInUse(const Level& level) {
    return propsOfLayers(level, false);
}

QSet<QString> propsOfGraphLayers(const Level& level) {
    return propsOfLayers(level, true);
}

} // namespace upstage
