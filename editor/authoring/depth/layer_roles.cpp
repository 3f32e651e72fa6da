#include "authoring/depth/layer_roles.hpp"

#include <QRegularExpression>

#include <algorithm>
#include <map>

namespace upstage::depth {
namespace {

/// Words may be divided by anything but letters, or by a capital.
bool hasWord(QString text, const char* words) {
    text.replace(QRegularExpression(QStringLiteral("([a-z])([A-Z])")), QStringLiteral("\\1 \\2"));
    return text.contains(
        QRegularExpression(QStringLiteral("(?<![a-z])(%1)s?(?![a-z])").arg(QLatin1String(words)),
                           QRegularExpression::CaseInsensitiveOption));
}

LayerRole roleByName(const QString& name) {
    if (hasWord(name, "ground|below|floor|terrain|background|bg|backdrop|sky|water|path|road|grass|"
                      "shadow|shading|decal|rug|carpet|parallax")) {
        return LayerRole::Ground;
    }
    if (hasWord(name, "above|over|overhead|canopy|(tree|roof|wall)[ _]?top")) {
        return LayerRole::Overhead;
    }
    return hasWord(
               name,
               "wall|building|house|tree|fence|roof|furniture|collision|obstacle|cliff|foreground")
               ? LayerRole::Standing
               : LayerRole::Unknown;
}

bool holdsPlayer(const Layer& layer) {
    constexpr const char* words = "player|hero|spawn|character";
    return layer.tiles.empty() &&
           (hasWord(layer.settings.name, words) ||
            std::ranges::any_of(layer.objects,
                                [&](const Object& o) { return hasWord(o.id, words); }) ||
            std::ranges::any_of(layer.settings.markers,
                                [&](const Marker& marker) { return hasWord(marker.id, words); }));
}

bool isSurrounded(const Layer& layer, Cell cell) {
    return std::ranges::all_of(layer.settings.grid->neighboursOf(cell),
                               [&](Cell other) { return layer.tiles.contains(other); });
}

bool isIsometric(const LayerSettings& layer) {
    return layer.grid && (layer.grid->kind == TileGrid::Kind::Isometric ||
                          layer.grid->kind == TileGrid::Kind::Staggered);
}

void findFloors(const PaintedMap& map, LayerRoles& roles) {
    const std::vector<Layer>& layers = map.level().layers;
    std::vector<std::size_t> atBottom(layers.size());
    std::vector<std::size_t> inside(layers.size());
    for (int sprite = 0; sprite < map.size(); ++sprite) {
        if (const int layer = map[sprite].layer;
            map[sprite].isTile() && isBottomTile(map, sprite)) {
            ++atBottom[layer];
            inside[layer] += isSurrounded(layers[layer], map[sprite].cell) ? 1 : 0;
        }
    }
    for (std::size_t layer = 0; layer < layers.size(); ++layer) {
        LayerEvidence& evidence = roles.layers[layer];
        const bool mayBeFloor =
            evidence.role == LayerRole::Unknown || evidence.role == LayerRole::Ground;
        evidence.isFloor =
            mayBeFloor && 2 * atBottom[layer] > layers[layer].tiles.size() &&
            (evidence.role == LayerRole::Ground || 5 * inside[layer] > atBottom[layer]);
    }
}

void findStoreys(const PaintedMap& map, LayerRoles& roles) {
    const std::vector<Layer>& layers = map.level().layers;
    const auto floor =
        std::ranges::find_if(roles.layers, &LayerEvidence::isFloor) - roles.layers.begin();
    std::map<int, int> rises{{0, 0}};
    for (int sprite = 0; sprite < map.size(); ++sprite) {
        if (map[sprite].layer == floor && map[sprite].isTile() &&
            !map.artOf(sprite).isTranslucent()) {
            ++rises[std::max(riseOf(map, sprite), 0)];
        }
    }
    roles.floorRise =
        std::ranges::max_element(rises, {}, [](auto rise) { return rise.second; })->first;
    const int ground =
        floor < std::ssize(layers) ? layers[floor].settings.offset.z + roles.floorRise : 0;
    for (int index = 0; index < std::ssize(layers); ++index) {
        const LayerSettings& layer = layers[index].settings;
        // A smaller shift only lines the art up.
        if (isIsometric(layer) && index != floor && layer.offset.y == 0 &&
            4 * (layer.offset.z - ground) >= layer.grid->size.height()) {
            roles.layers[index].storey = layer.offset.z - ground;
            roles.layers[index].isFloor = false;
        }
    }
}

} // namespace

bool namesCharacter(const QString& name) {
    return hasWord(name, "player|hero|character|npc|enemy|enemies|people");
}

int riseOf(const PaintedMap& map, int tile) {
    return map[tile].cellArea.top() - map.solidBoundsOf(tile).top();
}

bool isBottomTile(const PaintedMap& map, int tile) {
    return map.tilesAt(map[tile].cellArea.topLeft()).front() == tile;
}

LayerRoles findLayerRoles(const PaintedMap& map, const std::vector<bool>& standing) {
    LayerRoles roles;
    bool overPlayer = false;
    bool overTiles = false;
    for (const Layer& layer : map.level().layers) {
        LayerRole role = roleByName(layer.settings.name.section(u'/', -1));
        role = role == LayerRole::Unknown ? roleByName(layer.settings.name) : role;
        if (overPlayer && layer.settings.grid && role == LayerRole::Unknown) {
            role = LayerRole::Overhead;
        }
        if (!standing.empty() && standing[roles.layers.size()] && role != LayerRole::Overhead) {
            role = LayerRole::Standing;
        }
        roles.layers.push_back({role});
        // A layer of spawn points under all tiles says nothing about the order of drawing.
        overPlayer |= overTiles && holdsPlayer(layer);
        overTiles |= !layer.tiles.empty();
    }
    findFloors(map, roles);
    findStoreys(map, roles);
    return roles;
}

} // namespace upstage::depth
