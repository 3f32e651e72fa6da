#include "formats/art_format.hpp"
#include "formats/property_format.hpp"
#include "formats/props_format.hpp"
#include "formats/record_writer.hpp"
#include "formats/shape_format.hpp"

namespace upstage {
namespace {

void addPart(RecordWriter& record, const PropPart& part, const QDir& folder) {
    addStillArt(record, part.art, folder);
    record.addUnlessDefault("keep", part.keep)
        .addUnlessDefault("omit", part.omit)
        .addUnlessDefault("reference", part.reference);
    if (part.shape) {
        record.add("shape", writeShape(*part.shape, folder));
    }
}

void addOrder(RecordWriter& record, const StatedOrder& order) {
    record.addUnlessDefault("order", order.plain).addUnlessDefault("flippedOrder", order.flipped);
}

Json writeFrame(const Prop& prop, const AnimationFrame& frame, const QDir& folder) {
    RecordWriter record;
    record.add("duration", frame.milliseconds);
    if (frame.art) {
        addFrameArt(record, *frame.art, prop.parts.front().art, folder);
    }
    Json::Members parts;
    for (const PropPart& part : prop.parts) {
        if (const auto art = frame.partArt.find(part.name); art != frame.partArt.end()) {
            RecordWriter own;
            addFrameArt(own, art->second, part.art, folder);
            parts.push_back({part.name, own.finish(art->second.unknown)});
        }
    }
    Json::Members sockets;
    for (const auto& [name, at] : frame.sockets) {
        sockets.push_back({name, toJson(at)});
    }
    addOrder(record.addUnlessDefault("parts", parts).addUnlessDefault("sockets", sockets),
             frame.order);
    return record.finish(frame.unknown);
}

Json writeAnimations(const Prop& prop, const QDir& folder) {
    Json::Members animations;
    for (const Animation& animation : prop.animations) {
        Json frames = arrayOf(animation.frames,
                              [&](const auto& frame) { return writeFrame(prop, frame, folder); });
        RecordWriter record;
        record.addUnlessDefault("once", animation.once);
        Json::Members partShapes;
        for (const PropPart& part : prop.parts) {
            const auto shape = animation.shapes.find(part.name);
            if (shape != animation.shapes.end() && &part == &prop.parts.front()) {
                record.add("shape", writeShape(shape->second, folder));
            } else if (shape != animation.shapes.end()) {
                partShapes.push_back({part.name, writeShape(shape->second, folder)});
            }
        }
        record.addUnlessDefault("partShapes", partShapes)
            .add("frames", Json::lines(std::move(frames)));
        animations.push_back({animation.name, record.finish(animation.unknown)});
    }
    return Json::lines(std::move(animations));
}

Json writeSocket(const PropSocket& socket) {
    RecordWriter record;
    record.add("name", socket.name).add("at", socket.at).addUnlessDefault("part", socket.part);
    if (!socket.takes.isEmpty()) {
        record.add("takes",
                   RecordWriter().add("socket", socket.from).add("part", socket.takes).finish());
    }
    return record.finish(socket.unknown);
}

Json writeProp(const Prop& prop, const QDir& folder) {
    RecordWriter record;
    if (prop.parts.front().name.isEmpty()) {
        addPart(record, prop.parts.front(), folder);
    } else {
        record.add("parts", Json::lines(arrayOf(prop.parts, [&](const PropPart& part) {
                       RecordWriter own;
                       own.add("name", part.name).addUnlessDefault("follows", part.follows);
                       addPart(own, part, folder);
                       return own.finish(part.unknown);
                   })));
    }
    if (!prop.sockets.empty()) {
        record.add("sockets", arrayOf(prop.sockets, writeSocket));
    }
    addOrder(record, prop.order);
    if (prop.role != Role::Scenery) {
        record.add("role", wordFor(prop.role, sortcore::roleWords));
    }
    Json::Members terrains;
    for (const auto& [name, sides] : prop.terrains) {
        terrains.push_back({name, toJson(QStringList(sides.begin(), sides.end()))});
    }
    record.addUnlessDefault("solid", prop.solid, true)
        .addUnlessDefault("weight", prop.weight, 1.0)
        .addUnlessDefault("terrains", terrains)
        .addIfAny("confidence", prop.confidence)
        .addUnlessDefault("importedAs", prop.importedAs)
        .addUnlessDefault("properties", storedProperties(prop.properties, folder))
        .addUnlessDefault("animation", prop.defaultAnimation);
    if (!prop.animations.empty()) {
        record.add("animations", writeAnimations(prop, folder));
    }
    return record.finish(prop.unknown);
}

} // namespace

Json writePropSet(const PropSet& set, const QDir& folder) {
    Json::Members props;
    for (const Prop& prop : set.props) {
        props.push_back({prop.name, writeProp(prop, folder)});
    }
    return Json::lines(RecordWriter()
                           .add("format", propsFormat)
                           .add("version", propsVersion)
                           .addUnlessDefault("shared", set.shared)
                           .add("props", Json::lines(std::move(props)))
                           .finish(set.unknown));
}

} // namespace upstage
