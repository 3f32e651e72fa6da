#include "audit/input/painted_area.hpp"

#include "model/holding.hpp"
#include "model/names.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <set>

namespace upstage::audit {
namespace {

/// No house is larger, so each thing that the actor can overlap is copied whole.
constexpr int marginInCells = 20;

/// Only `import --auto-depth` makes layers with such a source.
bool hasAutomaticDepth(const Level& level) {
    return std::ranges::any_of(level.layers, [](const Layer& layer) {
        return layer.settings.source.endsWith(u"+standing");
    });
}

std::map<Cell, Tile> tilesAround(const Layer& layer, const QRect& screen) {
    const TileGrid& grid = *layer.settings.grid;
    const QRect area = screen.translated(-onScreen(layer.settings.offset));
    const std::array corners{grid.cellAt(area.topLeft()), grid.cellAt(area.topRight()),
                             grid.cellAt(area.bottomLeft()), grid.cellAt(area.bottomRight())};
    const auto [top, bottom] = std::ranges::minmax(corners, {}, &Cell::row);
    const auto [left, right] = std::ranges::minmax(corners, {}, &Cell::column);
    const Cell first{top.row - marginInCells, left.column - marginInCells};
    const Cell last{bottom.row + marginInCells, right.column + marginInCells};
    std::map<Cell, Tile> tiles;
    for (auto tile = layer.tiles.lower_bound(first);
         tile != layer.tiles.end() && tile->first.row <= last.row;) {
        if (const Cell cell = tile->first; cell.column < first.column) {
            tile = layer.tiles.lower_bound({cell.row, first.column});
        } else if (cell.column > last.column) {
            tile = layer.tiles.lower_bound({cell.row + 1, first.column});
        } else {
            tiles.insert(tiles.end(), *tile++);
        }
    }
    return tiles;
}

void copyProps(LevelScene& scene, PaintedArea& area) {
    QSet<QString> used;
    for (const Layer& layer : area.level.layers) {
        for (const auto& [cell, tile] : layer.tiles) {
            used.insert(tile.prop);
        }
    }
    std::map<QString, std::vector<Prop>> sets;
    for (const QString& reference : std::set(used.cbegin(), used.cend())) {
        if (const Prop* prop = scene.document().prop(reference)) {
            sets[setKeyOf(reference)].push_back(*prop);
            area.appearances.push_back(scene.appearances().get(reference));
        }
    }
    for (auto& [key, props] : sets) {
        area.level.propSets.push_back({.key = key, .props = std::move(props)});
    }
}

} // namespace

PaintedArea copyPaintedArea(LevelScene& scene, const QRect& screen, int actorLayer) {
    const Level& level = scene.document().level();
    const LevelSettings& settings = level.settings;
    PaintedArea area{{.settings = {settings.bounds, settings.view, settings.grid}}, screen};
    const bool isAutomatic = hasAutomaticDepth(level);
    for (int index = 0; index < std::ssize(level.layers); ++index) {
        const LayerSettings& layer = level.layers[index].settings;
        area.level.layers.push_back({layer});
        area.sortsWithActor.push_back(sortTogether(level, index, actorLayer));
        area.judged.push_back(isAutomatic && !layer.source.isEmpty());
    }
    for (const TileProp& made : settings.tileProps) {
        if (made.automatic) {
            area.standingProps.insert(made.prop);
        }
    }
    const auto isSearched = [&](std::size_t index) {
        const Layer& layer = level.layers[index];
        return !layer.tiles.empty() && layer.settings.visible && !area.judged[index];
    };
    bool hasWork = false;
    for (std::size_t index = 0; index < level.layers.size(); ++index) {
        hasWork |= isSearched(index);
    }
    // The judged layers are copied too, because the ground is evidence about what lies on it.
    for (std::size_t index = 0; index < level.layers.size() && hasWork; ++index) {
        if (const Layer& layer = level.layers[index];
            layer.settings.grid && layer.settings.visible) {
            area.level.layers[index].tiles = tilesAround(layer, screen);
        }
    }
    copyProps(scene, area);
    return area;
}

} // namespace upstage::audit
