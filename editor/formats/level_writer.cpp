#include "formats/level_format.hpp"
#include "formats/record_writer.hpp"

namespace upstage {
namespace {

/// Runs break at multiples of this column, so that lines stay short and an edit touches few.
constexpr int runLength = 16;

Json writeGrid(const TileGrid& grid) {
    return RecordWriter()
        .add("kind", wordFor(grid.kind, gridWords))
        .add("size", QPoint(grid.size.width(), grid.size.height()))
        .addUnlessUsual("staggerColumns", grid.staggerColumns)
        .addUnlessUsual("staggerEven", grid.staggerEven)
        .addUnlessUsual("side", grid.side)
        .finish(grid.unknown);
}

Json writeTiles(const std::map<Cell, Tile>& tiles) {
    Json::Array runs;
    std::optional<Cell> next;
    for (const auto& [cell, tile] : tiles) {
        if (cell != next || cell.column % runLength == 0) {
            runs.emplace_back(Json::Array{cell.column, cell.row});
        }
        next = cell + Cell{0, 1};
        runs.back().as<Json::Array>()->push_back(tile == Tile{tile.prop}
                                                     ? Json(tile.prop)
                                                     : RecordWriter()
                                                           .add("prop", tile.prop)
                                                           .addUnlessUsual("flipX", tile.flipX)
                                                           .finish(tile.unknown));
    }
    return Json::lines(std::move(runs));
}

Json writeObject(const Object& object) {
    RecordWriter record;
    record.add("id", object.id)
        .add("prop", object.prop)
        .add("at", object.at)
        .addUnlessUsual("flipX", object.flipX)
        .addUnlessUsual("animation", object.animation);
    if (const auto& hold = object.heldBy) {
        record.add("heldBy", RecordWriter()
                                 .add("object", hold->holder)
                                 .add("socket", hold->socket)
                                 .finish(hold->unknown));
    }
    return record.addUnlessUsual("properties", object.properties).finish(object.unknown);
}

Json writeLayer(const Layer& layer) {
    const LayerSettings& settings = layer.settings;
    RecordWriter record;
    record.add("name", settings.name)
        .add("sort", wordFor(settings.sort, sortWords))
        .addUnlessUsual("visible", settings.visible, true)
        .addUnlessUsual("locked", settings.locked)
        .addUnlessUsual("opacity", settings.opacity, 1.0)
        .addUnlessUsual("properties", settings.properties);
    if (settings.grid) {
        record.add("grid", writeGrid(*settings.grid))
            .addUnlessUsual("offset", settings.offset)
            .add("tiles", writeTiles(layer.tiles));
    }
    if (!settings.grid || !layer.objects.empty()) {
        record.add("objects", Json::lines(arrayOf(layer.objects, writeObject)));
    }
    return record.finish(settings.unknown);
}

Json writePin(const Pin& pin) {
    return RecordWriter().add("behind", pin.behind).add("front", pin.front).finish(pin.unknown);
}

} // namespace

Json writeLevel(const Level& level, const QDir& folder, const QStringList& setPaths) {
    const LevelSettings& settings = level.settings;
    RecordWriter record;
    record.add("format", levelFormat)
        .add("version", levelVersion)
        .addIfAny("bounds", settings.bounds);
    if (settings.view != View::HeadOn) {
        record.add("view", wordFor(settings.view, viewWords));
    }
    if (settings.grid != TileGrid()) {
        record.add("grid", writeGrid(settings.grid));
    }
    Json::Members sets;
    for (const PropSet& set : level.propSets) {
        sets.push_back({set.key, folder.relativeFilePath(setPaths[std::ssize(sets)])});
    }
    return Json::lines(record.addUnlessUsual("properties", settings.properties)
                           .add("propSets", Json::lines(std::move(sets)))
                           .add("layers", Json::lines(arrayOf(level.layers, writeLayer)))
                           .add("pins", Json::lines(arrayOf(level.pins, writePin)))
                           .finish(settings.unknown));
}

} // namespace upstage
