#include "authoring/depth/chosen_layers.hpp"

#include "authoring/depth/deep_layers.hpp"
#include "authoring/shape_fitting.hpp"
#include "model/holding.hpp"
#include "model/layer_edits.hpp"
#include "model/shape_edits.hpp"

#include <algorithm>

namespace upstage {
namespace {

using namespace depth;

std::vector<bool> graphLayersOf(const Level& level) {
    std::vector<bool> sorted;
    for (const Layer& layer : level.layers) {
        sorted.push_back(layer.settings.sort == SortMode::Graph);
    }
    return sorted;
}

struct ShapeVote {
    ShapeSpec shape;
    int confidence = 0;
    int count = 0;
};

/// A tile that is used in several things takes the shape that most of them give it.
using ShapeVotes = QHash<QString, std::vector<ShapeVote>>;

void voteForShapeOf(const Thing& thing, const PaintedMap& map, ThingProps& props,
                    ShapeVotes& votes) {
    const Prop& whole = props.propOf(thing);
    const Placement place = props.placeOf(thing.sprites).placement;
    if (whole.parts.size() > 1 || !whole.parts.front().shape) {
        return;
    }
    for (const int tile : thing.sprites) {
        const Placement piece = relativeTo(map[tile].placement, place);
        if (piece.flipX) {
            continue;
        }
        const ShapeSpec shape =
            movedShape(*whole.parts.front().shape, atHeight(-onScreen(piece.position)));
        std::vector<ShapeVote>& known = votes[map.artOf(tile).reference];
        const auto same = std::ranges::find(known, shape, &ShapeVote::shape);
        ++(same != known.end() ? *same
                               : known.emplace_back(ShapeVote{shape, whole.confidence.value_or(0)}))
              .count;
    }
}

ShapeVotes shapesOfThings(const Level& level, const ImageCache& images) {
    const std::vector<bool> sorted = graphLayersOf(level);
    PaintedMap map(level, images);
    const LayerRoles roles = findLayerRoles(map, sorted);
    ThingProps props(map, roles);
    std::vector<bool> considered;
    considered.reserve(map.size());
    for (int sprite = 0; sprite < map.size(); ++sprite) {
        considered.push_back(sorted[map[sprite].layer] && map.isCellSized(sprite));
    }
    ShapeVotes votes;
    for (const Thing& thing :
         findThings(map, roles, considered, [](const auto&) { return false; })) {
        if (thing.sprites.size() > 1) {
            voteForShapeOf(thing, map, props, votes);
        }
    }
    return votes;
}

bool hasFootOverTile(const PaintedMap& map, const std::vector<bool>& sorted, int object) {
    const QRect art = map.boundsOf(object);
    return std::ranges::any_of(map.overlapping(object), [&](int other) {
        return other < object && map[other].isTile() && sorted[map[other].layer] &&
               isSolid(map.pixelOf(other, {art.center().x(), art.bottom()}));
    });
}

/// A map editor draws every object over the tiles below it, even a character behind a wall. So for
/// characters the painting is no evidence. A prop counts as one if its name says so, or if it is
/// upright and also stands on open ground, which a sign never does. Returns their references.
QSet<QString> charactersOf(const PaintedMap& map, const std::vector<bool>& sorted) {
    QSet<QString> characters;
    for (int sprite = 0; sprite < map.size(); ++sprite) {
        const SpriteArt& art = map.artOf(sprite);
        if (map[sprite].isTile() || !sorted[map[sprite].layer] ||
            characters.contains(art.reference)) {
            continue;
        }
        const bool isUpright = 2 * art.bounds.height() >= 3 * art.bounds.width() &&
                               art.bounds.height() <= 2 * map.level().settings.grid.size.width();
        if (namesCharacter(art.prop->name) || namesCharacter(map[sprite].id) ||
            (isUpright && !hasFootOverTile(map, sorted, sprite))) {
            characters.insert(art.reference);
        }
    }
    return characters;
}

/// What was in the graph layers before an import.
class SettledSprites {
public:
    explicit SettledSprites(const Level& before) {
        for (const Layer& layer : before.layers) {
            if (layer.settings.sort == SortMode::Graph) {
                layers_.insert(layer.settings.source, &layer);
                for (const Object& object : layer.objects) {
                    places_.insert(object.id, object.at);
                }
            }
        }
    }

