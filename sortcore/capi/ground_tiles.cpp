#include "ground_tiles.hpp"

#include <sortcore/collision/body.hpp>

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

void GroundTiles::add(const Kind& kind, Vec3 position) {
    const auto [known, isNew] =
        kindIndices.try_emplace(kind, static_cast<std::uint32_t>(kinds.size()));
    if (isNew) {
        kinds.push_back(kind);
    }
    tiles.push_back({position, known->second});
    const Placement placement{position, kind.flipX};
    Rect bounds;
    for (const Part& part : kind.animation->look.parts()) {
        bounds = bounds.united(part.mask.bounds().placed(placement));
    }
    art.add(bounds);
    const auto [min, max] = solidBounds(kind.animation->look, placement);
    footprints.add({min.x, min.z, max.x, max.z});
}

} // namespace sortcore::capi
