#include "import/ldtk/ldtk_definitions.hpp"

#include "formats/art_files.hpp"
#include "import/record_list.hpp"
#include "model/names.hpp"
#include "model/properties.hpp"

namespace upstage::ldtk {
namespace {

using sortcore::maxExtent;

constexpr std::array fitWords{"Cover",           "FitInside",         "Repeat",   "Stretch",
                              "FullSizeCropped", "FullSizeUncropped", "NineSlice"};

template <typename Kind>
const Kind& definedBy(const std::map<int, Kind>& definitions, const Field& uid,
                      const QString& cause) {
    const auto found = definitions.find(uid.integer(0, maxUid));
    if (found == definitions.end()) {
        uid.fail(cause.arg(uid.integer(0, maxUid)));
    }
    return found->second;
}

void readTileData(Record& record, Tileset& tileset) {
    std::map<int, Json::Array> tags;
    forEachRecord(record, "enumTags", [&](Record& tag) {
        const Field ids = tag["tileIds"];
        for (const Field& id : ids.items()) {
            tags[id.integer(0, maxUid)].emplace_back(tag["enumValueId"].text());
        }
    });
    for (const auto& [id, names] : tags) {
        setProperty(tileset.properties[id], "tags", Json(names));
    }
    forEachRecord(record, "customData", [&](Record& data) {
        setProperty(tileset.properties[data["tileId"].integer(0, maxUid)], "data",
                    Json(data["data"].text()));
    });
}

Tileset readTileset(Record& record) {
    Tileset tileset{record["identifier"].name()};
    const auto image = record.find("relPath");
    tileset.hasImage = image && !record.find("embedAtlas");
    tileset.image = tileset.hasImage ? image->path() : QString();
    tileset.pixels = {record["pxWid"].integer(0, maxExtent), record["pxHei"].integer(0, maxExtent)};
    tileset.tileSize = record["tileGridSize"].integer(1, maxCellSize);
    record.read("spacing", tileset.spacing, &Field::integer, 0, maxExtent);
    record.read("padding", tileset.padding, &Field::integer, 0, maxExtent);
    const auto count = [&](int length) {
        const int pitch = tileset.tileSize + tileset.spacing;
        return std::max(0, (length - 2 * tileset.padding + pitch - 1) / pitch);
    };
    tileset.columns = count(tileset.pixels.width());
    tileset.rows = count(tileset.pixels.height());
    readTileData(record, tileset);
    return tileset;
}

/// Adds a prop for each tile that is not blank, so that the user can also paint with unused tiles.
void addDrawnTiles(const Tileset& tileset, ArtStore& art) {
    const QImage& image = art.image(tileset.image);
    art.countPieces(image.isNull() ? 0 : qint64{tileset.columns} * tileset.rows);
    for (int row = 0; row < tileset.rows && !image.isNull(); ++row) {
        for (int column = 0; column < tileset.columns; ++column) {
            const QRect region = *tileset.artOf({column, row}).region;
            if (image.rect().contains(region) && !opaqueBounds(image, region).isEmpty()) {
                tileset.propOf({column, row}, art);
            }
        }
    }
}

QPointF pivotIn(Record& record, const char* x, const char* y) {
    constexpr double maxPivot = 100;
    QPointF pivot;
    record.read(x, pivot.rx(), &Field::number, -maxPivot, maxPivot);
    record.read(y, pivot.ry(), &Field::number, -maxPivot, maxPivot);
    return pivot;
}

LayerDefinition readLayerDefinition(Record& record) {
    LayerDefinition definition{pivotIn(record, "tilePivotX", "tilePivotY"),
                               pivotIn(record, "parallaxFactorX", "parallaxFactorY")};
    record.read("parallaxScaling", definition.parallaxScales, &Field::boolean);
    std::map<int, QString> groups;
    forEachRecord(record, "intGridValuesGroups", [&](Record& group) {
        group.read("identifier", groups[group["uid"].integer(0, maxUid)], &Field::text);
    });
    forEachRecord(record, "intGridValues", [&](Record& item) {
        int number = static_cast<int>(definition.values.size()) + 1;
        item.read("value", number, &Field::integer, 0, maxUid);
        item.read("identifier", definition.values[number].name, &Field::text);
        item.read("color", definition.values[number].colour, &Field::colour);
        if (const auto group = item.find("groupUid")) {
            definition.values[number].group = groups[group->integer(0, maxUid)];
        }
    });
    return definition;
}

EntityDefinition readEntityDefinition(Record& record) {
    EntityDefinition definition{
        {record["width"].integer(0, maxPixelOffset), record["height"].integer(0, maxPixelOffset)},
        pivotIn(record, "pivotX", "pivotY")};
    const auto mode = record.find("renderMode");
    definition.ellipse = mode && mode->text() == u"Ellipse";
    if (const auto tile = record.find("tileRect")) {
        definition.tile = readTileRect(*tile);
    }
    if (const auto fit = record.find("tileRenderMode")) {
        // The first versions of LDtk called Cover "Crop".
        definition.fit = fit->text() == u"Crop" ? EntityDefinition::Fit::Cover
                                                : fit->choice<EntityDefinition::Fit>(fitWords);
    }
    if (const auto borders = record.find("nineSliceBorders");
        borders && borders->items().size() == 4) {
        const auto side = [&](int index) { return borders->items()[index].integer(0, maxExtent); };
        definition.borders = {side(3), side(0), side(1), side(2)};
    }
    if (const auto opacity = record.find("tileOpacity")) {
        definition.opacity = readPercent(*opacity);
    }
    return definition;
}

} // namespace

QPoint Tileset::tileAt(const Field& source) const {
    const QPoint corner = source.point(maxPixelOffset) - QPoint(padding, padding);
    const int pitch = tileSize + spacing;
    const QPoint tile(corner.x() / pitch, corner.y() / pitch);
    if (tile * pitch != corner || !QRect(0, 0, columns, rows).contains(tile)) {
        source.fail(QObject::tr("no tile starts there in the tileset “%1”, of %2 pixels")
                        .arg(name, sizeName(pixels)));
    }
    return tile;
}

QString Tileset::nameOf(QPoint tile) {
    return QString::number(tile.x()) + u'_' + QString::number(tile.y());
}

Art Tileset::artOf(QPoint tile) const {
    const QRect region(tile * (tileSize + spacing) + QPoint(padding, padding),
                       QSize(tileSize, tileSize));
    return {image, region & QRect({0, 0}, pixels), {tileSize / 2, tileSize / 2}};
}

Json::Members Tileset::propertiesOf(QPoint tile) const {
    const auto own = properties.find(tile.y() * columns + tile.x());
    return own == properties.end() ? Json::Members() : own->second;
}

QString Tileset::propOf(QPoint tile, ArtStore& art) const {
    return art.prop(
        key, nameOf(tile), [&] { return artOf(tile); }, propertiesOf(tile));
}

void Project::readDefinitions(const Field& definitions) {
    Record record(definitions);
    for (const char* key : {"enums", "externalEnums"}) {
        forEachRecord(record, key, [&](Record& item) {
            Json::Array values;
            forEachRecord(item, "values",
                          [&](Record& value) { values.emplace_back(value["id"].text()); });
            setProperty(enums, item["identifier"].name(), Json(std::move(values)));
        });
    }
    QSet<QString> keys{entitySet, valueSet, backgroundSet};
    forEachRecord(record, "tilesets", [&](Record& item) {
        Tileset& made = tilesets[item["uid"].integer(0, maxUid)] = readTileset(item);
        made.key = unusedName(QString(made.name).replace(u'/', u'_'),
                              [&](const QString& key) { return keys.contains(key); });
        keys.insert(made.key);
        if (made.hasImage) {
            made.image = art.imageFor(made.image);
            addDrawnTiles(made, art);
        } else {
            made.image = art.besideProject(made.key + ".png");
        }
    });
    forEachRecord(record, "layers", [&](Record& item) {
        layerDefinitions[item["uid"].integer(0, maxUid)] = readLayerDefinition(item);
    });
    forEachRecord(record, "entities", [&](Record& item) {
        entityDefinitions[item["uid"].integer(0, maxUid)] = readEntityDefinition(item);
    });
}

const Tileset& Project::tileset(const Field& uid) const {
    return definedBy(tilesets, uid, QObject::tr("the project has no tileset %1"));
}

const LayerDefinition& Project::layerDefinition(const Field& uid) const {
    return definedBy(layerDefinitions, uid, QObject::tr("the project has no layer %1"));
}

const EntityDefinition& Project::entityDefinition(const Field& uid) const {
    return definedBy(entityDefinitions, uid, QObject::tr("the project has no entity %1"));
}

std::optional<TileRect> readTileRect(const Field& field) {
    Record record(field);
    // LDtk leaves the rectangle in place when its tileset is deleted.
    if (!record.find("tilesetUid")) {
        return std::nullopt;
    }
    const int tileset = record["tilesetUid"].integer(0, maxUid);
    if (const auto beforeVersion1 = record.find("srcRect")) {
        return TileRect{tileset, beforeVersion1->rect(maxExtent)};
    }
    return TileRect{tileset,
                    {record["x"].integer(0, maxExtent), record["y"].integer(0, maxExtent),
                     record["w"].integer(1, maxExtent), record["h"].integer(1, maxExtent)}};
}

int readPercent(const Field& field) {
    return qRound(field.number(0, 1) * 100);
}

} // namespace upstage::ldtk
