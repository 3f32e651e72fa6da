#include "silhouette.hpp"

#include <bit>

namespace sortcore::detail {
namespace {

std::uint64_t runOf(const Silhouette& silhouette, Vec2 pixel) {
    std::uint64_t run = 0;
    for (const Stamp& stamp : silhouette) {
        run |= stamp.run(pixel);
    }
    return run;
}

template <typename Visit>
void forEachSharedRun(const Silhouette& a, const Silhouette& b, const Rect& area, Visit visit) {
    for (std::int32_t y = area.top; y < area.bottom; y += 64) {
        for (std::int32_t x = area.left; x < area.right; ++x) {
            visit(Vec2{x, y}, runOf(a, {x, y}) & runOf(b, {x, y}));
        }
    }
}

} // namespace

std::int64_t countShared(const Silhouette& a, const Silhouette& b, const Rect& area) {
    std::int64_t count = 0;
    forEachSharedRun(a, b, area, [&](Vec2, std::uint64_t run) { count += std::popcount(run); });
    return count;
}

std::int64_t countSharedNearer(const Silhouette& a, const Silhouette& b, const Rect& area,
                               const Solid& first, const Solid& second, const Kernels& kernels) {
    std::int64_t count = 0;
    forEachSharedRun(a, b, area, [&](Vec2 top, std::uint64_t run) {
        while (run != 0) {
            // Adding its lowest bit carries through the first stretch of ones and clears it.
            const std::uint64_t carried = run + (run & (~run + 1));
            count += voteOnColumn(first, second, top.x, top.y + std::countr_zero(run),
                                  top.y + std::countr_zero(carried), kernels)
                         .first;
            run &= carried;
        }
    });
    return count;
}

} // namespace sortcore::detail
