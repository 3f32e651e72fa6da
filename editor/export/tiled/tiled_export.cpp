#include "export/tiled/tiled_export.hpp"

#include "export/baked_order.hpp"
#include "export/export.hpp"
#include "export/records.hpp"
#include "export/tiled/tiled_layout.hpp"
#include "export/tiled/tiled_markers.hpp"
#include "export/tiled/tiled_sheets.hpp"
#include "formats/record_writer.hpp"
#include "model/properties.hpp"

namespace upstage {
namespace {

/// The signature is in a comment, which Tiled drops when it saves. So an export never replaces a
/// map that was edited in Tiled.
constexpr const char* tiledSignature = "Exported by Upstage. The next export replaces it.";

class MapExporter {
public:
    MapExporter(LevelScene& scene, const BakedOrder& order)
        : scene_(scene), document_(scene.document()), order_(order),
          layout_(layOutForTiled(scene, order)), map_(tiledSignature, numberObjects()),
          tiles_(order.sprites.size()) {}

    void write(Export& result) {
        for (const MapLayer& layer : layout_.layers) {
            for (const int rank : layer.ranks) {
                const DrawItem& sprite = order_.sprites[rank];
                const QPoint origin = onScreen(sprite.placement.position);
                const sortcore::Rect area = fromQRect(areaOf(sprite, layer).translated(-origin));
                tiles_[rank] =
                    sheets_.add(sprite, toQRect(area.placed({}, sprite.placement.flipX)));
            }
        }
        openMap();
        sheets_.write(document_, map_, result.files);
        int id = 0;
        for (const MapLayer& layer : layout_.layers) {
            writeLayer(layer, ++id);
        }
        Q_ASSERT(lastObject_ == objectCount_);
        result.files.setMain(map_.finish());
        if (map_.lostText()) {
            result.warnings.push_back(
                {Problem::Severity::Warning,
                 QObject::tr("Control characters in names or properties were left out, because a "
                             "Tiled map cannot hold them.")});
        }
    }

private:
    using MapLayer = TiledLayout::MapLayer;

    /// Numbers the objects and markers in the order in which they are written. An object with
    /// several parts gets the number of its first part.
    QHash<QString, int> numberObjects() {
        QHash<QString, int> numbers;
        for (const MapLayer& layer : layout_.layers) {
            if (layer.kind == MapLayer::Kind::Markers) {
                for (const Marker& marker : layer.source->markers) {
                    ++objectCount_;
                    numbers.insert(marker.id, numbers.value(marker.id, objectCount_));
                }
            } else if (layer.kind == MapLayer::Kind::Objects) {
                for (const int rank : layer.ranks) {
                    ++objectCount_;
                    if (order_.sprites[rank].sprite.part == 0) {
                        numbers.insert(order_.sprites[rank].item->id, objectCount_);
                    }
                }
            }
        }
        numbers.remove({});
        return numbers;
    }

    /// Returns the area that the sprite's tile covers on screen.
    QRect areaOf(const DrawItem& sprite, const MapLayer& layer) const {
        if (layer.kind == MapLayer::Kind::Tiles) {
            return *layout_.cellOf(sprite);
        }
        const QRect art = sprite.maskBounds();
        return art.isEmpty() ? QRect(onScreen(sprite.placement.position), QSize(1, 1)) : art;
    }

    int columns() const { return layout_.extent.width() / layout_.cell.width(); }
    int rows() const { return layout_.extent.height() / layout_.cell.height(); }

    void openMap() {
        map_.open("map", {{"version", "1.8"},
                          {"orientation", "orthogonal"},
                          {"renderorder", "right-down"},
                          {"width", columns()},
                          {"height", rows()},
                          {"tilewidth", layout_.cell.width()},
                          {"tileheight", layout_.cell.height()},
                          {"infinite", 0},
                          {"nextlayerid", qint64{std::ssize(layout_.layers) + 1}},
                          {"nextobjectid", objectCount_ + 1}});
        RecordWriter own;
        own.add("upstage.origin", -layout_.extent.topLeft())
            .addUnlessDefault("upstage.pins", pinRecords(scene_))
            .addUnlessDefault("upstage.droppedEdges", droppedEdgeRecords(scene_));
        writeProperties(own, document_.level().settings.properties);
    }

