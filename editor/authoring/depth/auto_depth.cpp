#include "authoring/depth/auto_depth.hpp"

#include "authoring/depth/deep_layers.hpp"
#include "model/names.hpp"
#include "model/tile_matching.hpp"

#include <algorithm>
#include <set>

namespace upstage {
namespace {

using namespace depth;

/// Returns false for the tiles that the designer has made props of.
std::vector<bool> unreservedSprites(const PaintedMap& map, const std::vector<TileProp>& reserved) {
    std::set<std::pair<int, Cell>> taken;
    for (const TileProp& made : reserved) {
        for (const Occurrence& occurrence :
             findOccurrences(map.level(), made, LockedLayers::Search)) {
            for (const Occurrence::Found& tile : occurrence.tiles) {
                taken.emplace(tile.layer, tile.cell);
            }
        }
    }
    std::vector<bool> unreserved;
    unreserved.reserve(map.size());
    for (int sprite = 0; sprite < map.size(); ++sprite) {
        unreserved.push_back(!map[sprite].isTile() ||
                             !taken.contains({map[sprite].layer, map[sprite].cell}));
    }
    return unreserved;
}

/// Adds the props that are new, and replaces those that have no shape. Returns their references.
QSet<QString> storeProps(std::vector<PropSet>& sets, std::map<QString, const Prop*> props) {
    QSet<QString> stored;
    for (PropSet& set : sets) {
        const QString prefix = set.key + u'/';
        for (Prop& prop : set.props) {
            const auto shaped = props.extract(prefix + prop.name);
            if (shaped && !prop.parts.front().shape) {
                prop = *shaped.mapped();
                stored.insert(shaped.key());
            }
        }
        for (const auto& [reference, prop] : props) {
            if (reference.startsWith(prefix)) {
                set.props.push_back(*prop);
                stored.insert(reference);
            }
        }
    }
    return stored;
}

} // namespace

void giveDepth(Level& level, const AutoDepthOptions& options, const ImageCache& images,
               const DepthProgress& progress) {
    Q_ASSERT(std::ranges::count(level.propSets, options.thingSet, &PropSet::key) == 1);
    constexpr int steps = 100;
    bool stopped = false;
    const auto goesOn = [&](int done) {
        stopped = stopped || (progress && !progress(done, steps));
        return !stopped;
    };
    PaintedMap map(level, images);
    const LayerRoles roles = findLayerRoles(map, options.standing);
    ThingProps props(map, roles);
    std::vector<bool> considered = unreservedSprites(map, options.reserved);
    std::vector<Thing> things =
        findThings(map, roles, considered, [&](const std::vector<int>& sprites) {
            return !goesOn(20 + 40 * sprites.front() / map.size()) || props.isFlat(sprites);
        });
    if (!goesOn(60)) {
        return;
    }
    const int firstOverlay = firstOverlayLayer(map, things, considered);
    for (int sprite = 0; sprite < map.size(); ++sprite) {
        considered[sprite] = considered[sprite] && map[sprite].layer < firstOverlay;
    }
    settleGroundOverThings(map, considered, things);
    PaintedOrder order{.overlaps = putInPaintedOrder(map, things), .tilesMayBecomeObjects = true};

    // A tile that stands in one place and is flat in another has only one shape, and that stands.
    std::map<QString, const Prop*> shaped;
    for (const bool isFlat : {false, true}) {
        for (std::size_t index = 0; index < things.size(); ++index) {
            const Thing& thing = things[index];
            if (thing.isFlat == isFlat &&
                goesOn(70 + static_cast<int>(10 * index / things.size()))) {
                const Prop& prop = props.propOf(thing);
                shaped.try_emplace(thing.sprites.size() == 1
                                       ? map.artOf(thing.sprites.front()).reference
                                       : options.thingSet + u'/' + prop.name,
                                   &prop);
            }
        }
    }
    if (!goesOn(80)) {
        return;
    }
    order.reshapable = storeProps(level.propSets, std::move(shaped));
    order.sprites =
        buildDeepLayers(level, map, roles, things, props, options.thingSet, firstOverlay);
    keepPaintedOrder(level, std::move(order), map.images());
}

} // namespace upstage
