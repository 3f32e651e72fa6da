#include "export/tiled/tiled_layout.hpp"

#include "export/records.hpp"
#include "export/tiled/tiled_identity.hpp"
#include "model/game_camera.hpp"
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

/// An import widens the bounds by the offsets of the layers, as Tiled does when it draws a map.
/// This returns the cells of the map itself, or an empty area if that was not orthogonal.
QRect importedCellsOf(const Level& level, QRect area) {
    const TileGrid& grid = level.settings.grid;
    QRect offsets(0, 0, 1, 1);
    bool startsAtOrigin = area.contains(0, 0);
    for (const Layer& layer : level.layers) {
        if (layer.settings.grid == grid && !layer.tiles.empty()) {
            offsets |= QRect(onScreen(layer.settings.offset), QSize(1, 1));
            startsAtOrigin &= std::ranges::none_of(layer.tiles, [](const auto& tile) {
                return tile.first.row < 0 || tile.first.column < 0;
            });
        }
    }
    area.adjust(-offsets.left(), -offsets.top(), -offsets.right(), -offsets.bottom());
    const QPoint last(grid.size.width() - 1, grid.size.height() - 1);
    const QPoint first = grid.boundsOf(grid.cellAt(area.topLeft() + last)).topLeft();
    const QRect cells(startsAtOrigin ? QPoint() : first,
                      grid.boundsOf(grid.cellAt(area.bottomRight() - last)).bottomRight());
    return grid.kind == TileGrid::Kind::Orthogonal ? cells : QRect();
}

/// Adds empty layers whose offsets make Tiled's picture of the map reach as far as `bounds`.
void addMargins(TiledLayout& layout, const QRect& bounds) {
    QRect drawn = layout.extent;
    // Tiled 1.11 counts only tile layers. A map without any may be too large to list its cells.
    auto kind = TiledMapLayer::Kind::Objects;
    for (const TiledMapLayer& layer : layout.layers) {
        drawn |= layout.extent.translated(layer.offset);
        if (layer.kind == TiledMapLayer::Kind::Tiles) {
            kind = layer.kind;
        }
    }
    for (const QPoint offset : {bounds.topLeft() - layout.extent.topLeft(),
                                bounds.bottomRight() - layout.extent.bottomRight()}) {
        if (!drawn.contains(layout.extent.translated(offset))) {
            layout.layers.push_back(
                {.kind = kind, .name = QStringLiteral("upstage.margin"), .offset = offset});
        }
    }
}