    void writeProperties(RecordWriter& own, const Json::Members& customProperties) {
        map_.properties(*own.finish(customProperties).as<Json::Members>());
    }

    void writeLayer(const MapLayer& layer, int id) {
        const bool tiled = layer.kind == MapLayer::Kind::Tiles;
        map_.open(tiled ? "layer" : "objectgroup", {{"id", id}, {"name", layer.name}});
        if (tiled) {
            map_.add({{"width", columns()}, {"height", rows()}});
        } else {
            map_.add({{"draworder", "index"}});
        }
        if (!layer.visible) {
            map_.add({{"visible", 0}});
        }
        if (layer.opacity != 1) {
            map_.add({{"opacity", layer.opacity}});
        }
        if (layer.source != nullptr) {
            map_.properties(layer.source->properties);
        }
        if (tiled) {
            writeCells(layer);
        } else if (layer.kind == MapLayer::Kind::Objects) {
            for (const int rank : layer.ranks) {
                writeSprite(rank, layer);
            }
        } else {
            for (const Marker& marker : layer.source->markers) {
                writeTiledMarker(map_, marker, ++lastObject_, layout_.extent.topLeft());
            }
        }
        map_.close();
    }

    void writeCells(const MapLayer& layer) {
        std::vector<quint32> gids(static_cast<std::size_t>(columns()) * rows());
        for (const int rank : layer.ranks) {
            const DrawItem& sprite = order_.sprites[rank];
            const QPoint at = areaOf(sprite, layer).topLeft() - layout_.extent.topLeft();
            gids[at.y() / layout_.cell.height() * columns() + at.x() / layout_.cell.width()] =
                sheets_.gidOf(tiles_[rank], sprite.placement.flipX);
        }
        QString text;
        for (std::size_t index = 0; index < gids.size(); ++index) {
            text.append(index % columns() == 0 ? "\n" : "")
                .append(QString::number(gids[index]))
                .append(u',');
        }
        text.back() = u'\n';
        map_.open("data", {{"encoding", "csv"}});
        map_.text(text);
        map_.close();
    }

    void writeSprite(int rank, const MapLayer& layer) {
        const DrawItem& sprite = order_.sprites[rank];
        const LayerSettings& settings = document_.layer(sprite.item->layer).settings;
        const QRect area = areaOf(sprite, layer).translated(-layout_.extent.topLeft());
        map_.open("object", {{"id", ++lastObject_},
                             {"name", scene_.nameOf(sprite)},
                             {"gid", sheets_.gidOf(tiles_[rank], sprite.placement.flipX)},
                             {"x", area.x()},
                             {"y", area.y() + area.height()},
                             {"width", area.width()},
                             {"height", area.height()}});
        RecordWriter own;
        own.add("upstage.rank", rank)
            .add("upstage.zIndex", order_.zIndices[rank])
            .add("upstage.at", sprite.placement.position);
        if (layer.source == nullptr) {
            own.add("upstage.layer", settings.name);
            if (!settings.visible) {
                map_.add({{"visible", 0}});
            }
        }
        const Object* object =
            sprite.item->id.isEmpty() ? nullptr : document_.object(sprite.item->id);
        if (const Hold* hold = object != nullptr ? scene_.holdOf(*object) : nullptr) {
            own.add("upstage.heldBy", typedValue(PropertyType::Object, hold->holder))
                .add("upstage.socket", hold->socket);
        }
        writeProperties(own, object != nullptr ? resolvedProperties(document_, *object)
                                               : Json::Members());
        map_.close();
    }

    LevelScene& scene_;
    const Document& document_;
    const BakedOrder& order_;
    TiledLayout layout_;
    int objectCount_ = 0;
    int lastObject_ = 0;
    TmxWriter map_;
    TiledSheets sheets_;
    /// The tile of each sprite, indexed by rank.
    std::vector<std::size_t> tiles_;
};

void exportForTiled(LevelScene& scene, const BakedOrder& order, Export& result) {
    MapExporter(scene, order).write(result);
}

} // namespace

ExportTarget tiledTarget() {
    return {.name = "tiled",
            .purpose = QObject::tr("as a map for a Tiled loader"),
            .label = QObject::tr("Tiled: a map with the order baked in"),
            .ending = ".tmx",
            .signature = tiledSignature,
            .build = exportForTiled};
}

} // namespace upstage
