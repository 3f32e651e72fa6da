#include "authoring/depth/deep_layers.hpp"

#include "authoring/hanging.hpp"

#include <algorithm>
#include <map>

namespace upstage::depth {
namespace {

/// It ends the `source` of the twin of a layer.
constexpr QStringView standingMark = u"+standing";

bool drawsNothing(const Layer& layer) {
    return layer.tiles.empty() && layer.objects.empty();
}

/// Moves the objects that `ids` names, and keeps their order.
void moveObjects(Layer& from, Layer& to, const QSet<QString>& ids) {
    const auto moved =
        std::stable_partition(from.objects.begin(), from.objects.end(),
                              [&](const Object& object) { return !ids.contains(object.id); });
    std::move(moved, from.objects.end(), std::back_inserter(to.objects));
    from.objects.erase(moved, from.objects.end());
}

/// Returns the tiles as they would lie unflipped, in the cells of the lowest one's layer.
TileProp patternOfThing(const PaintedMap& map, const Thing& thing, const QString& prop,
                        bool flipX) {
    const LayerSettings& layer = map.layerOf(thing.sprites.front());
    TileProp pattern{.prop = prop, .automatic = true};
    for (const int tile : thing.sprites) {
        Cell cell =
            layer.grid->cellAt(QRectF(map[tile].cellArea).center() - onScreen(layer.offset));
        cell.column *= flipX ? -1 : 1;
        pattern.tiles.push_back(
            {cell, {map.artOf(tile).reference, map[tile].placement.flipX != flipX}});
    }
    return pattern;
}

/// The twin takes the layer's place if it took all of its art.
void nameTwin(Layer& ground, Layer& twin) {
    twin.settings = ground.settings;
    twin.settings.sort = SortMode::Graph;
    twin.settings.source += standingMark;
    if (!drawsNothing(ground)) {
        twin.settings.name = QObject::tr("%1 (standing)").arg(ground.settings.name);
        twin.settings.markers.clear();
    }
}

} // namespace

void liftToStorey(LayerSettings& layer, int storey) {
    layer.offset = slidUp(layer.offset, storey);
}

std::vector<SpriteName> buildDeepLayers(Level& level, const PaintedMap& map,
                                        const LayerRoles& roles, const std::vector<Thing>& things,
                                        const ThingProps& props, const QString& thingSet,
                                        int firstOverlay) {
    QSet<QString> keys;
    for (const Layer& layer : level.layers) {
        for (const Object& object : layer.objects) {
            keys.insert(object.id.section(u'-', -1));
        }
    }
    std::map<int, Layer> twins;
    QSet<QString> standingObjects;
    QSet<QString> recorded;
    std::vector<SpriteName> names;
    for (const Thing& thing : things) {
        const PaintedSprite& first = map[thing.sprites.front()];
        Layer& twin = twins[first.layer];
        SpriteName& name = names.emplace_back(SpriteName{first.layer, first.id, first.cell});
        if (!first.isTile()) {
            standingObjects.insert(first.id);
        } else if (thing.sprites.size() == 1) {
            twin.tiles.insert(level.layers[first.layer].tiles.extract(first.cell));
        } else {
            const ThingPlace place = props.placeOf(thing.sprites);
            name.id = idForCell(place.propName, place.cell, keys);
            const QString prop = thingSet + u'/' + place.propName;
            twin.objects.push_back(
                {name.id, prop, place.placement.position, place.placement.flipX});
            if (!recorded.contains(prop)) {
                recorded.insert(prop);
                level.settings.tileProps.push_back(
                    patternOfThing(map, thing, prop, place.placement.flipX));
            }
            for (const int tile : thing.sprites) {
                level.layers[map[tile].layer].tiles.erase(map[tile].cell);
            }
        }
    }
    for (auto& [index, twin] : twins) {
        moveObjects(level.layers[index], twin, standingObjects);
        nameTwin(level.layers[index], twin);
        liftToStorey(twin.settings, roles.layers[index].storey);
    }

    std::vector<Layer> flat = std::exchange(level.layers, {});
    for (int index = 0; index < firstOverlay; ++index) {
        if (!twins.contains(index) || !drawsNothing(flat[index])) {
            level.layers.push_back(std::move(flat[index]));
        }
    }
    std::map<int, int> indexOfTwin;
    for (auto& [index, twin] : twins) {
        indexOfTwin[index] = static_cast<int>(level.layers.size());
        level.layers.push_back(std::move(twin));
    }
    level.layers.push_back(
        {{.name = QObject::tr("Characters"), .source = standingMark.toString()}});
    std::move(flat.begin() + firstOverlay, flat.end(), std::back_inserter(level.layers));
    for (SpriteName& name : names) {
        name.layer = indexOfTwin.at(name.layer);
    }
    return names;
}

} // namespace upstage::depth
