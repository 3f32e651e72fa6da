#include "import/tiled/tiled_readers.hpp"
#include "import/tiled/tiled_terrains.hpp"
#include "import/tiled/tiled_values.hpp"

#include <array>

namespace upstage::tiled {
namespace {

using sortcore::maxExtent;

constexpr int highestTileId = 0x0FFF'FFFF;

std::optional<QPointF> alignmentOf(Record& record) {
    constexpr std::array words{"topleft", "top",        "topright", "left",        "center",
                               "right",   "bottomleft", "bottom",   "bottomright", "unspecified"};
    const auto field = record.find("objectalignment");
    const std::div_t place = std::div(field ? field->choice<int>(words) : 9, 3);
    return place.quot == 3 ? std::nullopt
                           : std::optional(QPointF(place.rem / 2.0, place.quot / 2.0));
}

void readSheet(Record& record, Tileset& set) {
    set.tileSize = {record["tilewidth"].integer(1, maxExtent),
                    record["tileheight"].integer(1, maxExtent)};
    record.read("margin", set.margin, &Field::integer, 0, maxExtent);
    record.read("spacing", set.spacing, &Field::integer, 0, maxExtent);
    record.read("tilecount", set.count, &Field::integer, 0, highestTileId);
    // As in Tiled, the image's size overrides the stated columns, and the right and bottom margins
    // may be missing.
    const auto fitting = [&](int length, int tile) {
        return std::max(0, (length - set.margin + set.spacing) / (tile + set.spacing));
    };
    if (set.sheet->size.isEmpty()) {
        record.read("columns", set.columns, &Field::integer, 0, maxExtent);
        set.count = set.count == 0 ? std::nullopt : set.count;
    } else {
        set.columns = fitting(set.sheet->size.width(), set.tileSize.width());
        const qint64 rows = fitting(set.sheet->size.height(), set.tileSize.height());
        set.count = static_cast<int>(
            std::clamp<qint64>(set.columns * rows, set.count.value_or(0), highestTileId));
    }
    set.columns = std::max(set.columns, 1);
}

void readOwnImage(Record& record, const Tileset& set, TileDetails& tile) {
    if (tile.image.size.isEmpty()) {
        tile.image.size = set.tileSize;
    }
    QPoint corner;
    QSize size = tile.image.size;
    record.read("x", corner.rx(), &Field::integer, 0, maxExtent);
    record.read("y", corner.ry(), &Field::integer, 0, maxExtent);
    record.read("width", size.rwidth(), &Field::integer, 0, maxExtent);
    record.read("height", size.rheight(), &Field::integer, 0, maxExtent);
    if (!size.isEmpty() && (!corner.isNull() || size != tile.image.size)) {
        tile.region = QRect(corner, size);
    }
}

void readTile(Record& record, int id, Tileset& set, Sources& sources) {
    TileDetails tile{.properties = sources.classes().allProperties(record, classOf(record))};
    if (!set.sheet) {
        const std::optional<Image> image = sources.imageOf(record);
        if (!image) {
            sources.note(QObject::tr("Tiles of “%1” with no image were left out.").arg(set.name));
            return;
        }
        tile.image = *image;
        readOwnImage(record, set, tile);
    }
    if (const auto group = record.find("objectgroup")) {
        Record shapes(*group);
        const QPointF offset = pointOf(shapes, "offsetx", "offsety");
        const auto objects = shapes.find("objects");
        for (const Field& item : objects ? objects->items() : std::vector<Field>()) {
            tile.collision.emplace_back(readObject(item, {}, sources)).position += offset;
        }
    }
    record.read("probability", tile.probability, &Field::number, 0.0, maxWeight);
    set.tiles[id] = std::move(tile);
}

void readFrames(Record& record, int id, Tileset& set) {
    const auto frames = record.find("animation");
    if (!frames || !set.has(id)) {
        return;
    }
    for (const Field& item : frames->items()) {
        Record frame(item);
        TileFrame read{frame["tileid"].integer(0, highestTileId)};
        if (!set.has(read.tile)) {
            item.fail(QObject::tr("the frame is beyond the tileset “%1”, which has no tile %2")
                          .arg(set.name, QString::number(read.tile)));
        }
        frame.read("duration", read.milliseconds, &Field::integer, 0,
                   std::numeric_limits<int>::max());
        set.tiles[id].frames.push_back(read);
    }
}

int idInKey(const Field& entry) {
    bool valid = false;
    const int id = entry.key().toInt(&valid);
    if (!valid || id < 0 || id > highestTileId) {
        entry.fail(QObject::tr("the key is not the id of a tile"));
    }
    return id;
}

/// Before Tiled 1.2, JSON stored tiles by their id, and their properties separately.
void readTiles(Record& record, Tileset& set, Sources& sources) {
    if (const auto tiles = record.find("tiles")) {
        const bool byKey = tiles->json().as<Json::Members>() != nullptr;
        const std::vector<Field> items = byKey ? tiles->entries() : tiles->items();
        const auto idOf = [&](Record& tile) {
            return byKey ? idInKey(tile.field()) : tile["id"].integer(0, highestTileId);
        };
        for (const Field& item : items) {
            Record tile(item);
            readTile(tile, idOf(tile), set, sources);
        }
        // A frame may name a tile that is listed later.
        for (const Field& item : items) {
            Record tile(item);
            readFrames(tile, idOf(tile), set);
        }
    }
    const auto apart = record.find("tileproperties");
    const auto types = record.find("tilepropertytypes");
    for (const Field& entry : apart ? apart->entries() : std::vector<Field>()) {
        if (set.has(idInKey(entry))) {
            Json::Members& properties = set.tiles[idInKey(entry)].properties;
            const Json::Members builtIn = std::exchange(
                properties,
                customPropertiesOf(
                    readPropertyValues(entry,
                                       types ? findMember(types->members(), entry.key()) : nullptr),
                    entry.folder()));
            for (const Json::Member& member : builtIn) {
                const auto* text = member.value.as<QString>();
                addBuiltIn(properties, member.key, text == nullptr ? QString() : *text);
            }
        }
    }
}

} // namespace

Tileset readTileset(const Field& field, const QString& defaultName, Sources& sources) {
    Record record(field);
    Tileset set{.name = textOf(record, "name").trimmed(), .sheet = sources.imageOf(record)};
    set.name = set.name.isEmpty() ? defaultName : set.name;
    if (set.sheet) {
        readSheet(record, set);
    } else {
        record.read("tilewidth", set.tileSize.rwidth(), &Field::integer, 0, maxExtent);
        record.read("tileheight", set.tileSize.rheight(), &Field::integer, 0, maxExtent);
        set.tileSize = set.tileSize.expandedTo({1, 1});
    }
    if (const auto found = record.find("tileoffset")) {
        Record offset(*found);
        offset.read("x", set.offset.rx(), &Field::integer, -maxExtent, maxExtent);
        offset.read("y", set.offset.ry(), &Field::integer, -maxExtent, maxExtent);
    }
    if (const auto found = record.find("grid")) {
        if (Record grid(*found); textOf(grid, "orientation") == u"isometric") {
            set.isometricCell =
                QSize(grid["width"].integer(1, maxExtent), grid["height"].integer(1, maxExtent));
        }
    }
    set.alignment = alignmentOf(record);
    set.fillsCell = textOf(record, "tilerendersize") == u"grid";
    set.keepsAspect = textOf(record, "fillmode") == u"preserve-aspect-fit";
    set.properties =
        sources.classes().allProperties(record, textOf(record, "class"), "tilesetClass");
    readTiles(record, set, sources);
    if (!readTerrains(record, set)) {
        sources.note(QObject::tr("Some Wang sets of “%1” are in the form of Tiled 1.4 or older, "
                                 "and were left out. Save the tileset in a newer Tiled.")
                         .arg(set.name));
    }
    return set;
}

} // namespace upstage::tiled
