#pragma once

#include "mask_data.hpp"
#include "pair_rule.hpp"

namespace sortcore::detail {

/// A mask in its place.
struct Stamp {
    const MaskData* mask = nullptr;
    Rect bounds;
    bool flipX = false;

    /// The 64 pixels from `pixel` down.
    std::uint64_t run(Vec2 pixel) const {
        if (pixel.x < bounds.left || pixel.x >= bounds.right || pixel.y <= bounds.top - 64 ||
            pixel.y >= bounds.bottom) {
            return 0;
        }
        return mask->run(flipX ? bounds.right - 1 - pixel.x : pixel.x - bounds.left,
                         pixel.y - bounds.top);
    }
};

/// All the art that shares one place in the draw order, wherever its animations take it.
using Silhouette = std::vector<Stamp>;

/// The pixels of `area` that both cover. The area holds all that they share.
std::int64_t countShared(std::span<const Stamp> a, std::span<const Stamp> b, const Rect& area);

/// Those of them on which `first` is nearer than `second`.
std::int64_t countSharedNearer(const Silhouette& a, const Silhouette& b, const Rect& area,
                               const Solid& first, const Solid& second, const Kernels& kernels);

} // namespace sortcore::detail
