#include "formats/level_format.hpp"
#include "import/tiled/tiled_data.hpp"
#include "import/tiled/tiled_readers.hpp"
#include "import/tiled/tiled_values.hpp"
#include "model/limits.hpp"
#include "model/names.hpp"
#include "model/properties.hpp"
#include "model/tiled_hints.hpp"

#include <array>

namespace upstage::tiled {
namespace {

/// A few bytes of compressed data can state any number of cells, so these limit time and memory.
constexpr qsizetype maxLayerCells = qsizetype{4096} * 4096;
constexpr qsizetype maxMapCells = 8 * maxLayerCells;

TileGrid gridOf(Record& record) {
    constexpr std::array orders{"right-down", "right-up", "left-down", "left-up"};
    TileGrid grid{.kind = record["orientation"].choice<TileGrid::Kind>(gridWords),
                  .size = {record["tilewidth"].integer(1, maxCellSize),
                           record["tileheight"].integer(1, maxCellSize)}};
    // Tiled uses the render order only on these two kinds of map.
    if (grid.kind == TileGrid::Kind::Orthogonal || grid.kind == TileGrid::Kind::Oblique) {
        record.read("renderorder", grid.order, &Field::choice<TileGrid::Order>, Words(orders));
    } else if (grid.kind != TileGrid::Kind::Isometric) {
        grid.staggerColumns = textOf(record, "staggeraxis") == u"x";
        grid.staggerEven = textOf(record, "staggerindex") == u"even";
        // Tiled also rounds staggered cells down to an even size, so that they interlock.
        grid.size = QSize(grid.size.width() & ~1, grid.size.height() & ~1).expandedTo({2, 2});
    }
    if (grid.kind == TileGrid::Kind::Hexagonal) {
        record.read("hexsidelength", grid.side, &Field::integer, 0, maxCellSize);
    }
    if (grid.kind == TileGrid::Kind::Oblique) {
        record.read("skewx", grid.skew.rx(), &Field::integer, -maxSkew, maxSkew);
        record.read("skewy", grid.skew.ry(), &Field::integer, -maxSkew, maxSkew);
        if (!grid.isUpright()) {
            record["skewx"].fail(QObject::tr("with skewy, it flattens the cells"));
        }
    }
    return grid;
}

class MapReader {
public:
    explicit MapReader(Sources& sources) : sources_(sources) {}

    Map read(const Field& root) {
        Record record(root);
        map_.grid = gridOf(record);
        map_.infinite = flagOf(record, "infinite");
        map_.parallaxOrigin = pointOf(record, "parallaxoriginx", "parallaxoriginy");
        const int longest = map_.infinite ? 10 * maxCell : maxCell;
        map_.size = {record["width"].integer(map_.infinite ? 0 : 1, longest),
                     record["height"].integer(map_.infinite ? 0 : 1, longest)};
        map_.properties = sources_.classes().allProperties(record, textOf(record, "class"));
        if (const auto colour = colourOf(record, "backgroundcolor")) {
            sources_.note(
                QObject::tr("The background colour %1 was left out.").arg(colour->name()));
        }
        const auto tilesets = record.find("tilesets");
        for (const Field& entry : tilesets ? tilesets->items() : std::vector<Field>()) {
            if (const Tileset& set = sources_.addTileset(entry, gids_);
                set.missingFileError.isEmpty()) {
                map_.tilesets.push_back(&set);
            }
        }
        readLayers(record, {}, {});
        return std::move(map_);
    }

private:
    void readLayers(Record& owner, const MapLayer& group, const QString& prefix) {
        constexpr std::array kinds{"tilelayer", "objectgroup", "imagelayer", "group"};
        const auto list = owner.find("layers");
        for (const Field& item : list ? list->items() : std::vector<Field>()) {
            Record record(item);
            const auto kind = record["type"].choice<std::size_t>(kinds);
            MapLayer layer = readLayerSettings(record, group, prefix);
            if (kind == kinds.size() - 1) {
                groups_.emplace_back(textOf(record, "name"));
                setProperty(layer.settings.properties, hints::groups, Json(groups_));
                readLayers(record, layer, layer.settings.name + u'/');
                groups_.pop_back();
                continue;
            }
            if (map_.layers.size() == maxLayers) {
                item.fail(QObject::tr("a level has at most %1 layers").arg(maxLayers));
            }
            layer.kind = static_cast<MapLayer::Kind>(kind);
            layer.settings.source = sourceOf(record, layer.settings.name);
            readContents(record, layer);
            map_.layers.push_back(std::move(layer));
        }
    }

