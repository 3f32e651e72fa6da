#include "model/tile_edits.hpp"

#include "model/pin_edits.hpp"

#include <set>

namespace upstage {
namespace {

/// A fill or a rectangle is cut off here, so that one click cannot use up the memory.
constexpr std::size_t maxCellsAtOnce = 1'000'000;
/// One move of the brush stamps about this many tiles at most.
constexpr std::size_t maxStampedTiles = 100'000;
constexpr std::size_t smallStamp = 400;

QPointF centreOf(const TileGrid& grid, Cell cell) {
    return QRectF(grid.boundsOf(cell)).center();
}

int wrapped(int value, int count) {
    Q_ASSERT(count > 0);
    return (value % count + count) % count;
}

} // namespace

std::vector<Cell> cellsAlong(const TileGrid& grid, Cell from, Cell to) {
    const QPointF start = centreOf(grid, from);
    const QPointF way = centreOf(grid, to) - start;
    const int steps =
        2 * std::max(std::abs(to.row - from.row), std::abs(to.column - from.column)) + 1;
    std::vector cells{from};
    for (int step = 1; step <= steps; ++step) {
        if (const Cell cell = grid.cellAt(start + way * step / steps); cell != cells.back()) {
            cells.push_back(cell);
        }
    }
    return cells;
}

std::vector<Cell> cellsBetween(Cell corner, Cell opposite) {
    const auto [top, bottom] = std::minmax(corner.row, opposite.row);
    const auto [left, right] = std::minmax(corner.column, opposite.column);
    std::vector<Cell> cells;
    for (int row = top; row <= bottom && cells.size() < maxCellsAtOnce; ++row) {
        for (int column = left; column <= right; ++column) {
            cells.push_back({row, column});
        }
    }
    return cells;
}

std::vector<Cell> cellsToFill(const Document& document, int layer, Cell start, const QRect& view) {
    const Layer& source = document.layer(layer);
    Q_ASSERT(source.settings.grid);
    const TileGrid& grid = *source.settings.grid;
    const auto tileAt = [&](Cell cell) {
        const auto found = source.tiles.find(cell);
        return found == source.tiles.end() ? Tile() : found->second;
    };
    const std::optional<QRect>& bounds = document.level().settings.bounds;
    QRect limit = bounds.value_or(view).translated(-onScreen(source.settings.offset));
    for (auto tile = source.tiles.begin(); !bounds && tile != source.tiles.end(); ++tile) {
        limit |= grid.boundsOf(tile->first);
    }
    const Tile target = tileAt(start);
    std::vector cells{start};
    std::set seen{start};
    for (std::size_t next = 0; next < cells.size() && cells.size() < maxCellsAtOnce; ++next) {
        for (const Cell cell : grid.neighboursOf(cells[next])) {
            const bool inside =
                !target.prop.isEmpty() || limit.contains(grid.boundsOf(cell).center());
            if (inside && cell.withinLimits() && tileAt(cell) == target &&
                seen.insert(cell).second) {
                cells.push_back(cell);
            }
        }
    }
    return cells;
}

Edits stampTiles(const Document& document, int layer, const std::vector<Cell>& cells,
                 const Stamp& stamp) {
    if (stamp.empty()) {
        return patternTiles(document, layer, cells, stamp);
    }
    edit::ChangeTiles change{layer};
    // A large stamp on a fast stroke skips cells, which it covers from their neighbours.
    const std::size_t stride =
        stamp.size() < smallStamp ? 1 : 1 + cells.size() * stamp.size() / maxStampedTiles;
    for (std::size_t i = (cells.size() - 1) % stride; i < cells.size(); i += stride) {
        for (const auto& [at, tile] :
             stampAt(*document.layer(layer).settings.grid, stamp, cells[i])) {
            change.cells[at] = tile;
        }
    }
    return {std::move(change)};
}

Edits patternTiles(const Document& document, int layer, const std::vector<Cell>& cells,
                   const Stamp& stamp) {
    QRect extent;
    for (const auto& [cell, tile] : stamp) {
        extent |= QRect(cell.column, cell.row, 1, 1);
    }
    edit::ChangeTiles change{layer};
    for (const Cell cell : cells) {
        if (!cell.withinLimits()) {
            continue;
        }
        if (stamp.empty()) {
            change.cells[cell] = std::nullopt;
        } else if (const auto tile = stamp.find(
                       {extent.y() + wrapped(cell.row - cells.front().row, extent.height()),
                        extent.x() + wrapped(cell.column - cells.front().column, extent.width())});
                   tile != stamp.end()) {
            change.cells[cell] = tile->second;
        }
    }
    return withoutPinsOfErasedTiles(document, {std::move(change)});
}

Stamp pickTiles(const Document& document, int layer, Cell corner, Cell opposite) {
    const Layer& source = document.layer(layer);
    Q_ASSERT(source.settings.grid);
    const TileGrid& grid = *source.settings.grid;
    const Cell middle{(corner.row + opposite.row) / 2, (corner.column + opposite.column) / 2};
    const QPointF shift = centreOf(grid, {}) - centreOf(grid, middle);
    Stamp stamp;
    for (const Cell cell : cellsBetween(corner, opposite)) {
        if (const auto tile = source.tiles.find(cell); tile != source.tiles.end()) {
            stamp[grid.cellAt(centreOf(grid, cell) + shift)] = tile->second;
        }
    }
    return stamp;
}

Stamp stampAt(const TileGrid& grid, const Stamp& stamp, Cell cell) {
    const QPointF shift = centreOf(grid, cell) - centreOf(grid, {});
    Stamp placed;
    for (const auto& [offset, tile] : stamp) {
        if (const Cell at = grid.cellAt(centreOf(grid, offset) + shift); at.withinLimits()) {
            placed[at] = tile;
        }
    }
    return placed;
}

Stamp flipped(const TileGrid& grid, const Stamp& stamp) {
    Stamp mirror;
    for (const auto& [cell, tile] : stamp) {
        const QPointF centre = centreOf(grid, cell);
        Tile& image = mirror[grid.cellAt({2 * centreOf(grid, {}).x() - centre.x(), centre.y()})] =
            tile;
        image.flipX = !image.flipX;
    }
    return mirror;
}

} // namespace upstage
