#include "export/game/game_export.hpp"

#include "export/baked_order.hpp"
#include "export/export.hpp"
#include "export/game/game_ground.hpp"
#include "formats/json_text.hpp"
#include "formats/level_format.hpp"
#include "model/holding.hpp"
#include "model/kinds.hpp"
#include "scene/painting.hpp"

#include <numeric>
#include <set>
#include <span>

namespace upstage {
namespace {

constexpr const char* gameSignature = R"("upstage-game")";
/// A level gets a later version only if it uses what came with that. An older reader would draw
/// another picture, so it must refuse the file.
constexpr int gameVersion = 1;
constexpr int gameVersionWithPinnedTiles = 2;
constexpr int gameVersionWithTileRuns = 3;
constexpr int gameVersionWithNewRules = 4;

/// The records of one layer's tiles and objects, in listed order.
struct LayerContents {
    Json::Array tiles;
    Json::Array objects;
};

/// Returns the pieces of the parts that are cut. `ranks` has the index of each part in the order.
Json::Array pieceRecords(const BakedOrder& order, std::span<const int> ranks) {
    Json::Array records;
    for (int part = 0; part < std::ssize(ranks); ++part) {
        const auto add = [&](const QRect& area, int index) {
            records.push_back(RecordWriter()
                                  .add("part", part)
                                  .add("area", area)
                                  .add("rank", order.rankOf(index))
                                  .add("zIndex", order.zIndices[index])
                                  .finish());
        };
        if (const auto cut = order.cuts.find(ranks[part]); cut != order.cuts.end()) {
            for (const QRect& area : cut->second.staying) {
                add(area, ranks[part]);
            }
            for (const int index : cut->second.moved) {
                add(order.sprites[index].piece.value_or(QRect()), index);
            }
        }
    }
    return records;
}

/// Returns the record of one tile or object. `ranks` has the index of each of its parts in
/// the order.
Json itemRecord(const LevelScene& scene, const BakedOrder& order, std::span<const int> ranks,
                const std::set<TileLocation>& pinned, GameProps& props) {
    const DrawItem& sprite = order.sprites[ranks.front()];
    const Item& item = *sprite.item;
    const Object* object = item.id.isEmpty() ? nullptr : scene.document().object(item.id);
    const GameProps::Choice choice =
        props.choiceFor(useOf(scene.document(), item), item.layer, *item.appearance);
    RecordWriter record;
    if (object == nullptr && pinned.contains({item.layer, item.cell})) {
        record.add("name", scene.nameOf(item));
    }
    (object != nullptr ? record.add("id", item.id)
                       : record.add("cell", QPoint(item.cell.column, item.cell.row)))
        .add("prop", choice.prop)
        .addUnlessDefault("animation", choice.animation)
        .add("at", sprite.placement.position)
        .addUnlessDefault("flipX", sprite.placement.flipX)
        .add("rank", arrayOf(ranks, [&](int index) { return order.rankOf(index); }))
        .add("zIndex", arrayOf(ranks, [&](int rank) { return order.zIndices[rank]; }))
        .addUnlessDefault("pieces", pieceRecords(order, ranks));
    if (object == nullptr) {
        return record.finish();
    }
    if (const Hold* hold = scene.holdOf(*object)) {
        record.add("heldBy", RecordWriter()
                                 .add("object", hold->holder)
                                 .add("socket", hold->socket)
                                 .add("flipX", object->flipX)
                                 .finish());
    }
    return addPropertyList(record, resolvedProperties(scene.document(), *object)).finish();
}

std::vector<LayerContents> layerContents(const LevelScene& scene, const BakedOrder& order,
                                         const std::set<TileLocation>& pinned, GameProps& props) {
    std::vector<int> ranks(order.sprites.size());
    std::iota(ranks.begin(), ranks.end(), 0);
    std::erase_if(ranks, [&](int rank) { return order.sprites[rank].isMoved; });
    std::ranges::sort(ranks, {}, [&](int rank) {
        const DrawItem& sprite = order.sprites[rank];
        return std::tuple(sprite.item->layer, sprite.item->place, sprite.sprite.part);
    });
    std::vector<LayerContents> layers(scene.document().layerCount());
    for (std::span<const int> rest = ranks; !rest.empty();) {
        const Item& item = *order.sprites[rest.front()].item;
        const std::size_t parts = item.appearance->look.parts().size();
        Q_ASSERT(parts > 0 && parts <= rest.size());
        (item.id.isEmpty() ? layers[item.layer].tiles : layers[item.layer].objects)
            .push_back(itemRecord(scene, order, rest.first(parts), pinned, props));
        rest = rest.subspan(parts);
    }
    return layers;
}

Json markerRecord(const Marker& marker, const LevelSettings& level) {
    Json::Array points;
    for (const QPointF point : marker.points) {
        Json pair = toJson(point);
        std::ranges::move(*pair.as<Json::Array>(), std::back_inserter(points));
    }
    RecordWriter record;
    record.add("id", marker.id)
        .add("shape", wordFor(marker.shape, markerWords))
        .add("points", Json(std::move(points)));
    return addPropertyList(record, withKindDefaults(marker.properties, level.kinds)).finish();
}

/// `runs` is null unless the layer's tiles have the compact form.
Json layerRecord(const LevelScene& scene, int index, int group, LayerContents contents,
                 const GameGround* runs) {
    const LevelSettings& level = scene.document().level().settings;
    const LayerSettings& layer = scene.document().layer(index).settings;
    RecordWriter record;
    record.add("name", layer.name)
        .add("sort", wordFor(layer.sort, sortWords))
        .add("group", group)
        .add("visible", layer.visible)
        .add("opacity", layer.opacity)
        .add("tint", QColor(layer.tint));
    if (layer.hasParallax()) {
        record.add("parallax", layer.parallax).add("parallaxOrigin", level.parallaxOrigin);
    }
    if (!layer.repeat.isNull()) {
        record.add("repeat", layer.repeat).add("artBounds", scene.artBoundsOf(index));
    }
    if (layer.grid) {
        TileGrid grid = *layer.grid;
        grid.unknown.clear();
        record.add("grid", writeGrid(grid)).add("offset", layer.offset);
    }
    addPropertyList(record, layer.properties);
    if (runs != nullptr) {
        record.add("tileKinds", runs->kindRecords()).add("tileRuns", Json::Array());
    }
    return record.add("tiles", Json::lines(std::move(contents.tiles)))
        .add("objects", Json::lines(std::move(contents.objects)))
        .add("markers",
             Json::lines(arrayOf(
                 layer.markers, [&](const Marker& marker) { return markerRecord(marker, level); })))
        .finish();
}

/// The main file. The lists of its ground layers are empty until it is written.
struct GameFile {
    Json root;
    std::map<int, GameGround> ground;
    bool isCompact = false;
    /// If there is one, the last key of the root is "sources".
    SourceLister sources;

