#include "export/tiled/tiled_layout.hpp"

#include "export/records.hpp"
#include "model/holding.hpp"
#include "scene/painting.hpp"

#include <QSet>

#include <numeric>
#include <set>

namespace upstage {
namespace {

using TiledMapLayer = TiledLayout::MapLayer;

/// A tile layer lists every cell, so a few tiles on a very large map take less space as objects.
constexpr qint64 maxCellsPerTile = 64;
constexpr qint64 alwaysAllowedCells = 1 << 16;

/// Returns the map's cell size. It is that of the first orthogonal tile layer, reduced until it
/// divides the extent.
QSize mapCellOf(const Level& level, const QRect& extent) {
    const auto tiled = std::ranges::find_if(level.layers, [](const Layer& layer) {
        return !layer.tiles.empty() && layer.settings.grid->kind == TileGrid::Kind::Orthogonal;
    });
    const QSize size =
        (tiled != level.layers.end() ? *tiled->settings.grid : level.settings.grid).size;
    return {std::gcd(size.width(), extent.width()), std::gcd(size.height(), extent.height())};
}

/// Returns whether each sprite has a cell of the map to itself, so that their order does not
/// matter.
bool eachHasOwnCell(const TiledLayout& layout, const BakedOrder& order,
                    const std::vector<int>& ranks) {
    const qint64 cells = qint64{layout.extent.width() / layout.cell.width()} *
                         (layout.extent.height() / layout.cell.height());
    QSet<QPoint> taken;
    for (const int rank : ranks) {
        const std::optional<QRect> cell = layout.cellOf(order.sprites[rank]);
        if (!cell) {
            return false;
        }
        taken.insert(cell->topLeft());
    }
    return !ranks.empty() && taken.size() == std::ssize(ranks) &&
           cells <= std::max(alwaysAllowedCells, maxCellsPerTile * std::ssize(ranks));
}

void addSingleLayer(TiledLayout& layout, const BakedOrder& order, const LayerSettings& settings,
                    const std::set<TileLocation>& pinned, std::vector<int> ranks) {
    const auto add = [&](TiledMapLayer::Kind kind, const QString& name, std::vector<int> sprites) {
        layout.layers.push_back(
            {kind, name, settings.visible, settings.opacity, &settings, std::move(sprites)});
    };
    const auto isTile = [&](int rank) { return order.sprites[rank].item->id.isEmpty(); };
    const auto firstObject = std::ranges::find_if_not(ranks, isTile);
    std::vector<int> tiles(ranks.begin(), firstObject);
    // A pin names its ends, and only an object of the map has a name.
    const auto isPinned = [&](int rank) {
        const Item& item = *order.sprites[rank].item;
        return pinned.contains({item.layer, item.cell});
    };
    if (std::any_of(firstObject, ranks.end(), isTile) || std::ranges::any_of(tiles, isPinned) ||
        !eachHasOwnCell(layout, order, tiles)) {
        add(TiledMapLayer::Kind::Objects, settings.name, std::move(ranks));
        return;
    }
    add(TiledMapLayer::Kind::Tiles, settings.name, std::move(tiles));
    if (firstObject != ranks.end()) {
        add(TiledMapLayer::Kind::Objects, settings.name + " (objects)", {firstObject, ranks.end()});
    }
}

/// Tiled has opacity only for whole layers, so a new layer starts wherever the opacity changes.
void addLayerGroup(TiledLayout& layout, const BakedOrder& order, const Document& document,
                   const QString& name, std::vector<int> ranks) {
    const auto opacityOf = [&](int rank) {
        return document.layer(order.sprites[rank].item->layer).settings.opacity;
    };
    if (std::ranges::adjacent_find(ranks, std::not_equal_to(), opacityOf) != ranks.end()) {
        // Sprites with one z index do not overlap, so they can be gathered into fewer layers.
        std::ranges::stable_sort(
            ranks, {}, [&](int rank) { return std::pair(order.zIndices[rank], opacityOf(rank)); });
    }
    int count = 0;
    for (const int rank : ranks) {
        if (count == 0 || layout.layers.back().opacity != opacityOf(rank)) {
            ++count;
            layout.layers.push_back(
                {TiledMapLayer::Kind::Objects,
                 count == 1 ? name : QString(name + QStringLiteral(" (%1)").arg(count)), true,
                 opacityOf(rank)});
        }
        layout.layers.back().ranks.push_back(rank);
    }
}

} // namespace

std::optional<QRect> TiledLayout::cellOf(const DrawItem& sprite) const {
    QRect art = sprite.maskBounds();
    if (art.isEmpty()) {
        art = {onScreen(sprite.placement.position), QSize(1, 1)};
    }
    const QPoint inside = art.topLeft() - extent.topLeft();
    const QRect around(
        art.topLeft() - QPoint(inside.x() % cell.width(), inside.y() % cell.height()), cell);
    return extent.contains(art) && around.contains(art) ? std::optional(around) : std::nullopt;
}

TiledLayout layOutForTiled(LevelScene& scene, const BakedOrder& order) {
    const Document& document = scene.document();
    const QRect extent = extentOf(scene);
    TiledLayout layout{extent, mapCellOf(document.level(), extent)};
    const std::set<TileLocation> pinned = pinnedTiles(scene);
    int rank = 0;
    for (int first = 0, end = 0; first < document.layerCount(); first = end) {
        QStringList names;
        do {
            names << document.layer(end++).settings.name;
        } while (end < document.layerCount() && sortTogether(document.level(), end - 1, end));
        std::vector<int> ranks;
        for (; rank < std::ssize(order.sprites) && order.sprites[rank].item->layer < end; ++rank) {
            ranks.push_back(rank);
        }
        const bool alone = names.size() == 1;
        if (alone) {
            addSingleLayer(layout, order, document.layer(first).settings, pinned, std::move(ranks));
        } else {
            addLayerGroup(layout, order, document, names.join(u" + "), std::move(ranks));
        }
        // Marker layers are hidden, because Tiled draws the outlines of markers.
        for (int index = first; index < end; ++index) {
            const LayerSettings& settings = document.layer(index).settings;
            if (!settings.markers.empty() || (!alone && !settings.properties.empty())) {
                layout.layers.push_back({.kind = TiledMapLayer::Kind::Markers,
                                         .name = settings.name + " (data)",
                                         .source = &settings});
            }
        }
    }
    Q_ASSERT(rank == std::ssize(order.sprites));
    return layout;
}

} // namespace upstage
