#include <sortcore/collision/body.hpp>

#include <cassert>
#include <optional>

namespace sortcore {
namespace {

bool isSymmetrical(const Shape& shape) {
    const auto [min, max] = shape.bounds();
    for (int z = min.z; z < max.z; ++z) {
        for (int x = 0; x < max.x; ++x) {
            if (shape.topAt(x, z) != shape.topAt(-x - 1, z)) {
                return false;
            }
        }
    }
    return min.x == -max.x;
}

Box boxAroundBoth(const Box& a, const Box& b) {
    return {{std::min(a.min.x, b.min.x), std::min(a.min.y, b.min.y), std::min(a.min.z, b.min.z)},
            {std::max(a.max.x, b.max.x), std::max(a.max.y, b.max.y), std::max(a.max.z, b.max.z)}};
}

} // namespace

Box solidBounds(const Look& look, const Placement& placement) {
    std::optional<Box> all;
    for (const Part& part : look.parts()) {
        if (!part.follows) {
            const Box own = part.shape.bounds(placement);
            all = boxAroundBoth(all.value_or(own), own);
        }
    }
    assert(all && "Every look has a part that follows no other.");
    return *all;
}

bool isObstacle(const Part& part, ObstacleContext context) {
    if (!isSolid(part) || context.carried || context.bothAreCharacters) {
        return false;
    }
    const auto [min, max] = part.shape.bounds();
    return context.sortsWithCharacter || (max.y > min.y && max.z > min.z);
}

Body::Body(const Look& look)
    : bounds_(boxAroundBoth(solidBounds(look, {{}, false}), solidBounds(look, {{}, true}))) {
    for (const Part& part : look.parts()) {
        if (!part.follows) {
            shapes_.push_back({part.shape, false});
            if (!isSymmetrical(part.shape)) {
                shapes_.push_back({part.shape, true});
            }
        }
    }
}

void Body::findBlockedSpans(int x, int z, const Shape& other, const Placement& otherAt,
                            std::vector<BlockedSpan>& blocked) const {
    for (const FacingShape& own : shapes_) {
        if (const auto span = blockedSpanOf(own.shape, {{x, 0, z}, own.flipX}, other, otherAt)) {
            blocked.push_back(*span);
        }
    }
}

} // namespace sortcore
