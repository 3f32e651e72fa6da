#include "formats/level_format.hpp"
#include "formats/property_format.hpp"

#include "formats/kind_format.hpp"
#include "model/limits.hpp"
#include "model/object_transform.hpp"

#include <QHash>
#include <QSet>

namespace upstage {
namespace {

using sortcore::maxCoordinate;

AcceptedFinding readAccepted(const Field& field) {
    Record record(field);
    return {record["kind"].choice<GlitchKind>(glitchWords), record["actor"].name(),
            record["objects"].names(), record["pixels"].integer(0, std::numeric_limits<int>::max()),
            record.unknown()};
}

std::vector<Pin> readPins(Record& record) {
    std::vector<Pin> read;
    if (const auto pins = record.find("pins")) {
        for (const Field& item : pins->items()) {
            Record pin(item);
            read.push_back({pin["behind"].name(), pin["front"].name(), pin.unknown()});
        }
    }
    return read;
}

void readLayerScrolling(Record& record, LayerSettings& layer) {
    record.readLaterKey("parallax", [&](const Field& value) {
        layer.parallax = value.exactPoint(static_cast<int>(sortcore::maxParallax));
    });
    record.readLaterKey("repeat", [&](const Field& value) {
        const QPoint repeat = value.point(maxCoordinate);
        if (repeat.x() < 0 || repeat.y() < 0) {
            value.fail(QObject::tr("a distance cannot be negative"));
        }
        layer.repeat = repeat;
    });
}

void readArrangement(Record& record, Object& object) {
    ObjectTransform transform;
    record.readLaterKey("rotation",
                        [&](const Field& value) { transform.rotation = value.integer(-360, 360); });
    record.readLaterKey("scalePercent", [&](const Field& value) {
        const QPoint scale = value.point(maxScale);
        if (std::min(scale.x(), scale.y()) < minScale) {
            value.fail(QObject::tr("a scale is from %1 to %2 percent").arg(minScale).arg(maxScale));
        }
        transform.scale = {scale.x(), scale.y()};
    });
    if (transform != ObjectTransform()) {
        object.prop = withTransform(object.prop, transform);
    }
    record.readLaterKey("group", [&](const Field& value) { object.group = value.name(); });
    record.readLaterKey("prefab", [&](const Field& value) {
        Record link(value);
        const QString name = link["name"].name();
        if (object.group.isEmpty()) {
            value.fail(QObject::tr("the copy of a prefab needs a group"));
        }
        object.member = link["member"].name();
        object.prefab = name;
    });
}

class LevelReader {
public:
    Level read(const Field& root) {
        Record record(root);
        record.expectFormat(levelFormat, levelVersion);
        Level level;
        LevelSettings& settings = level.settings;
        record.read("bounds", settings.bounds, &Field::rect, 2 * maxCoordinate);
        record.read("view", settings.view, &Field::choice<View>, Words(viewWords));
        if (const auto grid = record.find("grid")) {
            settings.grid = readGrid(*grid);
        }
        settings.properties = readCustomProperties(record);
        if (const auto walk = record.find("walk")) {
            settings.walk = readWalk(*walk);
        }
        if (const auto sets = record.find("propSets")) {
            for (const Field& entry : sets->entries()) {
                if (entry.key().isEmpty() || entry.key().contains(u'/')) {
                    entry.fail(QObject::tr("the key of a prop set cannot be empty or contain “/”"));
                }
                // Two copies could be edited apart, and each save would undo one of them.
                if (const auto duplicate =
                        std::ranges::find(level.propSets, entry.path(), &PropSet::path);
                    duplicate != level.propSets.end()) {
                    entry.fail(QObject::tr("is the same file as “%1”").arg(duplicate->key));
                }
                level.propSets.push_back({entry.key(), entry.path()});
            }
        }
        const Field layers = record["layers"];
        for (const Field& layer : layers.items()) {
            if (level.layers.size() == maxLayers) {
                layer.fail(QObject::tr("a level has at most %1 layers").arg(maxLayers));
            }
            level.layers.push_back(readLayer(layer));
        }
        level.pins = readPins(record);
        if (const auto tileProps = record.find("tileProps")) {
            for (const Field& item : tileProps->items()) {
                settings.tileProps.push_back(readTileProp(item));
            }
        }
        if (const auto accepted = record.find("accepted")) {
            for (const Field& item : accepted->items()) {
                settings.accepted.push_back(readAccepted(item));
            }
        }
        readGameSettings(record, settings.resolution, settings.kinds);
        record.readLaterKey("parallaxOrigin", [&](const Field& value) {
            settings.parallaxOrigin = value.point(2 * maxCoordinate);
        });
        record.readLaterKey("cutting",
                            [&](const Field& value) { settings.cutting = value.boolean(); });
        record.readLaterKey("prefabs",
                            [&](const Field& value) { settings.prefabs = readPrefabs(value); });
        settings.unknown = record.unknown();
        return level;
    }

