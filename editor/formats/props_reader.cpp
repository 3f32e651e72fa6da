#include "formats/art_format.hpp"
#include "formats/property_format.hpp"
#include "formats/props_format.hpp"
#include "formats/shape_format.hpp"
#include "model/piece_edits.hpp"

#include <sortcore/look.hpp>

namespace upstage {
namespace {

using sortcore::maxExtent;

QList<QPolygon> readPolygons(Record& record, const char* key) {
    QList<QPolygon> polygons;
    if (const auto list = record.find(key)) {
        for (const Field& item : list->items()) {
            polygons << item.polygon(maxExtent);
        }
    }
    return polygons;
}

PropPart readPart(Record& record) {
    PropPart part{.art = readStillArt(record)};
    if (const auto shape = record.find("shape")) {
        part.shape = readShape(*shape);
    }
    record.read("reference", part.reference, &Field::vector, maxExtent);
    part.keep = readPolygons(record, "keep");
    part.omit = readPolygons(record, "omit");
    return part;
}

std::map<QString, TerrainSides> readTerrains(const Field& field) {
    std::map<QString, TerrainSides> terrains;
    for (const Field& entry : field.entries()) {
        const std::vector<Field> names = entry.items();
        TerrainSides& sides = terrains[entry.key()];
        if (names.size() != sides.size() || entry.key().isEmpty()) {
            entry.fail(QObject::tr(
                "expected a terrain set's name with 8 terrains, clockwise from the top edge"));
        }
        std::ranges::transform(names, sides.begin(), &Field::text);
    }
    return terrains;
}

class PropReader {
public:
    Prop read(const Field& field) {
        Record record(field);
        prop_.name = field.key();
        if (const auto parts = record.find("parts")) {
            readParts(*parts);
        } else {
            prop_.parts.push_back(readPart(record));
            pieces_ << pieceName(prop_.parts.front());
        }
        if (const auto sockets = record.find("sockets")) {
            readSockets(*sockets);
        }
        prop_.order = readOrder(record);
        if (const auto animations = record.find("animations")) {
            for (const Field& animation : animations->entries()) {
                prop_.animations.push_back(readAnimation(animation));
            }
        }
        if (const auto name = record.find("animation")) {
            prop_.defaultAnimation =
                prop_.animations[indexOrFail(prop_.animations, *name, name->name())].name;
        }
        prop_.properties = readCustomProperties(record);
        record.readLaterKey("confidence",
                            [&](const Field& value) { prop_.confidence = value.integer(0, 100); });
        record.readLaterKey("importedAs",
                            [&](const Field& value) { prop_.importedAs = value.name(); });
        record.readLaterKey("role", [&](const Field& value) {
            prop_.role = value.choice<Role>(sortcore::roleWords);
        });
        record.readLaterKey("solid", [&](const Field& value) { prop_.solid = value.boolean(); });
        record.readLaterKey("weight",
                            [&](const Field& value) { prop_.weight = value.number(0, maxWeight); });
        record.readLaterKey("terrains",
                            [&](const Field& value) { prop_.terrains = readTerrains(value); });
        prop_.unknown = record.unknown();
        return std::move(prop_);
    }

private:
    template <typename Items>
    static std::size_t indexOrFail(const Items& items, const Field& where, const QString& name) {
        const auto index = indexByName(items, name);
        if (!index) {
            where.fail(QObject::tr("the prop has no “%1” of this kind").arg(name));
        }
        return *index;
    }

    QString newPiece(const Field& field) {
        if (pieces_.contains(field.name())) {
            field.fail(QObject::tr("the prop already has a part or socket “%1”").arg(field.name()));
        }
        return pieces_.emplace_back(field.name());
    }

    void readParts(const Field& list) {
        const std::vector<Field> items = list.items();
        if (items.empty() || items.size() > sortcore::maxParts) {
            list.fail(QObject::tr("a prop has from 1 to %1 parts").arg(sortcore::maxParts));
        }
        for (const Field& item : items) {
            Record record(item);
            PropPart& part = prop_.parts.emplace_back(readPart(record));
            part.name = newPiece(record["name"]);
            record.read("follows", part.follows, &Field::name);
            part.unknown = record.unknown();
        }
        for (std::size_t i = 0; i < items.size(); ++i) {
            const QString& leader = prop_.parts[i].follows;
            if (!leader.isEmpty() &&
                !prop_.parts[indexOrFail(prop_.parts, items[i], leader)].follows.isEmpty()) {
                items[i].fail(QObject::tr("a part can only follow a part that follows none"));
            }
        }
    }

