#include "formats/kind_format.hpp"
#include "formats/level_format.hpp"
#include "formats/property_format.hpp"
#include "formats/record_writer.hpp"
#include "model/object_transform.hpp"

namespace upstage {
namespace {

/// Runs break at multiples of this column, so that lines stay short and an edit touches few.
constexpr int runLength = 16;

/// `tiles` holds pairs of a cell and its tile.
template <typename Tiles>
Json writeTiles(const Tiles& tiles) {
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
                                                           .addUnlessDefault("flipX", tile.flipX)
                                                           .finish(tile.unknown));
    }
    return Json::lines(std::move(runs));
}

Json writeObject(const Object& object, const QDir& folder) {
    RecordWriter record;
    record.add("id", object.id)
        .add("prop", baseOf(object.prop))
        .add("at", object.at)
        .addUnlessDefault("flipX", object.flipX)
        .addUnlessDefault("animation", object.animation);
    if (const auto& hold = object.heldBy) {
        record.add("heldBy", RecordWriter()
                                 .add("object", hold->holder)
                                 .add("socket", hold->socket)
                                 .finish(hold->unknown));
    }
    const auto [rotation, scale] = transformOf(object.prop);
    record.addUnlessDefault("rotation", rotation)
        .addUnlessDefault("scalePercent", QPoint(scale.width(), scale.height()), QPoint(100, 100))
        .addUnlessDefault("group", object.group);
    if (!object.prefab.isEmpty()) {
        record.add("prefab",
                   RecordWriter().add("name", object.prefab).add("member", object.member).finish());
    }
    return record.addUnlessDefault("properties", storedProperties(object.properties, folder))
        .finish(object.unknown);
}

Json writeLayer(const Layer& layer, const QDir& folder) {
    const LayerSettings& settings = layer.settings;
    RecordWriter record;
    record.add("name", settings.name)
        .add("sort", wordFor(settings.sort, sortWords))
        .addUnlessDefault("visible", settings.visible, true)
        .addUnlessDefault("locked", settings.locked)
        .addUnlessDefault("opacity", settings.opacity, 1.0)
        .addUnlessDefault("tint", QColor(settings.tint), QColor(noTint))
        .addUnlessDefault("parallax", settings.parallax, QPointF(1, 1))
        .addUnlessDefault("repeat", settings.repeat)
        .addUnlessDefault("source", settings.source)
        .addUnlessDefault("properties", storedProperties(settings.properties, folder));
    if (settings.grid) {
        record.add("grid", writeGrid(*settings.grid))
            .addUnlessDefault("offset", settings.offset)
            .add("tiles", writeTiles(layer.tiles));
    }
    if (!settings.grid || !layer.objects.empty()) {
        record.add("objects", Json::lines(arrayOf(layer.objects, [&](const Object& one) {
                       return writeObject(one, folder);
                   })));
    }
    if (!settings.markers.empty()) {
        record.add("markers", Json::lines(arrayOf(settings.markers, [&](const Marker& one) {
                       return writeMarker(one, folder);
                   })));
    }
    return record.finish(settings.unknown);
}

Json writeAccepted(const AcceptedFinding& finding) {
    return RecordWriter()
        .add("kind", wordFor(finding.kind, glitchWords))
        .add("actor", finding.actor)
        .add("objects", finding.objects)
        .add("pixels", finding.pixels)
        .finish(finding.unknown);
}

Json writePin(const Pin& pin) {
    return RecordWriter().add("behind", pin.behind).add("front", pin.front).finish(pin.unknown);
}

Json writePrefab(const Prefab& prefab, const QDir& folder) {
    RecordWriter record;
    record.add("name", prefab.name)
        .add("objects", Json::lines(arrayOf(prefab.objects, [&](const Object& one) {
                 return writeObject(one, folder);
             })));
    if (!prefab.pins.empty()) {
        record.add("pins", Json::lines(arrayOf(prefab.pins, writePin)));
    }
    return record.finish(prefab.unknown);
}

} // namespace

Json writeTileProp(const TileProp& made) {
    return RecordWriter()
        .add("prop", made.prop)
        .addUnlessDefault("partial", made.partial)
        .addUnlessDefault("automatic", made.automatic)
        .addUnlessDefault("split", made.split)
        .add("tiles", writeTiles(made.tiles))
        .finish(made.unknown);
}

Json writeWalk(const WalkSettings& walk) {
    return RecordWriter()
        .addIfAny("step", walk.step)
        .addIfAny("jump", walk.jump)
        .addIfAny("area", walk.area)
        .finish(walk.unknown);
}

Json writeGrid(const TileGrid& grid) {
    RecordWriter record;
    record.add("kind", wordFor(grid.kind, gridWords))
        .add("size", QPoint(grid.size.width(), grid.size.height()))
        .addUnlessDefault("staggerColumns", grid.staggerColumns)
        .addUnlessDefault("staggerEven", grid.staggerEven)
        .addUnlessDefault("side", grid.side)
        .addUnlessDefault("skew", grid.skew);
    if (grid.order != TileGrid::Order::RightDown) {
        record.add("order", wordFor(grid.order, tileOrderWords));
    }
    return record.finish(grid.unknown);
}

Json writeMarker(const Marker& marker, const QDir& folder) {
    return RecordWriter()
        .add("id", marker.id)
        .add("shape", wordFor(marker.shape, markerWords))
        .add("points", toJson(marker.points))
        .addUnlessDefault("properties", storedProperties(marker.properties, folder))
        .finish(marker.unknown);
}

Json writeLevel(const Level& level, const QDir& folder, const QStringList& setPaths) {
    Q_ASSERT(setPaths.size() == std::ssize(level.propSets));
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
    record.addUnlessDefault("cutting", settings.cutting);
    if (settings.walk != WalkSettings()) {
        record.add("walk", writeWalk(settings.walk));
    }
    addGameSettings(record.addUnlessDefault("parallaxOrigin", settings.parallaxOrigin),
                    settings.resolution, settings.kinds);
    Json::Members sets;
    for (const PropSet& set : level.propSets) {
        sets.push_back({set.key, folder.relativeFilePath(setPaths[std::ssize(sets)])});
    }
    record.addUnlessDefault("properties", storedProperties(settings.properties, folder))
        .add("propSets", Json::lines(std::move(sets)))
        .add("layers",
             Json::lines(
                 arrayOf(level.layers, [&](const Layer& one) { return writeLayer(one, folder); })))
        .add("pins", Json::lines(arrayOf(level.pins, writePin)));
    if (!settings.prefabs.empty()) {
        record.add("prefabs", Json::lines(arrayOf(settings.prefabs, [&](const Prefab& one) {
                       return writePrefab(one, folder);
                   })));
    }
    if (!settings.tileProps.empty()) {
        record.add("tileProps", Json::lines(arrayOf(settings.tileProps, writeTileProp)));
    }
    if (!settings.accepted.empty()) {
        record.add("accepted", Json::lines(arrayOf(settings.accepted, writeAccepted)));
    }
    return Json::lines(record.finish(settings.unknown));
}

} // namespace upstage
