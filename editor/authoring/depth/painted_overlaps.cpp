#include "authoring/depth/painted_overlaps.hpp"

#include "authoring/depth/ground_finding.hpp"

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/strong_components.hpp>

#include <algorithm>
#include <map>

namespace upstage::depth {
namespace {

constexpr int noThing = -1;

std::vector<int> thingOfEachSprite(const PaintedMap& map, const std::vector<Thing>& things) {
    std::vector<int> thingOf(map.size(), noThing);
    for (int thing = 0; thing < std::ssize(things); ++thing) {
        for (const int sprite : things[thing].sprites) {
            thingOf[sprite] = thing;
        }
    }
    return thingOf;
}

std::vector<Overlap> overlapsOf(const PaintedMap& map, const std::vector<Thing>& things) {
    const std::vector<int> thingOf = thingOfEachSprite(map, things);
    std::vector<Overlap> overlaps;
    for (int thing = 0; thing < std::ssize(things); ++thing) {
        for (const int sprite : things[thing].sprites) {
            for (const int other : map.overlapping(sprite)) {
                if (other < sprite && thingOf[other] != noThing && thingOf[other] != thing) {
                    overlaps.emplace_back(thingOf[other], thing);
                }
            }
        }
    }
    std::ranges::sort(overlaps);
    overlaps.erase(std::unique(overlaps.begin(), overlaps.end()), overlaps.end());
    return overlaps;
}

/// Returns its pieces by layer or, if it has only one layer, its single sprites.
std::vector<Thing> divided(const PaintedMap& map, const Thing& thing) {
    const bool hasOneLayer = map[thing.sprites.front()].layer == map[thing.sprites.back()].layer;
    std::map<int, Thing> pieces;
    for (const int sprite : thing.sprites) {
        const int key = hasOneLayer ? sprite : map[sprite].layer;
        Thing& piece = pieces.try_emplace(key, Thing{{}, thing.wallHeight}).first->second;
        piece.sprites.push_back(sprite);
    }
    std::vector<Thing> result;
    result.reserve(pieces.size());
    for (auto& [key, piece] : pieces) {
        result.push_back(std::move(piece));
    }
    return result;
}

} // namespace

int firstOverlayLayer(const PaintedMap& map, const std::vector<Thing>& things,
                      const std::vector<bool>& considered) {
    const std::vector<int> thingOf = thingOfEachSprite(map, things);
    int first = static_cast<int>(map.level().layers.size());
    for (int sprite = map.size() - 1; sprite >= 0 && !things.empty(); --sprite) {
        const bool isVeil = map.artOf(sprite).isTranslucent() || map.layerOf(sprite).opacity < 1 ||
                            isBackdrop(map, sprite);
        if (thingOf[sprite] != noThing || (considered[sprite] && !isVeil)) {
            return std::max(first, map[sprite].layer + 1);
        }
        if (std::ranges::any_of(map.overlapping(sprite),
                                [&](int other) { return thingOf[other] != noThing; })) {
            first = map[sprite].layer;
        }
    }
    return first;
}

void settleGroundOverThings(const PaintedMap& map, const std::vector<bool>& considered,
                            std::vector<Thing>& things) {
    std::vector<int> thingOf = thingOfEachSprite(map, things);
    const auto isGround = [&](int sprite) {
        return considered[sprite] && thingOf[sprite] == noThing;
    };
    std::erase_if(things, [&](const Thing& thing) {
        std::int64_t area = 0;
        std::int64_t hidden = 0;
        for (const int sprite : thing.sprites) {
            area += map.artOf(sprite).solidArea;
            for (const int other : map.overlapping(sprite)) {
                const bool hides = other > sprite && isGround(other) &&
                                   !map.artOf(other).isTranslucent() &&
                                   map.layerOf(other).opacity == 1;
                hidden += hides ? map.sharedPixels(sprite, other) : 0;
            }
        }
        return 5 * hidden >= 4 * area;
    });
    thingOf = thingOfEachSprite(map, things);
    for (int sprite = 0; sprite < map.size(); ++sprite) {
        if (thingOf[sprite] == noThing) {
            continue;
        }
        for (const int other : map.overlapping(sprite)) {
            if (other > sprite && isGround(other)) {
                thingOf[other] = static_cast<int>(things.size());
                things.push_back({.sprites = {other}, .isFlat = true});
            }
        }
    }
}

std::vector<Overlap> putInPaintedOrder(const PaintedMap& map, std::vector<Thing>& things) {
    while (!things.empty()) {
        // Boost numbers components in reverse topological order. With edges from the front to the
        // back, and the things in the order of drawing, the numbers keep that order where they can.
        std::ranges::sort(things, {}, [](const Thing& thing) { return thing.sprites.back(); });
        std::vector<Overlap> overlaps = overlapsOf(map, things);
        boost::adjacency_list<> covers(things.size());
        for (const auto& [behind, front] : overlaps) {
            add_edge(front, behind, covers);
        }
        std::vector<int> componentOf(things.size());
        std::vector<int> sizes(boost::strong_components(covers, componentOf.data()));
        std::vector<Thing> next;
        if (sizes.size() == things.size()) {
            next.resize(things.size());
            for (std::size_t thing = 0; thing < things.size(); ++thing) {
                next[componentOf[thing]] = std::move(things[thing]);
            }
            things = std::move(next);
            for (auto& [behind, front] : overlaps) {
                std::tie(behind, front) = std::pair(componentOf[behind], componentOf[front]);
                Q_ASSERT(behind < front);
            }
            return overlaps;
        }
        for (const int component : componentOf) {
            ++sizes[component];
        }
        for (std::size_t thing = 0; thing < things.size(); ++thing) {
            if (sizes[componentOf[thing]] > 1 && things[thing].sprites.size() > 1) {
                std::ranges::move(divided(map, things[thing]), std::back_inserter(next));
            } else {
                next.push_back(std::move(things[thing]));
            }
        }
        Q_ASSERT(next.size() > things.size());
        things = std::move(next);
    }
    return {};
}

} // namespace upstage::depth
