#include "import/tiled/tiled_data.hpp"
#include "import/tiled/tiled_readers.hpp"
#include "import/tiled/tiled_values.hpp"
#include "model/properties.hpp"
#include "model/tiled_hints.hpp"

#include <cmath>

namespace upstage::tiled {
namespace {

void readOutline(Record& record, MapObject& object, Sources& sources) {
    const auto polygon = record.find("polygon");
    if (const auto corners = polygon ? polygon : record.find("polyline")) {
        object.shape = polygon ? Marker::Shape::Polygon : Marker::Shape::Polyline;
        object.points.clear();
        for (const Field& item : corners->items()) {
            Record corner(item);
            object.points << pointOf(corner, "x", "y");
        }
    } else if (flagOf(record, "ellipse")) {
        object.shape = Marker::Shape::Ellipse;
    } else if (flagOf(record, "point")) {
        object.shape = Marker::Shape::Point;
    } else if (flagOf(record, "capsule")) {
        sources.note(QObject::tr("Capsules are shown as rectangles."));
        setProperty(object.properties, hints::capsule, Json(true));
    } else if (const auto text = record.find("text")) {
        Json::Members style = text->members();
        const Json* words = findMember(style, u"text");
        object.text = words != nullptr ? plainValue(*words).toString() : QString();
        setProperty(style, "text", {});
        setProperty(object.properties, hints::text, Json(std::move(style)));
    }
}

Json::Members classDefaultsOf(const MapObject& object, const Field& field, Sources& sources) {
    Json::Members defaults = sources.classes().defaultsOf(object.className, field);
    if (object.tile && object.tile->set->tiles.contains(object.tile->id)) {
        for (const Json::Member& own : object.tile->set->tiles.at(object.tile->id).properties) {
            setProperty(defaults, own.key, {});
        }
    }
    return defaults;
}

} // namespace

Json::Members allPropertiesOf(const MapObject& object) {
    Json::Members properties = withDefaults(object.classDefaults, object.properties);
    addBuiltIn(properties, "name", object.name);
    addBuiltIn(properties, "class", object.className);
    addBuiltIn(properties, "text", object.text.value_or(QString()));
    if (!object.visible && !object.tile) {
        setProperty(properties, hints::hidden, Json(true));
    }
    return properties;
}

std::optional<TileUse> tileOf(quint32 gid, const FirstGids& gids, const Field& where,
                              std::optional<Cell> cell) {
    const auto flag = [&](unsigned bit) { return (gid >> bit & 1U) != 0; };
    const auto number = static_cast<int>(gid & 0x0FFF'FFFFU);
    if (number == 0) {
        return std::nullopt;
    }
    QString cause = QObject::tr("is in no tileset");
    if (const auto after = gids.upper_bound(number); after != gids.begin()) {
        const auto [first, set] = *std::prev(after);
        if (set->has(number - first)) {
            return TileUse{set, number - first, flag(31), flag(30), flag(29), flag(28)};
        }
        cause = !set->missingFileError.isEmpty()
                    ? QObject::tr("cannot be drawn: %1").arg(set->missingFileError)
                    : QObject::tr("is beyond the tileset “%1”, which has no tile %2")
                          .arg(set->name, QString::number(number - first));
    }
    const QString place =
        cell ? QObject::tr(" in column %1 of row %2").arg(cell->column).arg(cell->row) : QString();
    where.fail(QObject::tr("the tile id %1%2 %3").arg(QString::number(number), place, cause));
}

MapObject readObject(const Field& field, const FirstGids& gids, Sources& sources) {
    Record record(field);
    MapObject object;
    if (!textOf(record, "template").isEmpty()) {
        object = sources.templateAt(record["template"]);
        object.id = 0;
    }
    record.read("id", object.id, &Field::integer, 0, std::numeric_limits<int>::max());
    object.position = pointOf(record, "x", "y");
    if (const QString name = textOf(record, "name"); !name.isEmpty()) {
        object.name = name;
    }
    if (const QString name = classOf(record); !name.isEmpty()) {
        object.className = name;
    }
    if (const auto gid = record.find("gid")) {
        object.tile = tileOf(readGid(*gid), gids, *gid);
    }
    const double longest = object.tile ? sortcore::maxExtent : maxOffset;
    record.read("width", object.size.rwidth(), &Field::number, -longest, longest);
    record.read("height", object.size.rheight(), &Field::number, -longest, longest);
    record.read("rotation", object.rotation, &Field::number, -maxOffset, maxOffset);
    object.rotation = std::fmod(object.rotation, 360);
    object.visible = flagOf(record, "visible", object.visible);
    if (const auto opacity = record.find("opacity"); opacity && opacity->number(0, 1) < 1) {
        sources.note(QObject::tr("The opacity of single objects was left out."));
    }
    readOutline(record, object, sources);
    object.classDefaults = classDefaultsOf(object, field, sources);
    Json::Members own = sources.classes().statedProperties(record, object.className);
    object.properties =
        object.properties.empty() ? std::move(own) : withDefaults(object.properties, own);
    return object;
}

MapObject readTemplate(const Field& root, Sources& sources) {
    Record record(root);
    FirstGids gids;
    if (const auto tileset = record.find("tileset")) {
        sources.addTileset(*tileset, gids);
    }
    return readObject(record["object"], gids, sources);
}

} // namespace upstage::tiled