    TileProp readTileProp(const Field& field) {
        Record record(field);
        TileProp made{propOf(record["prop"])};
        const Field tiles = record["tiles"];
        for (const Field& run : tiles.items()) {
            Layer one;
            readRun(run, one);
            for (const auto& [cell, tile] : one.tiles) {
                made.tiles.push_back({cell, tile});
            }
        }
        if (made.tiles.empty()) {
            tiles.fail(QObject::tr("expected at least one tile"));
        }
        record.read("partial", made.partial, &Field::boolean);
        record.read("automatic", made.automatic, &Field::boolean);
        record.read("split", made.split, &Field::boolean);
        made.unknown = record.unknown();
        return made;
    }

private:
    static std::vector<Prefab> readPrefabs(const Field& list) {
        std::vector<Prefab> prefabs;
        for (const Field& item : list.items()) {
            Record record(item);
            Prefab prefab{record["name"].name()};
            if (indexByName(prefabs, prefab.name)) {
                item.fail(QObject::tr("another prefab has the same name"));
            }
            // Each prefab has ids of its own.
            LevelReader reader;
            const Field objects = record["objects"];
            for (const Field& object : objects.items()) {
                prefab.objects.push_back(reader.readObject(object));
            }
            prefab.pins = readPins(record);
            prefab.unknown = record.unknown();
            prefabs.push_back(std::move(prefab));
        }
        return prefabs;
    }

    Layer readLayer(const Field& field) {
        Record record(field);
        Layer layer;
        LayerSettings& settings = layer.settings;
        record.read("name", settings.name, &Field::text);
        record.read("sort", settings.sort, &Field::choice<SortMode>, Words(sortWords));
        record.read("visible", settings.visible, &Field::boolean);
        record.read("locked", settings.locked, &Field::boolean);
        record.read("opacity", settings.opacity, &Field::number, 0.0, 1.0);
        record.read("tint", settings.tint, &Field::colour);
        record.read("source", settings.source, &Field::text);
        readLayerScrolling(record, settings);
        settings.properties = readCustomProperties(record);
        if (const auto markers = record.find("markers")) {
            for (const Field& item : markers->items()) {
                settings.markers.push_back(readMarker(item));
            }
        }
        if (const auto tiles = record.find("tiles"); tiles || record.find("grid")) {
            settings.grid = readGrid(record["grid"]);
            record.read("offset", settings.offset, &Field::vector, maxCoordinate / 2);
            for (const Field& run : tiles ? tiles->items() : std::vector<Field>()) {
                readRun(run, layer);
            }
        }
        if (const auto objects = record.find("objects")) {
            const std::vector<Field> items = objects->items();
            if (lineOfId_.size() + std::ssize(items) > maxObjects) {
                objects->fail(QObject::tr("a level has at most %1 objects").arg(maxObjects));
            }
            layer.objects.reserve(items.size());
            for (const Field& item : items) {
                layer.objects.push_back(readObject(item));
            }
        }
        settings.unknown = record.unknown();
        return layer;
    }

    /// Reads [column, row, tile, tile, ...].
    void readRun(const Field& field, Layer& layer) {
        const std::vector<Field> items = field.items();
        if (items.size() < 3) {
            field.fail(QObject::tr("expected [column, row, tile, ...]"));
        }
        tiles_ += std::ssize(items) - 2;
        if (tiles_ > maxTiles) {
            field.fail(QObject::tr("a level has at most %1 tiles").arg(maxTiles));
        }
        Cell cell{items[1].integer(-maxCell, maxCell), items[0].integer(-maxCell, maxCell)};
        for (std::size_t i = 2; i < items.size(); ++i, ++cell.column) {
            if (!cell.withinLimits() || !layer.tiles.emplace(cell, readTile(items[i])).second) {
                items[i].fail(QObject::tr("column %1 of row %2 is filled twice, or is past %3")
                                  .arg(cell.column)
                                  .arg(cell.row)
                                  .arg(maxCell));
            }
        }
    }

