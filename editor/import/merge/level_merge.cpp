#include "import/merge/level_merge.hpp"

#include "import/merge/pin_merge.hpp"
#include "import/merge/stable_ids.hpp"
#include "import/merge/three_way.hpp"
#include "model/document.hpp"
#include "model/holding.hpp"
#include "model/tile_props.hpp"
#include "model/tile_splitting.hpp"

#include <QSet>

namespace upstage {
namespace {

const Layer* layerFrom(const Level& level, const QString& source) {
    const auto found = std::ranges::find_if(
        level.layers, [&](const Layer& layer) { return layer.settings.source == source; });
    return found == level.layers.end() ? nullptr : &*found;
}

/// Objects are merged over the whole level, because either side may move one to another layer.
struct LayeredObject {
    QString layer;
    Object object;
};

class LevelMerger {
public:
    explicit LevelMerger(const Level& ours) : ours_(ours), result_{ours} {}

    LevelMerge merge(Level base, Level theirs) {
        mapIds_ = idsOf(base);
        PinMerger pins(base, ours_, theirs);
        for (const Level* map : {&base, &theirs}) {
            for (const Layer& layer : map->layers) {
                if (layer.settings.visible) {
                    visibleSources_.insert(layer.settings.source);
                }
            }
        }
        const Keyed<LayeredObject> ourObjects = keyedOurs();
        const Keyed<LayeredObject> objects = mergeKeyed(
            takeObjects(base,
                        [ids = idsOf(ours_)](const Object& object, const LayerSettings&) {
                            return !ids.contains(object.id);
                        }),
            ourObjects, takeObjects(theirs),
            [this](const auto&... sides) { return mergeObject(sides...); },
            [](const auto&...) { return false; });
        mergeSettings(base.settings, theirs.settings);
        mergeLayers(base, theirs, ourObjects, objects);
        releaseFromLostHolders();
        result_.lostPins = std::move(pins).mergeInto(result_.level, layerKeys_, result_.conflicts);
        return std::move(result_);
    }

private:
    template <typename Owner, typename... Values>
    void takeChanged(const Owner& base, Owner& ours, const Owner& theirs,
                     Values Owner::*... members) {
        ((ours.*members =
              mergeValue(base.*members, ours.*members, theirs.*members, result_.conflicts)),
         ...);
        ours.properties =
            mergeProperties(base.properties, ours.properties, theirs.properties, result_.conflicts);
    }

    static QString placeKeyOf(const Object& object) {
        return "tiles " + object.prop + u' ' + stableKeyOf(object.id);
    }

    Keyed<LayeredObject> keyedOurs() {
        QSet<QString> designersProps;
        for (const TileProp& made : ours_.settings.tileProps) {
            if (!made.automatic) {
                designersProps.insert(made.prop);
            }
        }
        Keyed<LayeredObject> objects;
        for (std::size_t index = 0; index < ours_.layers.size(); ++index) {
            for (const Object& object : ours_.layers[index].objects) {
                const bool fromTiles = designersProps.contains(object.prop);
                if (fromTiles && !tilePropLayers_.contains(object.prop)) {
                    tilePropLayers_.insert(object.prop, layerKeyOf(ours_, index));
                }
                objects.add(mapIds_.contains(object.id) ? QString("map " + object.id)
                            : fromTiles                 ? placeKeyOf(object)
                                                        : QString("own " + object.id),
                            {layerKeyOf(ours_, index), object});
            }
        }
        return objects;
    }

