#pragma once

#include "scene/appearance.hpp"

#include <limits>
#include <map>
#include <mutex>

namespace upstage::audit {

/// Art may be this many pixels out of line with its shape.
inline constexpr int fitTolerance = 4;

/// One part in its first frame and one facing, pixel by pixel, relative to its object.
struct DepthImage {
    /// The bits of `kinds`.
    static constexpr std::uint8_t opaque = 1;
    /// Opaque, and on the solid.
    static constexpr std::uint8_t solid = 2;
    /// Opaque and standing on the ground, well to the side of the solid. It can be walked through.
    static constexpr std::uint8_t outsideSolid = 4;
    static constexpr int noFoot = std::numeric_limits<int>::max();

    sortcore::Rect bounds;
    /// Row by row.
    std::vector<std::uint8_t> kinds;
    /// As sortcore::surfaceDepth gives it, where the pixel is on the solid.
    std::vector<std::int32_t> depths;

    /// Art cannot be under its base, so its lowest pixel tells the z at which it seems to stand.
    /// This is that z for each column in which it is well in front of the solid, or else `noFoot`.
    std::vector<int> footInFront;
    /// The z at which the art seems to start, if that is well behind where the solid does.
    std::optional<int> footBehind;
    /// The z between which a character can show up any of these faults. Nothing if there are none.
    std::optional<sortcore::DepthRange> misfitDepths;

    DepthImage(const Appearance& appearance, std::size_t part, bool flipX);
};

/// Makes each relief once, for any number of threads.
class DepthImageCache {
public:
    const DepthImage& of(const std::shared_ptr<const Appearance>& appearance, std::size_t part,
                         bool flipX);
    /// Drops those of appearances that nothing else keeps. No other thread may be at work.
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
