#include "scene/sort_export.hpp"

#include "formats/files.hpp"
#include "formats/json_text.hpp"
#include "formats/level_format.hpp"
#include "formats/record_writer.hpp"
#include "scene/explanation.hpp"
#include "scene/painting.hpp"

namespace upstage {
namespace {

constexpr int sortFormatVersion = 1;

Json sliceJson(const sortcore::Slice& slice) {
    const auto edges = [&](std::int32_t sortcore::DepthRange::*edge) {
        return arrayOf(slice.columns,
                       [&](const auto& column) { return column ? Json((*column).*edge) : Json(); });
    };
    return RecordWriter()
        .add("top", slice.top)
        .add("near", edges(&sortcore::DepthRange::nearZ))
        .add("far", edges(&sortcore::DepthRange::farZ))
        .finish();
}

Json shapeJson(const QString& id, const sortcore::Part& part) {
    Json::Array slices;
    for (std::size_t index = 0; index < part.shape.sliceCount(); ++index) {
        slices.push_back(sliceJson(part.shape.slice(index)));
    }
    const sortcore::Box box = part.shape.bounds();
    return RecordWriter()
        .add("id", id)
        .add("min", box.min)
        .add("size", box.max - box.min)
        .add("reference", part.reference)
        .add("artBounds", toQRect(part.mask.bounds()))
        .add("slices", Json::lines(std::move(slices)))
        .finish();
}

/// "set/name", then "@animation" and "#part" where they tell shapes apart.
QString shapeIdOf(const Document& document, const DrawItem& sprite) {
    const Item& item = *sprite.item;
    const Object* object = document.object(item.id);
    QString id =
        object != nullptr ? object->prop : document.layer(item.layer).tiles.at(item.cell).prop;
    if (object != nullptr && !object->animation.isEmpty()) {
        id += u'@' + object->animation;
    }
    const QStringList& parts = item.appearance->partNames;
    return parts.size() > 1 ? QString(id + u'#' + parts[sprite.sprite.part]) : id;
}

Json droppedJson(LevelScene& scene) {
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
        for (const sortcore::PinRing& ring : sorter.pinRings()) {
            const auto [behind, front] = ring.back();
            add(scene.resolve(group, {behind}).item->id, scene.resolve(group, {front}).item->id,
                sortcore::Reason::Pin, sorter.explain({behind}, {front}).sharedPixels);
        }
        for (const sortcore::TangleId tangle : sorter.tangles()) {
            for (const sortcore::Edge& edge : sorter.droppedEdges(tangle)) {
                add(scene.nameOf(scene.resolve(group, edge.behind)),
                    scene.nameOf(scene.resolve(group, edge.front)), edge.reason, edge.pixels);
            }
        }
    }
    return Json::lines(std::move(dropped));
}

} // namespace

Json sortMetadata(const Level& level) {
    const Document document(level);
    Appearances appearances(document);
    LevelScene scene(document, appearances);

    std::map<QString, const sortcore::Part*> shapes;
    Json::Array order;
    Json::Array sprites;
    for (const DrawItem& sprite : scene.order()) {
        const QString shape = shapeIdOf(document, sprite);
        const Placement& at = sprite.placement;
        shapes.emplace(shape, &sprite.part());
        sprites.push_back(RecordWriter()
                              .add("id", order.emplace_back(scene.nameOf(sprite)))
                              .add("layer", sprite.item->layer)
                              .add("shape", shape)
                              .add("at", at.position)
                              .add("flipX", at.flipX)
                              .add("bounds", toQRect(sprite.part().mask.bounds().placed(
                                                 project(at.position), at.flipX)))
                              .finish());
    }
    const auto layerJson = [](const Layer& layer) {
        return RecordWriter()
            .add("name", layer.settings.name)
            .add("sort", wordFor(layer.settings.sort, sortWords))
            .add("visible", layer.settings.visible)
            .finish();
    };
    const auto pinJson = [](const Pin& pin) {
        return RecordWriter().add("behind", pin.behind).add("front", pin.front).finish();
    };
    return Json::lines(RecordWriter()
                           .add("format", "upstage-sort")
                           .add("version", sortFormatVersion)
                           .add("bounds", extentOf(scene))
                           .add("layers", Json::lines(arrayOf(level.layers, layerJson)))
                           .add("order", Json::lines(std::move(order)))
                           .add("sprites", Json::lines(std::move(sprites)))
                           .add("shapes", Json::lines(arrayOf(shapes,
                                                              [](const auto& entry) {
                                                                  return shapeJson(entry.first,
                                                                                   *entry.second);
                                                              })))
                           .add("pins", Json::lines(arrayOf(level.pins, pinJson)))
                           .add("droppedEdges", droppedJson(scene))
                           .finish());
}

QString exportSortMetadata(const Level& level, const QString& name, const QString& folder) {
    makeFolder(folder);
    QString path = QDir(folder).filePath(name + ".sort.json");
    writeFiles({{path, jsonText(sortMetadata(level))}});
    return path;
}

} // namespace upstage
