#pragma once

#include "mask_data.hpp"
#include "pair_rule.hpp"

#include <bit>
#include <cstdint>
#include <span>
#include <vector>

namespace sortcore::detail {

/// A mask at a position on screen.
struct PlacedMask {
    const MaskData* mask = nullptr;
    Rect bounds;
    bool flipX = false;

    /// Returns the 64 pixels from `pixel` down.
    std::uint64_t run(Vec2 pixel) const {
        if (pixel.x < bounds.left || pixel.x >= bounds.right || pixel.y <= bounds.top - 64 ||
            pixel.y >= bounds.bottom) {
            return 0;
        }
        return mask->run(flipX ? bounds.right - 1 - pixel.x : pixel.x - bounds.left,
                         pixel.y - bounds.top);
    }
};

/// A silhouette is all the art that shares one place in the draw order, at every position of its
/// animations.
using Silhouette = std::vector<PlacedMask>;

/// Calls `visit(start, end)` for each stretch of set bits in a run of pixels.
template <typename Visit>
void forEachStretch(std::uint64_t run, Visit visit) {
    while (run != 0) {
        // Adding its lowest bit carries through the first stretch of ones and clears it.
        const std::uint64_t carried = run + (run & (~run + 1));
        visit(std::countr_zero(run), std::countr_zero(carried));
        run &= carried;
    }
}

/// Counts the pixels that both cover. `area` must contain all of them.
std::int64_t countShared(std::span<const PlacedMask> a, std::span<const PlacedMask> b,
                         const Rect& area);

/// Returns whether both cover any pixel of `area`.
bool shareAnyPixel(const Silhouette& a, const Silhouette& b, const Rect& area);

/// Counts the shared pixels on which `first` is nearer than `second`.
std::int64_t countSharedNearer(const Silhouette& a, const Silhouette& b, const Rect& area,
                               const Solid& first, const Solid& second, const Kernels& kernels);

} // namespace sortcore::detail