/// Returns whether each sprite has a cell of the map to itself.
bool eachHasOwnCell(const TiledLayout& layout, const BakedOrder& order,
                    const TiledMapLayer& layer) {
    const std::vector<int>& ranks = layer.ranks;
    const qint64 cells = qint64{layout.extent.width() / layout.cell.width()} *
                         (layout.extent.height() / layout.cell.height());
    QSet<QPoint> taken;
    for (const int rank : ranks) {
        const std::optional<QRect> cell = layout.cellOf(order.sprites[rank], layer);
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
    const auto layerOf = [&](TiledMapLayer::Kind kind, const QString& name,
                             std::vector<int> sprites) {
        return TiledMapLayer{
            kind, name, settings.visible, settings.opacity, &settings, std::move(sprites)};
    };
    const auto isTile = [&](int rank) { return order.sprites[rank].item->id.isEmpty(); };
    const auto firstObject = std::ranges::find_if_not(ranks, isTile);
    TiledMapLayer tiles =
        layerOf(TiledMapLayer::Kind::Tiles, settings.name, {ranks.begin(), firstObject});
    if (layout.isFromTiled &&
        settings.grid == TileGrid{.size = layout.cell, .order = layout.order}) {
        tiles.offset = onScreen(settings.offset);
        tiles.keepsCells = settings.sort == SortMode::Fixed;
    }
    // A pin names its ends, and only an object of the map has a name.
    const auto isPinned = [&](int rank) {
        const Item& item = *order.sprites[rank].item;
        return pinned.contains({item.layer, item.cell});
    };
    if (std::any_of(firstObject, ranks.end(), isTile) ||
        std::ranges::any_of(tiles.ranks, isPinned) || !eachHasOwnCell(layout, order, tiles)) {
        layout.layers.push_back(
            layerOf(TiledMapLayer::Kind::Objects, settings.name, std::move(ranks)));
        return;
    }
    layout.layers.push_back(std::move(tiles));
    if (firstObject != ranks.end()) {
        layout.layers.push_back(layerOf(TiledMapLayer::Kind::Objects, settings.name + " (objects)",
                                        {firstObject, ranks.end()}));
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

void addMarkers(TiledLayout& layout, const LayerSettings& settings) {
    if (!layout.isFromTiled) {
        // The layer is hidden, because Tiled draws the outlines of markers.
        layout.layers.push_back(
            {.name = settings.name + " (data)", .source = &settings, .hasMarkers = true});
    } else if (!layout.layers.empty() && layout.layers.back().source == &settings &&
               layout.layers.back().kind == TiledMapLayer::Kind::Objects) {
        layout.layers.back().hasMarkers = true;
    } else {
        layout.layers.push_back({.name = settings.name,
                                 .visible = settings.visible,
                                 .source = &settings,
                                 .hasMarkers = true});
    }
}

/// Adds the level's layers from the first of `run` up to the second, which sort and scroll as one.
void addLayerRun(TiledLayout& layout, const BakedOrder& order, const Document& document,
                 const std::set<TileLocation>& pinned, std::pair<int, int> run,
                 std::vector<int> ranks) {
    QStringList names;
    for (int index = run.first; index < run.second; ++index) {
        names << document.layer(index).settings.name;
    }
    const LayerSettings& first = document.layer(run.first).settings;
    const std::size_t known = layout.layers.size();
    const bool alone = names.size() == 1;
    if (alone) {
        addSingleLayer(layout, order, first, pinned, std::move(ranks));
    } else {
        addLayerGroup(layout, order, document, names.join(u" + "), std::move(ranks));
    }
    for (std::size_t index = known; index < layout.layers.size(); ++index) {
        layout.layers[index].parallax = first.parallax;
        layout.layers[index].repeat = first.repeat;
    }
    for (int index = run.first; index < run.second; ++index) {
        const LayerSettings& settings = document.layer(index).settings;
        if (!settings.markers.empty() || (!alone && !settings.properties.empty())) {
            addMarkers(layout, settings);
        }
    }
}

/// An import moves hidden objects to a layer of their own. This moves them back.
void returnHiddenObjects(std::vector<TiledMapLayer>& layers) {
    for (auto hidden = layers.begin(); hidden != layers.end();) {
        const auto home = std::ranges::find_if(layers, [&](const TiledMapLayer& layer) {
            return !hidden->visible && !hidden->hasMarkers && hidden->source != nullptr &&
                   layer.source != nullptr && layer.kind == TiledMapLayer::Kind::Objects &&
                   hidden->source->source == layer.source->source + " hidden";
        });
        if (home == layers.end()) {
            ++hidden;
            continue;
        }
        home->ranks.insert(home->ranks.end(), hidden->ranks.begin(), hidden->ranks.end());
        hidden = layers.erase(hidden);
    }
}

} // namespace

std::optional<QRect> TiledLayout::cellOf(const DrawItem& sprite, const MapLayer& layer) const {
    const QRect area = extent.translated(layer.offset);
    if (layer.keepsCells) {
        const QRect own = layer.source->grid->boundsOf(sprite.item->cell).translated(layer.offset);
        return area.contains(own) ? std::optional(own) : std::nullopt;
    }
    QRect art = sprite.maskBounds();
    if (art.isEmpty()) {
        art = {onScreen(sprite.placement.position), QSize(1, 1)};
    }
    const QPoint inside = art.topLeft() - area.topLeft();
    const QRect around(
        art.topLeft() - QPoint(inside.x() % cell.width(), inside.y() % cell.height()), cell);
    return area.contains(art) && around.contains(art) ? std::optional(around) : std::nullopt;
}

TiledLayout layOutForTiled(LevelScene& scene, const BakedOrder& order) {
    const Document& document = scene.document();
    const QRect extent = extentOf(scene);
    const Level& level = document.level();
    TiledLayout layout{
        .isFromTiled = cameFromTiled(level), .extent = extent, .cell = mapCellOf(level, extent)};
    if (const QRect cells = layout.isFromTiled ? importedCellsOf(level, extent) : QRect();
        cells.isValid()) {
        layout.order = level.settings.grid.order;
        layout.extent = cells;
        layout.cell = level.settings.grid.size;
    }
    const std::set<TileLocation> pinned = pinnedTiles(scene);
    int rank = 0;
    for (int first = 0, end = 0; first < document.layerCount(); first = end) {
        do {
            ++end;
        } while (end < document.layerCount() && sortTogether(document.level(), end - 1, end));

        std::vector<int> ranks;
        for (; rank < std::ssize(order.sprites) && order.sprites[rank].item->layer < end; ++rank) {
            ranks.push_back(rank);
        }
        // Layers that scroll differently cannot share a layer of the map.
        for (int from = first, to = first; from < end; from = to) {
            const auto movesAlike = [&](int index) {
                return scrollingOf(level.settings, document.layer(from).settings)
                    .movesLike(scrollingOf(level.settings, document.layer(index).settings));
            };
            while (to < end && movesAlike(to)) {
                ++to;
            }
            std::vector<int> own;
            std::ranges::copy_if(ranks, std::back_inserter(own), [&](int one) {
                const int layer = order.sprites[one].item->layer;
                return layer >= from && layer < to;
            });
            addLayerRun(layout, order, document, pinned, {from, to}, std::move(own));
        }
    }
    Q_ASSERT(rank == std::ssize(order.sprites));
    returnHiddenObjects(layout.layers);
    addMargins(layout, extent);
    return layout;
}

} // namespace upstage
