#include "export/game/game_ground.hpp"

namespace upstage {
namespace {

/// A longer gap costs more than a new run, and a longer run makes a long line.
constexpr int maxGap = 16;
constexpr std::size_t maxRunLength = 1'024;

/// Returns the step from a cell to the next one in listed order.
Cell listedStepOf(const TileGrid& grid) {
    using enum sortcore::CellLayout::Kind;
    const int way =
        grid.order == TileGrid::Order::LeftDown || grid.order == TileGrid::Order::LeftUp ? -1 : 1;
    const bool skipsColumns =
        grid.staggerColumns && (grid.kind == Staggered || grid.kind == Hexagonal);
    return {grid.kind == Isometric ? -way : 0, skipsColumns ? 2 * way : way};
}

QPoint pairOf(Cell cell) {
    return {cell.column, cell.row};
}

} // namespace

GameGround::GameGround(GroundLayer layer, GameProps& props) : layer_(std::move(layer)) {
    for (GroundLayer::Kind& kind : layer_.kinds) {
        choices_.push_back(props.choiceFor({kind.tile.prop}, layer_.layer, *kind.appearance));
        kind.appearance.reset();
    }
}

RecordWriter& GameGround::addChoice(RecordWriter& record, int kind) const {
    return record.add("prop", choices_[kind].prop)
        .addUnlessDefault("animation", choices_[kind].animation);
}

LongList GameGround::tileRecords() const {
    return [this](const auto& put) {
        int rank = layer_.firstRank;
        for (const GroundLayer::Entry& tile : layer_.tiles) {
            const Placement placement = layer_.placementOf(tile);
            put(addChoice(RecordWriter().add("cell", pairOf(tile.cell)), tile.kind)
                    .add("at", placement.position)
                    .addUnlessDefault("flipX", placement.flipX)
                    .add("rank", Json::Array{Json(rank++)})
                    .add("zIndex", Json::Array{Json(tile.zIndex)})
                    .finish());
        }
    };
}

Json GameGround::kindRecords() const {
    int index = 0;
    return Json::lines(arrayOf(layer_.kinds, [&](const GroundLayer::Kind& kind) {
        RecordWriter record;
        return addChoice(record, index++).addUnlessDefault("flipX", kind.tile.flipX).finish();
    }));
}

LongList GameGround::runRecords() const {
    return [this](const auto& put) {
        const TileGrid& grid = *layer_.settings.grid;
        const Cell cellStep = listedStepOf(grid);
        const Vec3 step = grid.anchorOf(cellStep, false) - grid.anchorOf({}, false);
        for (auto next = layer_.tiles.begin(); next != layer_.tiles.end();) {
            Cell cell = next->cell;
            Vec3 at = layer_.placementOf(*next).position;
            RecordWriter run;
            run.add("cell", pairOf(cell))
                .add("cellStep", pairOf(cellStep))
                .add("at", at)
                .add("step", step)
                .add("rank", layer_.firstRank + qint64{next - layer_.tiles.begin()});
            Json::Array kinds;
            for (int gap = 0;
                 next != layer_.tiles.end() && gap <= maxGap && kinds.size() < maxRunLength;
                 cell = cell + cellStep, at = at + step) {
                if (next->cell != cell || layer_.placementOf(*next).position != at) {
                    ++gap;
                    continue;
                }
                kinds.insert(kinds.end(), std::exchange(gap, 0), Json(0));
                kinds.emplace_back(next++->kind + 1);
            }
            put(run.add("kinds", Json(std::move(kinds))).finish());
        }
    };
}

} // namespace upstage
