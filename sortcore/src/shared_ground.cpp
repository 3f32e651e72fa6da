#include "shape_data.hpp"

#include <algorithm>
#include <optional>

namespace sortcore {
namespace {

using detail::Solid;

std::int32_t footprintEnd(const Solid& solid) {
    return std::max(solid.farZ, solid.nearZ + 1);
}

std::optional<std::int32_t> topOf(const Solid& solid, std::int32_t x, std::int32_t z) {
    const detail::ShapeData& shape = *solid.shape;
    if (shape.thin) {
        return solid.top;
    }
    const std::size_t profile = shape.profileOfColumn[solid.column(x)];
    const std::int32_t height = shape.heights[profile * shape.depth + (z - solid.nearZ)];
    return height > 0 ? std::optional(solid.bottom + height) : std::nullopt;
}

} // namespace

std::optional<SharedGround> sharedGround(const Shape& first, const Placement& firstAt,
                                         const Shape& second, const Placement& secondAt) {
    const Solid a = Solid::place(first.data(), firstAt);
    const Solid b = Solid::place(second.data(), secondAt);
    const std::int32_t startX = std::max(a.left, b.left);
    const std::int32_t startZ = std::max(a.nearZ, b.nearZ);
    const std::int32_t endZ = std::min(footprintEnd(a), footprintEnd(b));
    std::optional<SharedGround> shared;
    for (std::int32_t x = startX; x < std::min(a.right(), b.right()) && startZ < endZ; ++x) {
        if (x > startX && &a.profile(x) == &a.profile(x - 1) &&
            &b.profile(x) == &b.profile(x - 1)) {
            continue;
        }
        for (std::int32_t z = startZ; z < endZ; ++z) {
            const auto own = topOf(a, x, z);
            const auto other = topOf(b, x, z);
            if (own && other) {
                const SharedGround known = shared.value_or(SharedGround{*own, *other});
                shared = {std::max(known.firstTop, *own), std::max(known.secondTop, *other)};
            }
        }
    }
    return shared;
}

} // namespace sortcore
