#include "export/records.hpp"

#include "formats/json_text.hpp"
#include "formats/record_writer.hpp"
#include "model/kinds.hpp"
#include "model/properties.hpp"
#include "problems/explanation.hpp"

namespace upstage {
namespace {

/// Calls `emitRun(value, first, count)` for each run of equal values among `count` of them.
template <typename ValueAt, typename EmitRun>
void forEachRun(qint64 count, ValueAt valueAt, EmitRun emitRun) {
    for (qint64 first = 0, end = 0; first < count; first = end) {
        const auto value = valueAt(first);
        for (++end; end < count && valueAt(end) == value;) {
            ++end;
        }
        emitRun(value, first, end - first);
    }
}

Json heightRuns(const sortcore::Shape& shape) {
    const sortcore::Box box = shape.bounds();
    const Vec3 size = box.max - box.min;
    Json::Array runs;
    forEachRun(
        qint64{size.x} * size.z,
        [&](qint64 index) {
            const auto top = shape.topAt(box.min.x + static_cast<int>(index % size.x),
                                         box.max.z - 1 - static_cast<int>(index / size.x));
            return top ? *top - box.min.y : 0;
        },
        [&](int height, qint64, qint64 count) {
            runs.insert(runs.end(), {height, count});
        });
    return runs;
}

Json sliceRecord(const sortcore::Slice& slice, int left) {
    Json::Array runs;
    forEachRun(
        std::ssize(slice.columns), [&](qint64 index) { return slice.columns[index]; },
        [&](const std::optional<sortcore::DepthRange>& column, qint64 first, qint64 count) {
            if (column) {
                runs.insert(runs.end(), {left + first, count, column->nearZ, column->farZ});
            }
        });
    return RecordWriter().add("top", slice.top).add("columns", Json(std::move(runs))).finish();
}

} // namespace

QString playedAnimation(const Document& document, const PropUse& use) {
    const Prop* prop = document.prop(use.prop);
    if (prop == nullptr) {
        return {};
    }
    const QString& name = use.animation.isEmpty() ? prop->defaultAnimation : use.animation;
    return indexByName(prop->animations, name) ? name : QString();
}

Json::Members resolvedProperties(const Document& document, const Object& object) {
    const Prop* prop = document.prop(object.prop);
    Json::Members properties = withKindDefaults(
        prop != nullptr ? withDefaults(prop->properties, object.properties) : object.properties,
        document.level().settings.kinds);
    for (const auto& [name, value] :
         {std::pair("upstage.group", &object.group), std::pair("upstage.prefab", &object.prefab),
          std::pair("upstage.member", &object.member)}) {
        if (!value->isEmpty()) {
            setProperty(properties, name, Json(*value));
        }
    }
    return properties;
}

Json::Members levelPropertiesOf(const LevelSettings& level) {
    return !level.resolution ? level.properties
                             : withDefaults(level.properties,
                                            {{"upstage.viewWidth", level.resolution->width()},
                                             {"upstage.viewHeight", level.resolution->height()}});
}

PropertyText propertyText(const Json& value) {
    constexpr std::array names{"bool", "int", "float", "string", "color", "object", "json"};
    const PropertyType type = typeOf(value);
    const bool isText =
        type == PropertyType::String || type == PropertyType::Color || type == PropertyType::Object;
    return {names[static_cast<std::size_t>(type)],
            isText ? plainValue(value).toString() : inlineJson(value)};
}

QString inlineJson(const Json& value) {
    return QString::fromUtf8(jsonText(value).chopped(1));
}

Json::Members solidRecord(const Appearance& appearance, std::size_t part) {
    const sortcore::Shape& shape = appearance.look.parts()[part].shape;
    const auto [min, max] = shape.bounds();
    RecordWriter record;
    record.add("min", min).add("size", max - min);
    if (max.z > min.z && !appearance.boxes[part]) {
        record.add("heights", heightRuns(shape));
    }
    Json::Array slices;
    for (std::size_t index = 0; index < shape.sliceCount(); ++index) {
        slices.push_back(sliceRecord(shape.slice(index), min.x));
    }
    return *record.add("slices", Json(std::move(slices))).finish().as<Json::Members>();
}

Json alphaRecord(const sortcore::AlphaImage& alpha) {
    Json::Array runs;
    forEachRun(
        std::ssize(alpha.values), [&](qint64 index) { return int{alpha.values[index]}; },
        [&](int value, qint64 /*start*/, qint64 count) {
            runs.insert(runs.end(), {Json(value), Json(count)});
        });
    return RecordWriter()
        .add("bounds", toQRect(alpha.bounds))
        .add("runs", Json(std::move(runs)))
        .finish();
}

Json maskRuns(const sortcore::Mask& mask) {
    const QRect area = toQRect(mask.bounds());
    Json::Array runs;
    forEachRun(
        qint64{area.width()} * area.height(),
        [&](qint64 index) {
            return mask.covers({area.x() + static_cast<int>(index % area.width()),
                                area.y() + static_cast<int>(index / area.width())});
        },
        [&](bool covered, qint64 first, qint64 count) {
            if (covered && first == 0) {
                runs.emplace_back(0);
            }
            runs.emplace_back(count);
        });
    return runs;
}

Json::Array pinRecords(const LevelScene& scene) {
    Json::Array pins;
    for (const Pin& pin : scene.document().level().pins) {
        if (scene.applies(pin)) {
            pins.push_back(
                RecordWriter().add("behind", pin.behind).add("front", pin.front).finish());
        }
    }
    return pins;
}

std::set<TileLocation> pinnedTiles(const LevelScene& scene) {
    std::set<TileLocation> tiles;
    for (const Pin& pin : scene.document().level().pins) {
        for (const QString& end : {pin.behind, pin.front}) {
            if (const auto tile = scene.document().locateTile(end); tile && scene.applies(pin)) {
                tiles.insert(*tile);
            }
        }
    }
    return tiles;
}

Json::Array droppedEdgeRecords(LevelScene& scene) {
    Json::Array dropped;
    const auto add = [&](const QString& behind, const QString& front, sortcore::Reason reason,
                         qint64 pixels) {
        dropped.push_back(RecordWriter()
                              .add("behind", behind)
                              .add("front", front)
                              .add("reason", wordFor(reason, reasonWords))
                              .add("pixels", pixels)
                              .finish());
    };
    for (int group = 0; group < scene.groupCount(); ++group) {
        sortcore::Scene& sorter = scene.sorter(group);
        for (const sortcore::PinCycle& pinCycle : sorter.pinCycles()) {
            const auto [behind, front] = pinCycle.back();
            add(scene.nameOf(*scene.resolve(group, {behind}).item),
                scene.nameOf(*scene.resolve(group, {front}).item), sortcore::Reason::Pin,
                sorter.explain({behind}, {front}).sharedPixels);
        }
        for (const sortcore::ComponentId component : sorter.costlyComponents()) {
            for (const sortcore::Edge& edge : sorter.droppedEdges(component)) {
                add(scene.nameOf(scene.resolve(group, edge.behind)),
                    scene.nameOf(scene.resolve(group, edge.front)), edge.reason, edge.pixels);
            }
        }
    }
    return dropped;
}

} // namespace upstage
