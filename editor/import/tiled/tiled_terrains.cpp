#include "import/tiled/tiled_terrains.hpp"

#include "import/record_list.hpp"
#include "import/tiled/tiled_values.hpp"
#include "model/names.hpp"

#include <limits>

namespace upstage::tiled {
namespace {

constexpr int anyTileId = std::numeric_limits<int>::max();

/// Appends the record's name, or makes one if it is empty or taken.
void addTerrainName(Record& record, const QString& usual, QStringList& names) {
    const QString stated = textOf(record, "name").trimmed();
    names << unusedName(
        stated.isEmpty() ? usual : stated,
        [&](const QString& name) { return names.contains(name); }, u' ');
}

/// JSON has a list of numbers, and XML a text with commas, in which an empty item means -1. Each
/// number is an index into `names`, which count from `first`.
QStringList terrainsIn(const Field& field, const QStringList& names, int first, qsizetype count) {
    QList<int> numbers;
    if (const auto* text = field.json().as<QString>()) {
        for (const QString& item : text->split(u',')) {
            bool valid = true;
            const int number = item.trimmed().isEmpty() ? -1 : item.toInt(&valid);
            numbers << (valid ? number : anyTileId);
        }
    } else {
        for (const Field& item : field.items()) {
            numbers << item.integer(-1, anyTileId);
        }
    }
    QStringList terrains;
    for (const int number : std::as_const(numbers)) {
        if (number >= names.size() + first) {
            field.fail(QObject::tr("names a terrain that the tileset does not have"));
        }
        terrains << (number < first ? QString() : names[number - first]);
    }
    if (terrains.size() != count) {
        field.fail(QObject::tr("expected %1 terrains").arg(count));
    }
    return terrains;
}

void setSides(Tileset& set, int id, const QString& name, const QStringList& terrains) {
    TerrainSides sides;
    std::ranges::copy(terrains, sides.begin());
    if (hasTerrain(sides) && set.has(id)) {
        set.terrains[id][name] = sides;
    }
}

bool readWangSet(Record& record, const QString& name, Tileset& set) {
    QStringList names;
    // The first key is that of JSON, and the second that of XML.
    for (const char* key : {"colors", "wangcolors"}) {
        forEachRecord(record, key, [&](Record& colour) {
            addTerrainName(colour, QObject::tr("Terrain"), names);
            // Tiled multiplies the chances of a tile's terrains, which changes nothing among tiles
            // that fit alike.
            colour.find("probability");
        });
    }
    if (names.isEmpty()) {
        return !record.find("wangtiles") || record["wangtiles"].items().empty();
    }
    forEachRecord(record, "wangtiles", [&](Record& tile) {
        setSides(set, tile["tileid"].integer(0, anyTileId), name,
                 terrainsIn(tile["wangid"], names, 1, 8));
    });
    return true;
}

/// Before Tiled 1.5, a tile listed its corners: top left, top right, bottom left, bottom right.
void readOldTerrains(Record& tileset, const QString& name, Tileset& set) {
    QStringList names;
    forEachRecord(tileset, "terrains",
                  [&](Record& terrain) { addTerrainName(terrain, QObject::tr("Terrain"), names); });
    const auto tiles = tileset.find("tiles");
    if (!tiles || names.isEmpty()) {
        return;
    }
    const bool byKey = tiles->json().as<Json::Members>() != nullptr;
    for (const Field& item : byKey ? tiles->entries() : tiles->items()) {
        Record tile(item);
        if (const auto field = tile.find("terrain")) {
            const QStringList corners = terrainsIn(*field, names, 0, 4);
            setSides(set, byKey ? item.key().toInt() : tile["id"].integer(0, anyTileId), name,
                     {{}, corners[1], {}, corners[3], {}, corners[2], {}, corners[0]});
        }
    }
}

} // namespace

bool readTerrains(Record& tileset, Tileset& set) {
    QStringList names;
    bool isWhole = true;
    forEachRecord(tileset, "wangsets", [&](Record& wangSet) {
        addTerrainName(wangSet, QObject::tr("Terrains"), names);
        isWhole &= readWangSet(wangSet, names.back(), set);
    });
    addTerrainName(tileset, QObject::tr("Terrains"), names);
    readOldTerrains(tileset, names.back(), set);
    return isWhole;
}

} // namespace upstage::tiled