    Tile readTile(const Field& field) {
        if (field.json().as<Json::Members>() == nullptr) {
            return {propOf(field)};
        }
        Record record(field);
        Tile tile{propOf(record["prop"])};
        record.read("flipX", tile.flipX, &Field::boolean);
        tile.unknown = record.unknown();
        return tile;
    }

    Object readObject(const Field& field) {
        Record record(field);
        const Field id = record["id"];
        Object object{id.name(), propOf(record["prop"]), record["at"].vector(maxCoordinate)};
        if (const int first = std::exchange(lineOfId_[object.id], id.json().line()); first != 0) {
            id.fail(QObject::tr("the id “%1” is already used on line %2")
                        .arg(object.id, QString::number(first)));
        }
        record.read("flipX", object.flipX, &Field::boolean);
        record.read("animation", object.animation, &Field::text);
        if (const auto held = record.find("heldBy")) {
            Record hold(*held);
            object.heldBy = {hold["object"].name(), hold["socket"].name(), hold.unknown()};
        }
        readArrangement(record, object);
        object.properties = readCustomProperties(record);
        object.unknown = record.unknown();
        return object;
    }

    /// All uses of a prop share one copy of its reference.
    QString propOf(const Field& field) { return *props_.insert(field.name()); }

    QHash<QString, int> lineOfId_;
    QSet<QString> props_;
    qsizetype tiles_ = 0;
};

} // namespace

Marker readMarker(const Field& field) {
    Record record(field);
    Marker marker{record["id"].name(), record["shape"].choice<Marker::Shape>(markerWords)};
    const Field points = record["points"];
    for (const Field& point : points.items()) {
        marker.points << point.exactPoint(2 * maxCoordinate);
    }
    const bool framed =
        marker.shape == Marker::Shape::Rectangle || marker.shape == Marker::Shape::Ellipse;
    if (framed ? marker.points.size() != 4 : marker.points.isEmpty()) {
        points.fail(framed ? QObject::tr("expected four corners")
                           : QObject::tr("expected at least one point"));
    }
    marker.properties = readCustomProperties(record);
    marker.unknown = record.unknown();
    return marker;
}

TileGrid readGrid(const Field& field) {
    Record record(field);
    TileGrid grid{.kind = record["kind"].choice<TileGrid::Kind>(gridWords)};
    const Field size = record["size"];
    grid.size = {size.point(maxCellSize).x(), size.point(maxCellSize).y()};
    if (grid.size.isEmpty()) {
        size.fail(QObject::tr("a cell must be at least 1 pixel each way"));
    }
    record.read("staggerColumns", grid.staggerColumns, &Field::boolean);
    record.read("staggerEven", grid.staggerEven, &Field::boolean);
    record.read("side", grid.side, &Field::integer, 0, maxCellSize);
    record.read("order", grid.order, &Field::choice<TileGrid::Order>, Words(tileOrderWords));
    // Before there were oblique grids, other kinds kept this key as an unknown one.
    if (grid.kind == TileGrid::Kind::Oblique) {
        record.read("skew", grid.skew, &Field::point, maxSkew);
        if (!grid.isUpright()) {
            record["skew"].fail(QObject::tr("the two slants flatten the cells"));
        }
    }
    grid.unknown = record.unknown();
    return grid;
}

WalkSettings readWalk(const Field& field) {
    Record record(field);
    WalkSettings walk;
    record.read("step", walk.step, &Field::integer, 0, maxJump);
    record.read("jump", walk.jump, &Field::integer, 0, maxJump);
    record.read("area", walk.area, &Field::rect, 2 * maxCoordinate);
    walk.unknown = record.unknown();
    return walk;
}

TileProp readTileProp(const Field& field) {
    return LevelReader().readTileProp(field);
}

Level readLevel(const Field& root) {
    return LevelReader().read(root);
}

} // namespace upstage
