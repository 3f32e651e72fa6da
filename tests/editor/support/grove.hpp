#pragma once

#include "editor/support/scratch.hpp"
#include "formats/level_files.hpp"
#include "model/prop_edits.hpp"
#include "model/tile_edits.hpp"

#include <QPainter>

/// A flat map of 20 by 14 cells, with the fixed layers "Ground", "Trunks" and "Crowns".
///
/// A tree is the tiles "tree-0" to "tree-8", three by three. Its trunk is 8 wide, and a shadow lies
/// to its right. "tree-6" is blank. "torch" changes every 100 ms and "flag" every 150 ms.
namespace upstage::grove {

inline constexpr QRgb grassColour = 0xFF40'7040;
inline constexpr QRgb crownColour = 0xFF10'C030;
inline constexpr QRgb rockColour = 0xFF90'9090;
inline constexpr int trunks = 1;
inline constexpr int crowns = 2;

inline QImage sheet() {
    QImage image = support::plainImage({48, 64}, 0);
    QPainter painter(&image);
    painter.fillRect(20, 38, 26, 7, QColor(0, 0, 0, 128));
    painter.fillRect(20, 28, 8, 17, QColor(0x70, 0x40, 0x20));
    painter.fillRect(2, 2, 44, 28, QColor(crownColour));
    painter.fillRect(5, 5, 6, 20, Qt::red);
    painter.fillRect(0, 48, 16, 16, QColor(grassColour));
    painter.fillRect(18, 51, 10, 10, QColor(rockColour));
    painter.fillRect(36, 50, 5, 12, Qt::yellow);
    return image;
}

inline Level level(const support::Scratch& scratch, const TileGrid& grid = {}) {
    const QString image = resolvedPath(scratch.write("tree.png", sheet()));
    PropSet set{.key = "map"};
    set.props = cutSheet(image, {48, 64}, {16, 16}, 0, 0, grid, [](const QRect&) { return false; });
    set.props[9].name = "grass";
    set.props[10].name = "rock";
    for (const int time : {100, 150}) {
        Prop moving = set.props[11];
        moving.name = time == 100 ? "torch" : "flag";
        moving.animations = {{"play", {{time}, {time, set.props[10].parts[0].art}}}};
        moving.defaultAnimation = "play";
        set.props.push_back(moving);
    }
    Level map{{.view = View::TopDown, .grid = grid}, {set}};
    for (const char* name : {"Ground", "Trunks", "Crowns"}) {
        map.layers.push_back(
            {{.name = name, .sort = SortMode::Fixed, .grid = grid, .source = name}});
    }
    QRect bounds;
    for (const Cell cell : cellsBetween({0, 0}, {13, 19})) {
        map.layers[0].tiles[cell] = {"map/grass"};
        bounds |= grid.boundsOf(cell);
    }
    map.settings.bounds = bounds;
    return map;
}

/// Paints as much of a tree as the map has room for, and returns those cells.
inline std::vector<Cell> plant(Level& map, Cell at, bool flipX = false) {
    const TileGrid& grid = map.settings.grid;
    Stamp tree;
    for (int index = 0; index < 9; ++index) {
        tree[{index / 3, index % 3}] = {"map/tree-" + QString::number(index)};
    }
    std::vector<Cell> cells;
    for (const auto& [cell, tile] : stampAt(grid, flipX ? flipped(grid, tree) : tree, at)) {
        if (map.layers[0].tiles.contains(cell)) {
            map.layers[tile.prop < "map/tree-6" ? crowns : trunks].tiles[cell] = tile;
            cells.push_back(cell);
        }
    }
    return cells;
}

} // namespace upstage::grove
