#include <sortcore/collision/ground.hpp>

#include <sortcore/collision/body.hpp>

namespace sortcore {

bool canBeStoodOn(const Part& part) {
    const Box box = part.shape.bounds();
    return isSolid(part) && box.max.z > box.min.z;
}

bool standsOn(const Shape& upper, const Placement& upperAt, const Shape& lower,
              const Placement& lowerAt) {
    const auto blocked = blockedSpanOf(upper, upperAt, lower, lowerAt);
    return blocked && blocked->high == 0;
}

std::optional<int> surfaceHeightAt(const Shape& shape, const Placement& placement, int x, int z) {
    const Vec3 local = Vec3{x, 0, z} - placement.position;
    const auto top = shape.topAt(placement.flipX ? -local.x - 1 : local.x, local.z);
    return top ? std::optional(placement.position.y + *top) : std::nullopt;
}

std::optional<int> groundHeightAt(const Part& part, const Placement& placement, Vec3 head) {
    const auto top = surfaceHeightAt(part.shape, placement, head.x, head.z);
    return top && isSolid(part) && placement.position.y + part.shape.bounds().min.y <= head.y
               ? top
               : std::nullopt;
}

} // namespace sortcore
