#include "ground_tiles.hpp"

#include "footprint_index.hpp"

#include <cassert>

namespace sortcore::capi {

void ListedBoxTree::add(const Rect& bounds) {
    std::size_t node = count_++;
    for (std::vector<Rect>& level : levels_) {
        node /= fanOut;
        level.resize(node + 1);
        level[node] = level[node].united(bounds);
    }
    assert(node == 0);
}

void GroundTiles::add(const Kind& kind, Vec3 position, std::uint32_t place) {
    const auto [known, isNew] =
        kindIndices.try_emplace(kind, static_cast<std::uint32_t>(kinds.size()));
    if (isNew) {
        kinds.push_back(kind);
    }
    addToTrees(tiles.emplace_back(Tile{position, known->second, place}));
}

void GroundTiles::rebuildTrees() {
    art = {};
    footprints = {};
    for (const Tile& tile : tiles) {
        addToTrees(tile);
    }
}

void GroundTiles::addToTrees(const Tile& tile) {
    if (tile.kind == taken) {
        art.add({});
        footprints.add({});
        return;
    }
    const Kind& kind = kinds[tile.kind];
    const Placement placement{tile.position, kind.flipX};
    Rect bounds;
    for (const Part& part : kind.animation->look.parts()) {
        bounds = bounds.united(part.mask.bounds().placed(placement));
    }
    art.add(bounds);
    footprints.add(footprintOf(solidBounds(kind.animation->look, placement)));
}

} // namespace sortcore::capi
