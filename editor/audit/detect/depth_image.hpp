#pragma once

#include "scene/appearance.hpp"

#include <limits>
#include <map>
#include <mutex>
#include <tuple>

/// The depth of each pixel of a part's art. The audit compares the draw order with these depths.
namespace upstage::audit {

/// Art may be this many pixels away from its shape before it counts as a misfit.
inline constexpr int fitTolerance = 4;

/// The pixels of one part in its first frame and in one facing, relative to its object.
struct DepthImage {
    /// These are the bits of `kinds`. The first marks a pixel that is at least half opaque.
    static constexpr std::uint8_t opaque = 1;
    /// The pixel is opaque and lies on the solid.
    static constexpr std::uint8_t solid = 2;
    /// The pixel is opaque and stands on the ground, well to the side of the solid. The actor can
    /// walk through it.
    static constexpr std::uint8_t outsideSolid = 4;
    static constexpr int noFoot = std::numeric_limits<int>::max();

    sortcore::Rect bounds;
    /// The bits of each pixel, row by row.
    std::vector<std::uint8_t> kinds;
    /// The sortcore::surfaceDepth of each pixel that lies on the solid.
    std::vector<std::int32_t> depths;

    /// Art cannot be below its base, so the lowest pixel of a column (its foot) shows the z at
    /// which it seems to stand. This is that z for each column whose foot is well in front of the
    /// solid, and `noFoot` for the others.
    std::vector<int> footInFront;
    /// The z of the nearest foot, if that is well behind the front of the solid.
    std::optional<int> footBehind;
    /// The range of z in which an actor can reveal any of these misfits. It is unset if the art
    /// fits the shape.
    std::optional<sortcore::DepthRange> misfitDepths;

    DepthImage(const Appearance& appearance, std::size_t part, bool flipX);
};

/// Makes each depth image once. Any number of threads may call `of` at the same time.
class DepthImageCache {
public:
    const DepthImage& of(const std::shared_ptr<const Appearance>& appearance, std::size_t part,
                         bool flipX);
    /// Drops the images of appearances that no longer exist. No other thread may use the cache
    /// during this call.
    void prune();

private:
    struct Entry {
        std::weak_ptr<const Appearance> source;
        std::once_flag made;
        std::optional<DepthImage> depthImage;
    };

    std::mutex mutex_;
    std::map<std::tuple<const Appearance*, std::size_t, bool>, Entry> entries_;
};

} // namespace upstage::audit