    void readSockets(const Field& list) {
        for (const Field& item : list.items()) {
            if (prop_.sockets.size() == sortcore::maxParts) {
                item.fail(QObject::tr("a prop has at most %1 sockets").arg(sortcore::maxParts));
            }
            Record record(item);
            PropSocket socket{newPiece(record["name"]), record["at"].vector(maxExtent)};
            if (const auto part = record.find("part")) {
                socket.part = prop_.parts[indexOrFail(prop_.parts, *part, part->name())].name;
            }
            record.readLaterKey("takes", [&](const Field& value) {
                Record takes(value);
                const QString from = takes["socket"].name();
                socket.takes = takes["part"].name();
                socket.from = from;
            });
            socket.unknown = record.unknown();
            prop_.sockets.push_back(std::move(socket));
        }
        for (std::size_t index = 0; index < prop_.sockets.size(); ++index) {
            if (const QString error = takingError(prop_, prop_.sockets[index]); !error.isEmpty()) {
                list.items()[index].fail(error);
            }
        }
    }

    StatedOrder readOrder(Record& record) const {
        const auto read = [&](const char* key) {
            const auto field = record.find(key);
            QStringList names = field ? field->names() : QStringList();
            if (field && !std::ranges::is_permutation(names, pieces_)) {
                field->fail(
                    QObject::tr("must list each of these once: %1").arg(pieces_.join(u", ")));
            }
            return names;
        };
        return {read("order"), read("flippedOrder")};
    }

    Animation readAnimation(const Field& field) const {
        Record record(field);
        Animation animation{field.key()};
        const Field frames = record["frames"];
        for (const Field& frame : frames.items()) {
            animation.frames.push_back(readFrame(frame));
        }
        if (animation.frames.empty() || animation.name.isEmpty()) {
            field.fail(QObject::tr("an animation needs a name and at least one frame"));
        }
        record.readLaterKey("once", [&](const Field& value) { animation.once = value.boolean(); });
        record.readLaterKey("partShapes", [&](const Field& value) {
            std::map<QString, ShapeSpec> shapes;
            for (const Field& entry : value.entries()) {
                indexOrFail(prop_.parts, entry, entry.key());
                shapes[entry.key()] = readShape(entry);
            }
            animation.shapes = std::move(shapes);
        });
        record.readLaterKey("shape", [&](const Field& value) {
            animation.shapes.insert_or_assign(prop_.parts.front().name, readShape(value));
        });
        animation.unknown = record.unknown();
        return animation;
    }

    AnimationFrame readFrame(const Field& field) const {
        Record record(field);
        AnimationFrame frame;
        record.read("duration", frame.milliseconds, &Field::integer, 1, longestFrameTime);
        frame.art = readFrameArt(record, prop_.parts.front().art);
        if (const auto parts = record.find("parts")) {
            for (const Field& entry : parts->entries()) {
                Record own(entry);
                const Art& still = prop_.parts[indexOrFail(prop_.parts, entry, entry.key())].art;
                Art& art = frame.partArt[entry.key()] = readFrameArt(own, still).value_or(still);
                art.unknown = own.unknown();
            }
        }
        if (const auto sockets = record.find("sockets")) {
            for (const Field& entry : sockets->entries()) {
                indexOrFail(prop_.sockets, entry, entry.key());
                frame.sockets[entry.key()] = entry.vector(maxExtent);
            }
        }
        frame.order = readOrder(record);
        frame.unknown = record.unknown();
        return frame;
    }

    Prop prop_;
    QStringList pieces_;
};

} // namespace

PropSet readPropSet(const Field& root) {
    Record record(root);
    record.expectFormat(propsFormat, propsVersion);
    PropSet set;
    const Field props = record["props"];
    for (const Field& entry : props.entries()) {
        set.props.push_back(PropReader().read(entry));
    }
    record.readLaterKey("shared", [&](const Field& value) { set.shared = value.boolean(); });
    set.unknown = record.unknown();
    return set;
}

} // namespace upstage
