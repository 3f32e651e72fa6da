#include "export/tiled/tiled_export.hpp"

#include "export/baked_order.hpp"
#include "export/export.hpp"
#include "export/records.hpp"
#include "export/tiled/tiled_identity.hpp"
#include "export/tiled/tiled_layout.hpp"
#include "export/tiled/tiled_markers.hpp"
#include "export/tiled/tiled_sheets.hpp"
#include "formats/record_writer.hpp"
#include "model/game_camera.hpp"
#include "model/kinds.hpp"
#include "model/properties.hpp"
#include "model/tiled_hints.hpp"
#include "scene/art_picture.hpp"

#include <QSet>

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

                const QRect area = areaOf(sprite, layer);
                const QPoint offset =
                    layer.keepsCells
                        ? area.bottomLeft() - layout_.cellOf(sprite, layer)->bottomLeft()
                        : QPoint();
                tiles_[rank] = sheets_.add(sprite, area, offset, movedAreasOf(rank));
            }
        }
        openMap();
        sheets_.write(document_, map_, result.files);
        int id = 0;
        for (const MapLayer& layer : layout_.layers) {
            writeLayer(layer, ++id);
        }
        enterGroups({});
        Q_ASSERT(writtenObjects_ == numbers_.size());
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

    bool isFromMap(const QString& id) const { return layout_.isFromTiled && tiledNumberOf(id); }

    /// Numbers the objects and markers in the order in which they are written. Those from a map
    /// keep their numbers. An object with several parts gets the number of its first part.
    QHash<QString, int> numberObjects() {
        QStringList ids;
        for (const MapLayer& layer : layout_.layers) {
            for (std::size_t i = 0; i < layer.ranks.size() && layer.kind == MapLayer::Kind::Objects;
                 ++i) {
                const DrawItem& sprite = order_.sprites[layer.ranks[i]];
                ids << (sprite.sprite.part == 0 && !sprite.isMoved ? sprite.item->id : QString());
            }
            for (std::size_t i = 0; layer.hasMarkers && i < layer.source->markers.size(); ++i) {
                ids << layer.source->markers[i].id;
            }
        }
        QSet<int> taken;
        for (const QString& id : std::as_const(ids)) {
            const int wanted = layout_.isFromTiled ? tiledNumberOf(id).value_or(0) : 0;
            numbers_.push_back(taken.contains(wanted) ? 0 : *taken.insert(wanted));
            highestNumber_ = std::max(highestNumber_, wanted);
        }
        QHash<QString, int> byId;
        for (qsizetype index = 0; index < ids.size(); ++index) {
            int& number = numbers_[index];
            number = number > 0 ? number : ++highestNumber_;
            // An object goes before a marker of the same id.
            if (!byId.contains(ids[index]) || document_.object(ids[index]) != nullptr) {
                byId.insert(ids[index], number);
            }
        }
        byId.remove({});
        return byId;
    }

    /// Returns the area that the sprite's tile covers on screen.
    QRect areaOf(const DrawItem& sprite, const MapLayer& layer) {
        if (sprite.piece) {
            return *sprite.piece;
        }
        QRect art = sprite.maskBounds();
        if (layer.kind == MapLayer::Kind::Tiles) {
            // Tiled mirrors a tile in place, so the area reaches equally far on both sides.
            const QRect cell = *layout_.cellOf(sprite, layer);
            art |= cell;
            const int beyond = std::max(cell.left() - art.left(), art.right() - cell.right());
            return {cell.left() - beyond, art.top(), cell.width() + 2 * beyond, art.height()};
        }
        if (isFromMap(sprite.item->id) && sprite.item->appearance->isIntact()) {
            art |= placedBy(untrimmedAreaOf(sprite), sprite.placement);
        }
        return art.isEmpty() ? QRect(onScreen(sprite.placement.position), QSize(1, 1)) : art;
    }

    std::vector<QRect> movedAreasOf(int rank) const {
        std::vector<QRect> areas;
        if (const auto cut = order_.cuts.find(rank); cut != order_.cuts.end()) {
            for (const int piece : cut->second.moved) {
                areas.push_back(order_.sprites[piece].piece.value_or(QRect()));
            }
        }
        return areas;
    }

    /// A game reads an object's position and size, so its clear borders must stay.
    QRect untrimmedAreaOf(const DrawItem& sprite) {
        const Prop& prop = *document_.prop(useOf(document_, *sprite.item).prop);
        if (!untrimmed_.contains(&prop) && prop.parts.size() == 1 &&
            prop.transform == ObjectTransform()) {
            const ArtPicture picture =
                pictureOf(prop.parts.front().art, scene_.appearances().images());
            untrimmed_.insert(&prop, {picture.topLeft, picture.image.size()});
        }
        return untrimmed_.value(&prop);
    }

    void addClass(const char* attribute, const Json::Members& properties) {
        if (const QString name = builtInOf(properties, "class");
            layout_.isFromTiled && !name.isEmpty()) {
            map_.add({{attribute, name}});
        }
    }

    /// Closes and opens groups, so that the next layer is in these.
    void enterGroups(const QStringList& wanted) {
        for (; wanted.mid(0, groups_.size()) != groups_; groups_.removeLast()) {
            map_.close();
        }
        while (groups_.size() < wanted.size()) {
            map_.open("group", {{"name", groups_.emplace_back(wanted[groups_.size()])}});
        }
    }

    /// Returns the layer's name within the groups that it had in Tiled, and enters those.
    QString enterGroupsOf(const MapLayer& layer) {
        const Json* hint = layer.source != nullptr
                               ? findMember(layer.source->properties, QString(hints::groups))
                               : nullptr;
        QStringList groups;
        if (const auto* names = hint != nullptr ? hint->as<Json::Array>() : nullptr) {
            for (const Json& name : *names) {
                groups << plainValue(name).toString();
            }
        }
        const QString prefix = groups.join(u'/') + u'/';
        const bool isInside = !groups.isEmpty() && layer.name.startsWith(prefix);
        enterGroups(isInside ? groups : QStringList());
        return layer.name.mid(isInside ? prefix.size() : 0);
    }

    int columns() const { return layout_.extent.width() / layout_.cell.width(); }
    int rows() const { return layout_.extent.height() / layout_.cell.height(); }

    void openMap() {
        constexpr std::array orders{"right-down", "right-up", "left-down", "left-up"};
        map_.open("map", {{"version", "1.8"},
                          {"orientation", "orthogonal"},
                          {"renderorder", orders[static_cast<std::size_t>(layout_.order)]},
                          {"width", columns()},
                          {"height", rows()},
                          {"tilewidth", layout_.cell.width()},
                          {"tileheight", layout_.cell.height()},
                          {"infinite", 0},
                          {"nextlayerid", qint64{std::ssize(layout_.layers) + 1}},
                          {"nextobjectid", highestNumber_ + 1}});
        if (hasParallax(document_.level())) {
            const QPoint origin =
                document_.level().settings.parallaxOrigin - layout_.extent.topLeft();
            map_.add({{"parallaxoriginx", origin.x()}, {"parallaxoriginy", origin.y()}});
        }
        addClass("class", document_.level().settings.properties);
        RecordWriter own;
        own.add("upstage.origin", -layout_.extent.topLeft())
            .addUnlessDefault("upstage.pins", pinRecords(scene_))
            .addUnlessDefault("upstage.droppedEdges", droppedEdgeRecords(scene_));
        writeProperties(own, levelPropertiesOf(document_.level().settings));
    }

    void writeProperties(RecordWriter& own, const Json::Members& customProperties) {
        map_.properties(*own.finish(customProperties).as<Json::Members>());
    }

    void writeLayer(const MapLayer& layer, int id) {
        const bool tiled = layer.kind == MapLayer::Kind::Tiles;
        const QString name = enterGroupsOf(layer);
        map_.open(tiled ? "layer" : "objectgroup", {{"id", id}, {"name", name}});
        if (!layer.offset.isNull()) {
            map_.add({{"offsetx", layer.offset.x()}, {"offsety", layer.offset.y()}});
        }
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
        if (layer.parallax != QPointF(1, 1)) {
            map_.add({{"parallaxx", layer.parallax.x()}, {"parallaxy", layer.parallax.y()}});
        }
        const Json::Members properties =
            layer.source != nullptr ? layer.source->properties : Json::Members();
        addClass("class", properties);
        // Tiled repeats only image layers, so the distance is a property.
        writeProperties(RecordWriter().addUnlessDefault("upstage.repeat", layer.repeat),
                        properties);
        if (tiled) {
            writeCells(layer);
        } else {
            for (const int rank : layer.ranks) {
                writeSprite(rank, layer);
            }
        }
        if (layer.hasMarkers) {
            for (Marker marker : layer.source->markers) {
                marker.properties =
                    withKindDefaults(marker.properties, document_.level().settings.kinds);
                writeTiledMarker(map_, marker, numbers_[writtenObjects_++],
                                 layout_.extent.topLeft(), isFromMap(marker.id));
            }
        }
        map_.close();
    }

    void writeCells(const MapLayer& layer) {
        std::vector<quint32> gids(static_cast<std::size_t>(columns()) * rows());
        for (const int rank : layer.ranks) {
            const DrawItem& sprite = order_.sprites[rank];
            const QPoint at =
                layout_.cellOf(sprite, layer)->topLeft() - layer.offset - layout_.extent.topLeft();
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
        const Object* object = sprite.item->id.isEmpty() || sprite.isMoved
                                   ? nullptr
                                   : document_.object(sprite.item->id);
        const bool isImported = object != nullptr && isFromMap(object->id);
        const QString name = isImported ? builtInOf(object->properties, "name") : QString();
        map_.open("object",
                  {{"id", numbers_[writtenObjects_++]},
                   {"name", name.isEmpty() && !sprite.isMoved ? scene_.nameOf(sprite) : name},
                   {"gid", sheets_.gidOf(tiles_[rank], sprite.placement.flipX)},
                   {"x", area.x()},
                   {"y", area.y() + area.height()},
                   {"width", area.width()},
                   {"height", area.height()}});
        RecordWriter own;
        own.add("upstage.rank", rank)
            .add("upstage.zIndex", order_.zIndices[rank])
            .add("upstage.at", sprite.placement.position);
        if (sprite.isMoved) {
            own.add("upstage.pieceOf", scene_.nameOf(sprite));
        }
        if (!name.isEmpty()) {
            own.add("upstage.name", scene_.nameOf(sprite));
        }
        if (isImported) {
            addClass("type", object->properties);
        } else if (const ItemKind* kind =
                       object != nullptr ? kindOf(document_, object->id) : nullptr) {
            map_.add({{"type", kind->name}});
        }
        if (layer.source == nullptr) {
            own.add("upstage.layer", settings.name);
        }
        if (!settings.visible && layer.source != &settings) {
            map_.add({{"visible", 0}});
        }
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
    /// The number of each object and marker, in the order of writing.
    std::vector<int> numbers_;
    int highestNumber_ = 0;
    std::size_t writtenObjects_ = 0;
    QStringList groups_;
    QHash<const Prop*, QRect> untrimmed_;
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
