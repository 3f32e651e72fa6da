#include "model/layer_edits.hpp"

#include "model/holding.hpp"
#include "model/names.hpp"
#include "model/pin_edits.hpp"
#include "model/prop_edits.hpp"

#include <QFileInfo>

#include <span>

namespace upstage {
namespace {

/// A layer as it will be, and the index that it has now. A new layer has the index -1.
struct FutureLayer {
    const LayerSettings* settings = nullptr;
    int index = -1;
};

std::vector<FutureLayer> unchangedLayers(const Document& document) {
    std::vector<FutureLayer> layers(document.layerCount());
    for (int index = 0; index < document.layerCount(); ++index) {
        layers[index] = {&document.layer(index).settings, index};
    }
    return layers;
}

/// Returns the edit that keeps each pin on its tile, and removes the pins of the layers that are
/// left out. There is none if the pins are right as they are.
Edits pinsForLayers(const Document& document, const std::vector<FutureLayer>& layers) {
    std::vector<const LayerSettings*> settings;
    QHash<int, int> newIndices;
    for (const FutureLayer& layer : layers) {
        newIndices.insert(layer.index, static_cast<int>(settings.size()));
        settings.push_back(layer.settings);
    }
    const TileNames names(settings);
    std::vector<Pin> pins = withEndsRenamed(document.level().pins, [&](const QString& end) {
        if (const auto object = document.locate(end)) {
            return newIndices.contains(object->layer) ? end : QString();
        }
        const auto tile = document.tileNames().find(end);
        if (!tile || !newIndices.contains(tile->layer)) {
            return tile ? QString() : end;
        }
        // The pin must not pass to an object whose id is the tile's new name.
        const QString name = names.nameOf({newIndices.value(tile->layer), tile->cell});
        return document.locate(name) ? QString() : name;
    });
    return pins == document.level().pins ? Edits() : Edits{edit::ChangePins{std::move(pins)}};
}

} // namespace

Edits addLayer(const Document& document, int index, Layer layer) {
    if (document.layerCount() >= maxLayers) {
        return {};
    }
    const auto taken = [&](const QString& name) {
        return std::ranges::any_of(document.level().layers,
                                   [&](const Layer& other) { return other.settings.name == name; });
    };
    layer.settings.name = unusedName(layer.settings.name, taken, u' ');
    std::vector<FutureLayer> layers = unchangedLayers(document);
    layers.insert(layers.begin() + index, {&layer.settings});
    Edits edits = pinsForLayers(document, layers);
    edits.emplace_back(edit::InsertLayer{index, std::move(layer)});
    return edits;
}

Edits removeLayer(const Document& document, int index) {
    QStringList ids;
    for (const Object& object : document.layer(index).objects) {
        ids << object.id;
    }
    QStringList heldElsewhere = withHeld(document, ids);
    heldElsewhere.removeIf([&](const QString& id) {
        return document.locate(id)->layer == index ||
               document.locate(document.object(id)->heldBy->holder)->layer != index;
    });
    std::vector<FutureLayer> layers = unchangedLayers(document);
    layers.erase(layers.begin() + index);
    return releaseObjects(document, heldElsewhere) + pinsForLayers(document, layers) +
           Edits{edit::RemoveLayer{index}};
}

Edits moveLayer(const Document& document, int from, int to) {
    if (from == to || to < 0 || to >= document.layerCount()) {
        return {};
    }
    std::vector<FutureLayer> layers = unchangedLayers(document);
    layers.erase(layers.begin() + from);
    layers.insert(layers.begin() + to, {&document.layer(from).settings, from});
    return pinsForLayers(document, layers) +
           Edits{edit::RemoveLayer{from}, edit::InsertLayer{to, document.layer(from)}};
}

Edits rearrangeLayers(const Document& document, std::vector<int> order,
                      const std::function<void(int, LayerSettings&)>& change) {
    Q_ASSERT(std::ssize(order) == document.layerCount());
    std::vector<LayerSettings> settings(order.size());
    std::vector<FutureLayer> layers(order.size());
    for (std::size_t place = 0; place < order.size(); ++place) {
        change(order[place], settings[place] = document.layer(order[place]).settings);
        layers[place] = {&settings[place], order[place]};
    }
    Edits edits = pinsForLayers(document, layers);
    for (int place = 0; place < std::ssize(order); ++place) {
        if (const int from = order[place]; from != place) {
            edits.emplace_back(edit::RemoveLayer{from});
            edits.emplace_back(edit::InsertLayer{place, document.layer(layers[place].index)});
            // The layers that it has passed are now one higher.
            for (int& later : std::span(order).subspan(place + 1)) {
                later += later < from ? 1 : 0;
            }
        }
        edits.emplace_back(edit::ChangeLayer{place, settings[place]});
    }
    return edits;
}

Edits changeLayer(const Document& document, int index,
                  const std::function<void(LayerSettings&)>& change) {
    edit::ChangeLayer changed{index, document.layer(index).settings};
    change(changed.settings);
    std::vector<FutureLayer> layers = unchangedLayers(document);
    layers[index].settings = &changed.settings;
    Edits edits = pinsForLayers(document, layers);
    edits.emplace_back(std::move(changed));
    return edits;
}

int backdropCount(const Document& document) {
    const std::vector<Layer>& layers = document.level().layers;
    const auto isBackdrop = [](const Layer& layer) {
        return layer.settings.sort == SortMode::Fixed &&
               (layer.settings.scrolls() || (layer.settings.locked && !layer.settings.grid));
    };
    return static_cast<int>(std::ranges::find_if_not(layers, isBackdrop) - layers.begin());
}

Edits addBackdrop(const Document& document, const QString& image, QSize size) {
    Prop prop{.name = QFileInfo(image).completeBaseName()};
    prop.parts.push_back({.art = {.image = image, .origin = {0, size.height()}},
                          .shape = ShapeSpec{.size = {size.width(), 0, size.height()}}});
    Addition added = addProps(document, {prop});
    const QString& reference = added.references.front();
    Layer layer{{.name = prop.name, .sort = SortMode::Fixed, .locked = true}};
    layer.objects.push_back({.id = IdMaker(document).idFor(reference), .prop = reference});
    return std::move(added.edits) + addLayer(document, backdropCount(document), std::move(layer));
}

} // namespace upstage