    bool hasLayer(const LayerSettings& layer) const { return layers_.contains(layer.source); }

    bool has(const PaintedMap& map, int sprite) const {
        if (!map[sprite].isTile()) {
            const auto place = places_.constFind(map[sprite].id);
            return place != places_.cend() && *place == map[sprite].placement.position;
        }
        const Layer* layer = layers_.value(map.layerOf(sprite).source);
        if (layer == nullptr || layer->settings.source.isEmpty()) {
            return layer != nullptr;
        }
        const auto tile = layer->tiles.find(map[sprite].cell);
        return tile != layer->tiles.end() && tile->second.prop == map.artOf(sprite).reference;
    }

private:
    QHash<QString, const Layer*> layers_;
    QHash<QString, Vec3> places_;
};

} // namespace

void shapeGraphLayers(Level& level, const QSet<QString>& references, const ImageCache& images,
                      const DepthProgress& progress) {
    if (references.isEmpty()) {
        return;
    }
    const ShapeVotes votes = shapesOfThings(level, images);
    const FitHints hints = fitHintsOf(level.settings);
    ImageCache cache = images;
    int done = 0;
    for (PropSet& set : level.propSets) {
        for (Prop& prop : set.props) {
            const QString reference = set.key + u'/' + prop.name;
            if (!references.contains(reference)) {
                continue;
            }
            if (progress && !progress(done++, static_cast<int>(references.size()))) {
                return;
            }
            PropPart& part = prop.parts.front();
            if (const auto known = votes.constFind(reference);
                known != votes.cend() && prop.parts.size() == 1 && !part.shape) {
                const ShapeVote& best = *std::ranges::max_element(*known, {}, &ShapeVote::count);
                part.shape = canonicalShape(best.shape);
                part.reference = footOf(*part.shape);
                prop.confidence = best.confidence / static_cast<int>(known->size());
            } else {
                fitProp(prop, hints, cache, PartsToFit::WithoutShape);
            }
        }
    }
}

int keepPictureOfGraphLayers(Level& level, const Level& before, const QSet<QString>& mapIds,
                             const ImageCache& images) {
    const std::vector<bool> sorted = graphLayersOf(level);
    if (std::ranges::none_of(sorted, std::identity())) {
        return 0;
    }
    const SettledSprites settled(before);
    PaintedMap map(level, images);
    const LayerRoles roles = findLayerRoles(map, sorted);
    for (std::size_t layer = 0; layer < sorted.size(); ++layer) {
        if (LayerSettings& settings = level.layers[layer].settings;
            sorted[layer] && !settled.hasLayer(settings)) {
            liftToStorey(settings, roles.layers[layer].storey);
        }
    }
    const QSet<QString> characters = charactersOf(map, sorted);
    int charactersBehindTiles = 0;
    PaintedOrder order;
    std::vector<int> indexOf(map.size(), -1);
    for (int sprite = 0; sprite < map.size(); ++sprite) {
        const PaintedSprite& painted = map[sprite];
        if (!sorted[painted.layer] || (!painted.isTile() && !mapIds.contains(painted.id))) {
            continue;
        }
        indexOf[sprite] = static_cast<int>(order.sprites.size());
        const bool isSettled = settled.has(map, sprite);
        order.sprites.push_back({painted.layer, painted.id, painted.cell, isSettled});
        const bool isCharacter =
            !painted.isTile() && characters.contains(map.artOf(sprite).reference);
        charactersBehindTiles +=
            isCharacter && !isSettled && hasFootOverTile(map, sorted, sprite) ? 1 : 0;
        for (const int other : map.overlapping(sprite)) {
            if (other < sprite && indexOf[other] >= 0 && !(isCharacter && map[other].isTile()) &&
                sortTogether(level, map[other].layer, painted.layer) &&
                !(isSettled && order.sprites[indexOf[other]].isSettled)) {
                order.overlaps.emplace_back(indexOf[other], indexOf[sprite]);
            }
        }
    }
    keepPaintedOrder(level, std::move(order), map.images());
    return charactersBehindTiles;
}

} // namespace upstage