    void write(const QDir& folder, const ByteSink& sink) {
        if (sources) {
            root.as<Json::Members>()->back().value = sources(folder);
        }
        const auto& layers = *findMember(*root.as<Json::Members>(), u"layers")->as<Json::Array>();
        std::map<const Json*, LongList> lists;
        for (const auto& [index, tiles] : ground) {
            lists[findMember(*layers[index].as<Json::Members>(),
                             isCompact ? u"tileRuns" : u"tiles")] =
                isCompact ? tiles.runRecords() : tiles.tileRecords();
        }
        writeJson(root, lists, sink);
    }
};

void exportGameFile(LevelScene& scene, const BakedOrder& order, Export& result, GameFile kind) {
    const Level& level = scene.document().level();
    GameProps props(scene, result.files.sharesImages());
    const auto file = std::make_shared<GameFile>(std::move(kind));
    for (const GroundLayer& layer : order.ground) {
        file->ground.try_emplace(layer.layer, layer, props);
    }
    const std::set<TileLocation> pinned = pinnedTiles(scene);
    Json::Array layers;
    int group = 0;
    for (LayerContents& contents : layerContents(scene, order, pinned, props)) {
        const int index = static_cast<int>(layers.size());
        group += index > 0 && !sortTogether(level, index - 1, index) ? 1 : 0;
        const GameGround* runs =
            file->isCompact && file->ground.contains(index) ? &file->ground.at(index) : nullptr;
        layers.push_back(layerRecord(scene, index, group, std::move(contents), runs));
    }
    RecordWriter root;
    root.add("format", "upstage-game")
        .add("version", props.usesFightRules() || level.settings.cutting ? gameVersionWithNewRules
                        : file->isCompact && !order.ground.empty()       ? gameVersionWithTileRuns
                        : pinned.empty()                                 ? gameVersion
                                         : gameVersionWithPinnedTiles)
        .add("bounds", extentOf(scene, level.settings.bounds ? QRect() : artBoundsOf(order.ground)))
        .add("spriteCount", order.spriteCount())
        .add("zIndexRange", QPoint(order.lowestZ, order.highestZ))
        .addUnlessDefault("cutting", level.settings.cutting)
        .addIfAny("walkStep", level.settings.walk.step)
        .addIfAny("walkArea", level.settings.walk.area);
    props.finish(addPropertyList(root, levelPropertiesOf(level.settings)), result);
    root.add("layers", Json::lines(std::move(layers)))
        .add("pins", Json::lines(pinRecords(scene)))
        .add("droppedEdges", Json::lines(droppedEdgeRecords(scene)));
    if (file->sources) {
        root.add("sources", Json::Array());
    }
    file->root = Json::lines(root.finish());
    result.files.setMain(
        [file](const QDir& folder, const ByteSink& sink) { file->write(folder, sink); });
}

template <bool IsCompact>
void exportForGame(LevelScene& scene, const BakedOrder& order, Export& result) {
    exportGameFile(scene, order, result, {.isCompact = IsCompact});
}

} // namespace

void exportCompactGame(LevelScene& scene, const BakedOrder& order, Export& result,
                       SourceLister sources) {
    exportGameFile(scene, order, result, {.isCompact = true, .sources = std::move(sources)});
}

ExportTarget gameTarget() {
    return {.name = "game",
            .purpose = QObject::tr("for a game"),
            .label = QObject::tr("Game: JSON and atlases, with all that the sorter needs"),
            .ending = ".game.json",
            .signature = gameSignature,
            .build = exportForGame<false>,
            .takesGroundApart = true};
}

ExportTarget compactGameTarget() {
    ExportTarget target = gameTarget();
    target.name = "compact";
    target.purpose = QObject::tr("for a game with a large world");
    target.label = QObject::tr("Compact game: the same, with ground tiles in a few bytes each");
    target.build = exportForGame<true>;
    return target;
}

} // namespace upstage
