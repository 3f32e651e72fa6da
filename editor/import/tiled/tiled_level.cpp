#include "import/tiled/tiled_level.hpp"

#include "import/tiled/tiled_geometry.hpp"
#include "import/tiled/tiled_image_layers.hpp"
#include "import/tiled/tiled_props.hpp"
#include "import/tiled/tiled_values.hpp"
#include "model/names.hpp"
#include "model/properties.hpp"

#include <tuple>

namespace upstage::tiled {
namespace {

class MapConverter {
public:
    MapConverter(const Map& map, Imported& result)
        : map_(map), result_(result), props_(map.grid, result),
          pictures_(extentOf(map), props_, result), projection_(projectionOf(map.grid)) {}

    Level convert() {
        const bool diamonds = map_.grid.kind == TileGrid::Kind::Isometric ||
                              map_.grid.kind == TileGrid::Kind::Staggered;
        level_.settings = {.bounds = extentOf(map_),
                           .view = diamonds                                    ? View::Isometric
                                   : map_.grid.kind == TileGrid::Kind::Oblique ? View::Oblique
                                                                               : View::TopDown,
                           .grid = map_.grid,
                           .properties = map_.properties,
                           .parallaxOrigin = map_.parallaxOrigin.toPoint()};
        for (const Tileset* set : map_.tilesets) {
            props_.addAllTiles(*set);
        }
        for (const MapLayer& layer : map_.layers) {
            level_.layers.push_back({layer.settings});
            if (layer.kind == MapLayer::Kind::Tiles) {
                addTiles(layer);
            } else if (layer.kind == MapLayer::Kind::Objects) {
                addObjects(layer);
            } else if (layer.image) {
                pictures_.add(layer, imageLayerOriginOf(map_) + rounded(layer.offset),
                              level_.layers.back());
            }
        }
        if (level_.layers.empty()) {
            level_.layers.push_back(
                {{.name = QStringLiteral("Main"), .sort = SortMode::Fixed, .source = "none"}});
        }
        linkObjects();
        return std::move(level_);
    }

private:
    QPoint rounded(QPointF point) {
        const QPoint pixel = nearestPixel(point);
        if ((point - pixel).manhattanLength() > 1e-3) {
            result_.note(QObject::tr("Positions between pixels were rounded."));
        }
        return pixel;
    }

    void addTiles(const MapLayer& source) {
        Layer& layer = level_.layers.back();
        layer.settings.grid = map_.grid;
        // Tiled draws the tiles of an isometric grid of odd height one pixel low.
        const int oddHeightShift =
            map_.grid.kind == TileGrid::Kind::Isometric ? map_.grid.size.height() % 2 : 0;
        layer.settings.offset = atHeight(rounded(source.offset) + QPoint(0, oddHeightShift));
        for (const auto& [cell, use] : source.tiles) {
            const auto [known, isNew] = tiles_.try_emplace(
                {use.set, use.id, use.flipX, use.flipY, use.diagonal, use.turned120});
            if (isNew) {
                known->second = props_.tileFor(use);
            }
            layer.tiles.insert_or_assign(layer.tiles.end(), cell, known->second);
        }
    }

    QString idOf(const MapObject& object, const QString& defaultLabel) {
        QString label = plainName(object.name.isEmpty() ? object.className : object.name).left(40);
        label = label.isEmpty() ? defaultLabel : label;
        // Old files have no ids, and a merge in version control can duplicate an id.
        if (object.id == 0 || ids_.contains(object.id)) {
            return label + "-n" + QString::number(++unnumbered_);
        }
        return ids_[object.id] = label + u'-' + QString::number(object.id);
    }

    Marker markerOf(const MapObject& object, const MapLayer& layer) {
        Marker marker = plainMarkerOf(
            object, projection_, QTransform::fromTranslate(layer.offset.x(), layer.offset.y()));
        marker.id = idOf(object, QStringLiteral("marker"));
        if (object.text) {
            result_.note(QObject::tr("The text in “%1” is kept in markers, and is not drawn.")
                             .arg(layer.settings.name));
        }
        return marker;
    }

    Object objectOf(const MapObject& object, const MapLayer& layer) {
        const PropMaker::ObjectPlacement placement = props_.placementOf(object);
        const QPointF position = projection_.map(object.position) + layer.offset;
        const QPointF size(object.size.width(), object.size.height());
        if (size != QPointF(size.toPoint())) {
            result_.note(QObject::tr("Sizes between pixels were rounded."));
        }
        return {.id = idOf(object, propNameOf(placement.prop).section(u'~', 0, 0)),
                .prop = placement.prop,
                .at = atHeight(rounded(position + placement.offset)),
                .flipX = placement.flipX,
                .properties = allPropertiesOf(object)};
    }

    void addObjects(const MapLayer& source) {
        Layer& layer = level_.layers.back();
        std::vector<const MapObject*> drawn;
        for (const MapObject& object : source.objects) {
            if (object.tile) {
                drawn.push_back(&object);
            } else {
                layer.settings.markers.push_back(markerOf(object, source));
            }
        }
        if (source.topDown) {
            std::ranges::stable_sort(drawn, {},
                                     [](const MapObject* object) { return object->position.y(); });
        }
        // A level can hide layers, but not single objects.
        Layer hidden{source.settings};
        for (const MapObject* object : drawn) {
            (object->visible ? layer : hidden).objects.push_back(objectOf(*object, source));
        }
        if (!hidden.objects.empty()) {
            hidden.settings.name = QObject::tr("%1 (hidden)").arg(source.settings.name);
            hidden.settings.source += u" hidden";
            hidden.settings.visible = false;
            result_.note(QObject::tr("Hidden objects went to the hidden layer “%1”.")
                             .arg(hidden.settings.name));
            level_.layers.push_back(std::move(hidden));
        }
    }

    /// Turns the numbers in properties that refer to objects into ids.
    void link(Json::Members& properties) {
        for (Json::Member& property : properties) {
            forEachObjectId(property.value, [&](QString& id) {
                const int number = id.toInt();
                if (number != 0 && !ids_.contains(number)) {
                    result_.note(QObject::tr("The property “%1” named an object that is not in the "
                                             "map, and was emptied.")
                                     .arg(property.key));
                }
                id = ids_.value(number);
            });
        }
    }

    void linkObjects() {
        link(level_.settings.properties);
        for (Layer& layer : level_.layers) {
            link(layer.settings.properties);
            for (Object& object : layer.objects) {
                link(object.properties);
            }
            for (Marker& marker : layer.settings.markers) {
                link(marker.properties);
            }
        }
        for (PropSet& set : result_.sets) {
            for (Prop& prop : set.props) {
                link(prop.properties);
            }
        }
    }

    const Map& map_;
    Imported& result_;
    PropMaker props_;
    ImageLayerConverter pictures_;
    QTransform projection_;
    Level level_;
    std::map<std::tuple<const Tileset*, int, bool, bool, bool, bool>, Tile> tiles_;
    QHash<int, QString> ids_;
    int unnumbered_ = 0;
};

} // namespace

void convertMap(const Map& map, Imported& result) {
    result.levels.push_back({.level = MapConverter(map, result).convert()});
}

} // namespace upstage::tiled
