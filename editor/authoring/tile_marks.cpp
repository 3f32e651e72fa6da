#include "authoring/tile_marks.hpp"

#include "model/tile_matching.hpp"

namespace upstage {
namespace {

bool showsOn(const Layer& layer, const TileGrid& grid) {
    return layer.settings.visible && layer.settings.grid && sameCells(*layer.settings.grid, grid);
}

/// The layer's cell that lies under a marked one on screen.
Cell cellUnder(const Layer& layer, const TileMarks& marks, Cell cell) {
    const QPoint shift = marks.offset - onScreen(layer.settings.offset);
    return shift.isNull() ? cell
                          : marks.grid.cellAt(QRectF(marks.grid.boundsOf(cell)).center() + shift);
}

/// The cells round the marks, without those where the level has no tile at all.
std::set<Cell> surroundingsOf(const Level& level, const TileMarks& marks) {
    std::set<Cell> cells;
    for (const Cell marked : marks.cells) {
        for (const Cell cell : marks.grid.neighboursOf(marked)) {
            const auto fills = [&](const Layer& layer) {
                return showsOn(layer, marks.grid) &&
                       layer.tiles.contains(cellUnder(layer, marks, cell));
            };
            if (!marks.cells.contains(cell) && std::ranges::any_of(level.layers, fills)) {
                cells.insert(cell);
            }
        }
    }
    return cells;
}

/// Ground lies at the bottom and carries on round the marks.
void leaveOutGround(const Level& level, const TileMarks& marks, std::vector<MarkedLayer>& layers) {
    const std::set<Cell> around = surroundingsOf(level, marks);
    for (std::size_t index = 0; index + 1 < layers.size(); ++index) {
        const Layer& layer = level.layers[layers[index].layer];
        const auto filled = std::ranges::count_if(
            around, [&](Cell cell) { return layer.tiles.contains(cellUnder(layer, marks, cell)); });
        if (2 * filled <= std::ssize(around) ||
            2 * layers[index].cells.size() < marks.cells.size()) {
            return;
        }
        layers[index].chosen = false;
    }
}

/// One sprite has one opacity, so a layer of shadows or of light stays as it is.
void leaveOutOtherLooks(const Level& level, std::vector<MarkedLayer>& layers) {
    const auto weight = [&](const MarkedLayer& marked) {
        return std::tuple(marked.chosen, level.layers[marked.layer].settings.opacity,
                          marked.cells.size());
    };
    const int fullest = std::ranges::max_element(layers, {}, weight)->layer;
    for (MarkedLayer& marked : layers) {
        marked.chosen &=
            sameLook(level.layers[marked.layer].settings, level.layers[fullest].settings);
    }
}

} // namespace

std::vector<MarkedLayer> layersUnder(const Level& level, Appearances& appearances,
                                     const TileMarks& marks) {
    std::vector<MarkedLayer> layers;
    for (int index = 0; index < std::ssize(level.layers); ++index) {
        const Layer& layer = level.layers[index];
        if (!showsOn(layer, marks.grid) || layer.settings.locked) {
            continue;
        }
        std::set<Cell> cells;
        for (const Cell marked : marks.cells) {
            if (const auto tile = layer.tiles.find(cellUnder(layer, marks, marked));
                tile != layer.tiles.end()) {
                const auto appearance = appearances.get(tile->second.prop);
                if (appearance->isIntact() && !appearance->bounds.isEmpty()) {
                    cells.insert(tile->first);
                }
            }
        }
        if (!cells.empty()) {
            layers.push_back({index, {cells.begin(), cells.end()}});
        }
    }
    if (!layers.empty()) {
        leaveOutGround(level, marks, layers);
        leaveOutOtherLooks(level, layers);
    }
    return layers;
}

TileProp patternOf(const Level& level, const std::vector<MarkedLayer>& layers) {
    TileProp made;
    for (const MarkedLayer& marked : layers) {
        for (std::size_t i = 0; i < marked.cells.size() && marked.chosen; ++i) {
            const Tile& tile = level.layers[marked.layer].tiles.at(marked.cells[i]);
            made.tiles.push_back({marked.cells[i], {tile.prop, tile.flipX}});
        }
    }
    return made;
}

} // namespace upstage
