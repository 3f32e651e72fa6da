#include "silhouette.hpp"

#include "vote_counter.hpp"

#include <sortcore/compare.hpp>

#include <array>
#include <bit>

namespace sortcore::detail {

std::int64_t countShared(std::span<const PlacedMask> a, std::span<const PlacedMask> b,
                         const Rect& area) {
    std::int64_t count = 0;
    for (std::int32_t y = area.top; y < area.bottom; y += 64) {
        for (std::int32_t x = area.left; x < area.right; ++x) {
            count += std::popcount(runOf(a, {x, y}) & runOf(b, {x, y}));
        }
    }
    return count;
}

bool shareAnyPixel(const Silhouette& a, const Silhouette& b, const Rect& area) {
    // Art is most likely to meet in the middle, so the search starts there.
    const std::int32_t width = area.width();
    for (std::int32_t y = area.top; y < area.bottom; y += 64) {
        for (std::int32_t step = 0; step < width; ++step) {
            const std::int32_t column = step + width / 2;
            const Vec2 top{area.left + (column < width ? column : column - width), y};
            if ((runOf(a, top) & runOf(b, top) & rowsFrom(y, area.bottom)) != 0) {
                return true;
            }
        }
    }
    return false;
}

std::int64_t countSharedNearer(const Silhouette& a, const Silhouette& b, const Rect& area,
                               const Solid& first, const Solid& second, const Kernels& kernels) {
    VoteCounter counter(first, second, kernels);
    const Rect columns{std::max(first.left, second.left), area.top,
                       std::min(first.right(), second.right()), area.bottom};
    forEachSharedStretch(a, b, area.intersected(columns),
                         [&](std::int32_t x, std::int32_t top, std::int32_t bottom) {
                             counter.add(x, top, bottom);
                         });
    return counter.finish().first;
}

} // namespace sortcore::detail

std::int64_t sortcore::sharedPixels(const Mask& first, const Placement& firstAt, const Mask& second,
                                    const Placement& secondAt) {
    const auto placedMaskOf = [](const Mask& mask, const Placement& at) {
        return std::array{
            detail::PlacedMask{&mask.data(), mask.data().bounds.placed(at), at.flipX}};
    };
    const auto a = placedMaskOf(first, firstAt);
    const auto b = placedMaskOf(second, secondAt);
    return detail::countShared(a, b, a.front().bounds.intersected(b.front().bounds));
}