    /// Joins and splits the tiles of the map as the designer has done in the level.
    void repeatJoinsAndSplits(Level& map, const ObjectFilter& wasJoinedAgain) const {
        const std::vector<TileProp>& joins = ours_.settings.tileProps;
        const auto split = [&](const TileProp& made) {
            if (made.split) {
                splitObjects(map, joins, [&](const Object& object, const LayerSettings&) {
                    return object.prop == made.prop;
                });
            }
        };
        // Hiding a layer while painting must not turn its props back into tiles.
        QHash<QString, bool> visible;
        for (Layer& layer : map.layers) {
            const QString& source = layer.settings.source;
            visible.insert(source,
                           std::exchange(layer.settings.visible, visibleSources_.contains(source)));
        }
        for (const TileProp& made : joins) {
            if (made.automatic) {
                split(made);
            }
        }
        for (const TileProp& made : joins) {
            if (!made.automatic) {
                if (wasJoinedAgain) {
                    splitObjectsUnder(map, map.settings.tileProps, made, wasJoinedAgain);
                }
                joinOccurrences(map, made);
                split(made);
            }
        }
        for (Layer& layer : map.layers) {
            layer.settings.visible = visible.value(layer.settings.source, true);
        }
        std::erase_if(map.layers, isEmptySplitLayer);
    }

    /// Moves the objects out of the map. Tiles that the user has made into props become objects
    /// too. `wasJoinedAgain` tells which of the map's own things may have become part of those.
    Keyed<LayeredObject> takeObjects(Level& map, const ObjectFilter& wasJoinedAgain = {}) const {
        const QSet<QString> ownIds = idsOf(map);
        repeatJoinsAndSplits(map, wasJoinedAgain);
        Keyed<LayeredObject> objects;
        std::vector<Object> joined;
        for (std::size_t index = 0; index < map.layers.size(); ++index) {
            for (Object& object : std::exchange(map.layers[index].objects, {})) {
                if (ownIds.contains(object.id)) {
                    objects.add("map " + object.id, {layerKeyOf(map, index), object});
                } else {
                    joined.push_back(std::move(object));
                }
            }
        }
        for (const Object& object : joined) {
            objects.add(placeKeyOf(object), {tilePropLayers_.value(object.prop), object});
        }
        return objects;
    }

    LayeredObject mergeObject(const LayeredObject& base, LayeredObject ours,
                              const LayeredObject& theirs) {
        // Users import a map to move its objects to layers that sort, so our choice of layer wins.
        ours.layer = ours.layer == base.layer ? theirs.layer : ours.layer;
        // Raising an object does not count as moving it, nor does hanging it where it is on screen.
        const Vec3 change = ours.object.at - base.object.at;
        const Vec3 raised = onScreen(change).isNull() ? change : Vec3{0, change.y, 0};
        ours.object.at = ours.object.at - raised;
        takeChanged(base.object, ours.object, theirs.object, &Object::prop, &Object::at,
                    &Object::flipX, &Object::animation);
        ours.object.at = withinWorld(ours.object.at + raised);
        return ours;
    }

    void mergeSettings(const LevelSettings& base, const LevelSettings& theirs) {
        takeChanged(base, result_.level.settings, theirs, &LevelSettings::bounds,
                    &LevelSettings::view, &LevelSettings::grid, &LevelSettings::parallaxOrigin);
        result_.level.settings.tileProps =
            mergeLists(base.tileProps, ours_.settings.tileProps, theirs.tileProps, &TileProp::prop,
                       result_.conflicts);
    }

    Layer mergeLayer(const Layer& base, Layer ours, const Layer& theirs) {
        takeChanged(base.settings, ours.settings, theirs.settings, &LayerSettings::name,
                    &LayerSettings::visible, &LayerSettings::locked, &LayerSettings::opacity,
                    &LayerSettings::grid, &LayerSettings::offset, &LayerSettings::tint,
                    &LayerSettings::parallax, &LayerSettings::repeat);
        ours.settings.markers = mergeLists(base.settings.markers, ours.settings.markers,
                                           theirs.settings.markers, &Marker::id, result_.conflicts);
        const auto tileAt = [](const Layer& layer, Cell cell) {
            const auto found = layer.tiles.find(cell);
            return found == layer.tiles.end() ? std::nullopt : std::optional(found->second);
        };
        for (const Layer* side : {&base, &theirs}) {
            for (const auto& [cell, unused] : side->tiles) {
                const std::optional<Tile> tile =
                    mergeValue(tileAt(base, cell), tileAt(ours, cell), tileAt(theirs, cell),
                               result_.conflicts);
                if (tile) {
                    ours.tiles[cell] = *tile;
                } else {
                    ours.tiles.erase(cell);
                }
            }
        }
        return ours;
    }

