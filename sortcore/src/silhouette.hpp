#pragma once

#include "mask_data.hpp"
#include "pair_rule.hpp"

#include <algorithm>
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

/// Returns the 64 pixels from `pixel` down.
inline std::uint64_t runOf(std::span<const PlacedMask> silhouette, Vec2 pixel) {
    std::uint64_t run = 0;
    for (const PlacedMask& placed : silhouette) {
        run |= placed.run(pixel);
    }
    return run;
}

/// Returns the bits of a run from `top` that are above `bottom`, which must be below it.
inline std::uint64_t rowsFrom(std::int32_t top, std::int32_t bottom) {
    return ~std::uint64_t{0} >> std::max(top + 64 - bottom, 0);
}

/// Calls `visit(x, top, bottom)` for each stretch of a column in `area` that both cover. The bottom
/// is excluded.
template <typename Visit>
void forEachSharedStretch(const Silhouette& a, const Silhouette& b, const Rect& area, Visit visit) {
    for (std::int32_t y = area.top; y < area.bottom; y += 64) {
        const std::uint64_t inside = rowsFrom(y, area.bottom);
        for (std::int32_t x = area.left; x < area.right; ++x) {
            for (std::uint64_t run = runOf(a, {x, y}) & runOf(b, {x, y}) & inside; run != 0;) {
                // Adding its lowest bit carries through the first stretch of ones and clears it.
                const std::uint64_t carried = run + (run & (~run + 1));
                visit(x, y + std::countr_zero(run), y + std::countr_zero(carried));
                run &= carried;
            }
        }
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
