// This file compares solids column by column, as seen from above.
#include "role_rules.hpp"

#include <sortcore/compare.hpp>

#include <algorithm>
#include <optional>

namespace sortcore {
namespace {

using detail::Solid;

/// Returns the ground that one column of a solid stands on. It is empty if the column is.
DepthRange groundOf(const Solid& solid, std::int32_t x) {
    const detail::Extent base = solid.shape->slices[solid.column(x)];
    return {solid.nearZ + base.nearZ, solid.nearZ + std::max<std::int32_t>(base.farZ, 1)};
}

/// Calls `visit` with the two tops of the columns that both solids have, until it returns true.
/// Returns whether it did. Rows of columns that repeat the previous one are skipped.
template <typename Visit>
bool anySharedColumn(const Solid& a, const Solid& b, Visit visit) {
    const std::int32_t startX = std::max(a.left, b.left);
    const std::int32_t startZ = std::max(a.nearZ, b.nearZ);
    const std::int32_t endZ = std::min(a.footprintEnd(), b.footprintEnd());
    for (std::int32_t x = startX; x < std::min(a.right(), b.right()) && startZ < endZ;
         x += std::min(a.equalColumnsFrom(x), b.equalColumnsFrom(x))) {
        const DepthRange first = groundOf(a, x);
        const DepthRange second = groundOf(b, x);
        for (std::int32_t z = std::max(first.nearZ, second.nearZ);
             z < std::min(first.farZ, second.farZ); ++z) {
            const auto own = a.topAt(x, z);
            const auto other = b.topAt(x, z);
            if (own && other && visit(*own, *other)) {
                return true;
            }
        }
    }
    return false;
}

} // namespace

std::optional<SharedGround> sharedGround(const Shape& first, const Placement& firstAt,
                                         const Shape& second, const Placement& secondAt) {
    std::optional<SharedGround> shared;
    anySharedColumn(Solid::place(first.data(), firstAt), Solid::place(second.data(), secondAt),
                    [&](std::int32_t own, std::int32_t other) {
                        const SharedGround known = shared.value_or(SharedGround{own, other});
                        shared = {std::max(known.firstTop, own), std::max(known.secondTop, other)};
                        return false;
                    });
    return shared;
}

bool detail::solidsOverlap(const Solid& a, const Solid& b) {
    return a.nearZ < b.farZ && b.nearZ < a.farZ && a.bottom < b.top && b.bottom < a.top &&
           anySharedColumn(a, b, [&](std::int32_t own, std::int32_t other) {
               return a.bottom < other && b.bottom < own;
           });
}

bool solidsOverlap(const Shape& first, const Placement& firstAt, const Shape& second,
                   const Placement& secondAt) {
    return detail::solidsOverlap(Solid::place(first.data(), firstAt),
                                 Solid::place(second.data(), secondAt));
}

bool overlapsBox(const Shape& shape, const Placement& placement, const Box& box) {
    const Solid solid = Solid::place(shape.data(), placement);
    const std::int32_t startZ = std::max(solid.nearZ, box.min.z);
    const std::int32_t endZ = std::min(solid.footprintEnd(), box.max.z);
    const std::int32_t endX = std::min(solid.right(), box.max.x);
    if (solid.bottom >= box.max.y || box.min.y >= box.max.y ||
        std::max(solid.top, solid.bottom + 1) <= box.min.y) {
        return false;
    }
    for (std::int32_t x = std::max(solid.left, box.min.x); x < endX; ++x) {
        for (std::int32_t z = startZ; z < endZ; ++z) {
            if (const auto top = solid.topAt(x, z);
                top && std::max(*top, solid.bottom + 1) > box.min.y) {
                return true;
            }
        }
    }
    return false;
}

} // namespace sortcore
