#include "export/ground_layers.hpp"

#include <set>

namespace upstage {
namespace {

std::optional<GroundLayer> groundOf(const Layer& layer, int index, Appearances& appearances) {
    const LayerSettings& settings = layer.settings;
    GroundLayer ground{
        index, {.visible = settings.visible, .grid = settings.grid, .offset = settings.offset}};
    ground.tiles.reserve(layer.tiles.size());
    QHash<std::pair<QString, bool>, int> kinds;
    for (const auto& [cell, tile] : layer.tiles) {
        const int kind = kinds.value({tile.prop, tile.flipX}, static_cast<int>(kinds.size()));
        if (kind == kinds.size()) {
            auto appearance = appearances.get(tile.prop, {}, settings.tint);
            if (!appearance->isIntact() || appearance->partNames.size() > 1) {
                return std::nullopt;
            }
            kinds.insert({tile.prop, tile.flipX}, kind);
            ground.kinds.push_back({tile, std::move(appearance)});
        }
        ground.tiles.push_back({cell, kind});
    }
    std::ranges::sort(ground.tiles, {}, [&](const GroundLayer::Entry& entry) {
        return settings.grid->listedPlaceOf(entry.cell);
    });
    return ground;
}

std::set<int> layersWithPinnedTiles(const Document& document) {
    std::set<int> layers;
    for (const Pin& pin : document.level().pins) {
        for (const QString& end : {pin.behind, pin.front}) {
            if (const auto tile = document.locateTile(end)) {
                layers.insert(tile->layer);
            }
        }
    }
    return layers;
}

} // namespace

std::vector<GroundLayer> takeGroundLayers(Level& level, ArtCache& art) {
    Document document(std::move(level));
    Appearances appearances(document, std::move(art));
    const std::set<int> pinned = layersWithPinnedTiles(document);
    std::vector<GroundLayer> ground;
    for (int index = 0; index < document.layerCount(); ++index) {
        const Layer& layer = document.layer(index);
        if (layer.settings.sort == SortMode::Fixed && !layer.tiles.empty() &&
            !pinned.contains(index) && layer.settings.repeat.isNull()) {
            if (std::optional<GroundLayer> found = groundOf(layer, index, appearances)) {
                ground.push_back(std::move(*found));
            }
        }
    }
    art = std::move(appearances).takeCache();
    level = std::move(document).takeLevel();
    for (const GroundLayer& taken : ground) {
        level.layers[taken.layer].tiles.clear();
    }
    return ground;
}

QRect artBoundsOf(const std::vector<GroundLayer>& ground) {
    QRect bounds;
    for (const GroundLayer& layer : ground) {
        for (std::size_t index = 0; index < layer.tiles.size() && layer.settings.visible; ++index) {
            const GroundLayer::Entry& entry = layer.tiles[index];
            bounds |=
                layer.kinds[entry.kind].appearance->cels[0][0].placed(layer.placementOf(entry));
        }
    }
    return bounds;
}

} // namespace upstage