    /// Returns what is left of a layer that the map has removed: only what was added or changed in
    /// Upstage.
    static Layer editsLeftOf(const Layer& base, Layer ours) {
        std::erase_if(ours.tiles, [&](const auto& entry) {
            const auto old = base.tiles.find(entry.first);
            return old != base.tiles.end() && old->second == entry.second;
        });
        std::erase_if(ours.settings.markers, [&](const Marker& marker) {
            return std::ranges::count(base.settings.markers, marker) > 0;
        });
        return ours;
    }

    void mergeLayers(const Level& base, const Level& theirs, const Keyed<LayeredObject>& ourObjects,
                     const Keyed<LayeredObject>& objects) {
        QHash<QString, std::vector<Object>> byLayer;
        QSet<QString> ids = idsOf(ours_);
        for (const QString& key : objects.keys()) {
            auto [layer, object] = *objects.find(key);
            if (ourObjects.find(key) == nullptr) {
                object.id = *ids.insert(freeId(object.id, ids));
            }
            byLayer[layer].push_back(std::move(object));
        }
        const auto keyed = [](const Level& level) {
            Keyed<Layer> layers;
            for (std::size_t index = 0; index < level.layers.size(); ++index) {
                const Layer& layer = level.layers[index];
                layers.add(layerKeyOf(level, index), {layer.settings, {}, layer.tiles});
            }
            return layers;
        };
        const Keyed<Layer> layers = mergeKeyed(
            keyed(base), keyed(ours_), keyed(theirs),
            [this](const auto&... sides) { return mergeLayer(sides...); },
            [&](const Layer& old, const Layer& our) {
                return byLayer.contains("map " + our.settings.source) ||
                       !editsLeftOf(old, our).tiles.empty();
            });
        std::vector<Layer>& merged = result_.level.layers = {};
        for (const QString& key : layers.keys()) {
            const Layer& layer = *layers.find(key);
            const Layer* old = layerFrom(base, layer.settings.source);
            const bool gone = old != nullptr && layerFrom(theirs, layer.settings.source) == nullptr;
            merged.push_back(gone ? editsLeftOf(*old, layer) : layer);
            merged.back().objects = byLayer.take(key);
            layerKeys_ << key;
        }
        // The remaining objects are new in the map, on layers that were removed in Upstage.
        Layer rest{{.name = QObject::tr("New objects")}};
        for (const QString& key : objects.keys()) {
            std::ranges::move(byLayer.take(objects.find(key)->layer),
                              std::back_inserter(rest.objects));
        }
        Q_ASSERT(byLayer.isEmpty());
        if (!rest.objects.empty()) {
            merged.push_back(std::move(rest));
        }
    }

    void releaseFromLostHolders() {
        const Document before(ours_);
        const QSet<QString> ids = idsOf(result_.level);
        const auto lost = [&](const QString& id) {
            return before.object(id) != nullptr && !ids.contains(id);
        };
        for (Layer& layer : result_.level.layers) {
            for (Object& object : layer.objects) {
                if (object.heldBy && lost(object.heldBy->holder)) {
                    object = released(before, *before.object(object.id));
                }
            }
        }
    }

    const Level& ours_;
    LevelMerge result_;
    /// The keys of the merged layers.
    QStringList layerKeys_;
    /// The ids of the objects and markers of the last import.
    QSet<QString> mapIds_;
    /// The sources of the layers that are visible in the map, now or at the last import.
    QSet<QString> visibleSources_;
    /// The key of the layer that holds the objects of each prop made from tiles.
    QHash<QString, QString> tilePropLayers_;
};

} // namespace

LevelMerge mergeLevel(Level base, const Level& ours, Level theirs) {
    return LevelMerger(ours).merge(std::move(base), std::move(theirs));
}

} // namespace upstage