    MapLayer readLayerSettings(Record& record, const MapLayer& group, const QString& prefix) {
        MapLayer layer{.settings = group.settings,
                       .offset = group.offset + pointOf(record, "offsetx", "offsety")};
        if (std::max(std::abs(layer.offset.x()), std::abs(layer.offset.y())) > maxOffset) {
            record.field().fail(QObject::tr("with those of its groups, the offset is too large"));
        }
        LayerSettings& settings = layer.settings;
        settings.name = prefix + textOf(record, "name");
        settings.sort = SortMode::Fixed;
        settings.visible &= flagOf(record, "visible", true);
        settings.locked |= flagOf(record, "locked");
        if (const auto opacity = record.find("opacity")) {
            settings.opacity *= opacity->number(0, 1);
        }
        if (const auto tint = colourOf(record, "tintcolor")) {
            const auto times = [](int a, int b) { return (a * b + 127) / 255; };
            settings.tint = qRgb(times(qRed(settings.tint), tint->red()),
                                 times(qGreen(settings.tint), tint->green()),
                                 times(qBlue(settings.tint), tint->blue()));
            settings.opacity *= tint->alpha() / 255.0;
        }
        settings.properties = withDefaults(
            settings.properties, sources_.classes().allProperties(record, textOf(record, "class")));
        for (const auto& [key, own] : {std::pair("parallaxx", &settings.parallax.rx()),
                                       std::pair("parallaxy", &settings.parallax.ry())}) {
            if (const auto factor = record.find(key)) {
                using sortcore::maxParallax;
                *own = std::clamp(*own * factor->number(-maxOffset, maxOffset), -maxParallax,
                                  maxParallax);
            }
        }
        if (const QString mode = textOf(record, "mode"); !mode.isEmpty() && mode != u"normal") {
            sources_.note(QObject::tr("The blend mode of “%1” was left out.").arg(settings.name));
        }
        return layer;
    }

    /// Returns a stable key for the layer. That is its id or, before Tiled 1.2, its name.
    QString sourceOf(Record& record, const QString& name) {
        int id = 0;
        record.read("id", id, &Field::integer, 0, std::numeric_limits<int>::max());
        return *layerSources_.insert(
            unusedName(id > 0 ? QString::number(id) : QString("named " + name),
                       [&](const QString& source) { return layerSources_.contains(source); }));
    }

    void readContents(Record& record, MapLayer& layer) {
        if (layer.kind == MapLayer::Kind::Tiles) {
            readTileLayer(record, layer);
        } else if (layer.kind == MapLayer::Kind::Objects) {
            layer.topDown = textOf(record, "draworder") != u"index";
            const auto objects = record.find("objects");
            for (const Field& item : objects ? objects->items() : std::vector<Field>()) {
                layer.objects.push_back(readObject(item, gids_, sources_));
            }
        } else {
            layer.image = sources_.imageOf(record);
            layer.repeatX = flagOf(record, "repeatx");
            layer.repeatY = flagOf(record, "repeaty");
            // Before Tiled 0.15, "x" and "y" were the offset.
            if (!record.find("offsetx") && !record.find("offsety")) {
                layer.offset += pointOf(record, "x", "y");
            }
        }
    }

    void readTileLayer(Record& record, MapLayer& layer) {
        const Encoding dataEncoding = encodingOf(record);
        if (const auto chunks = record.find("chunks")) {
            for (const Field& item : chunks->items()) {
                Record chunk(item);
                readBlock(chunk, dataEncoding, layer);
            }
        } else if (record.find("data") || (!map_.infinite && record.find("encoding"))) {
            readBlock(record, dataEncoding, layer);
        }
    }

    /// Reads the tiles of a whole layer, or of one chunk.
    void readBlock(Record& record, Encoding dataEncoding, MapLayer& layer) {
        Cell corner;
        QSize size = map_.size;
        record.read("x", corner.column, &Field::integer, -2 * maxCell, 2 * maxCell);
        record.read("y", corner.row, &Field::integer, -2 * maxCell, 2 * maxCell);
        record.read("width", size.rwidth(), &Field::integer, 0, maxCell);
        record.read("height", size.rheight(), &Field::integer, 0, maxCell);
        const qsizetype count = qsizetype{size.width()} * size.height();
        cells_ += count;
        if (count > maxLayerCells || cells_ > maxMapCells) {
            record.field().fail(QObject::tr("too large: a layer may have %1 cells, and a map %2")
                                    .arg(maxLayerCells)
                                    .arg(maxMapCells));
        }
        const Field data = record["data"];
        const std::vector<quint32> gids = readGids(data, dataEncoding, count);
        tiles_ += count - std::ranges::count(gids, 0U);
        if (tiles_ > maxTiles) {
            data.fail(QObject::tr("too large: a map may have %1 tiles").arg(maxTiles));
        }
        for (int index = 0; index < count; ++index) {
            if (gids[index] == 0) {
                continue;
            }
            const Cell cell = corner + Cell{index / size.width(), index % size.width()};
            if (!cell.withinLimits()) {
                data.fail(QObject::tr("no column or row may be past %1").arg(maxCell));
            }
            if (const auto tile = tileOf(gids[index], gids_, data, cell)) {
                layer.tiles.push_back({cell, *tile});
            }
        }
    }

    Sources& sources_;
    Map map_;
    FirstGids gids_;
    /// The names of the groups around the layer that is being read.
    Json::Array groups_;
    QSet<QString> layerSources_;
    qsizetype cells_ = 0;
    qsizetype tiles_ = 0;
};

} // namespace

Map readMap(const Field& root, Sources& sources) {
    return MapReader(sources).read(root);
}

} // namespace upstage::tiled
