#include "checks.hpp"
#include "mask_data.hpp"

#include <algorithm>
#include <memory>
#include <span>

namespace sortcore {

using detail::MaskData;
using detail::require;

namespace {

void requireMaskLimits(const Rect& area) {
    require(detail::within(Vec2{area.left, area.top}, 2 * maxArtSide) &&
                detail::within(Vec2{area.right, area.bottom}, 2 * maxArtSide) &&
                area.width() <= maxArtSide && area.height() <= maxArtSide,
            "art can be at most 65535 pixels across, and must lie near its object");
}

/// Makes a mask by calling `covered` for each pixel of `bounds`.
template <typename Covered>
std::shared_ptr<MaskData> sampleMask(const Rect& bounds, Covered covered) {
    requireMaskLimits(bounds);
    auto mask = std::make_shared<MaskData>();
    if (bounds.empty()) {
        return mask;
    }
    mask->bounds = bounds;
    mask->stride = (bounds.height() + 63) / 64 + 1;
    mask->words.resize(bounds.width() * mask->stride + 1);
    for (std::int32_t row = 0; row < bounds.height(); ++row) {
        for (std::int32_t column = 0; column < bounds.width(); ++column) {
            const bool bit = covered(Vec2{bounds.left + column, bounds.top + row});
            mask->words[column * mask->stride + 1 + row / 64] |= std::uint64_t{bit} << (row % 64);
        }
    }
    return mask;
}

} // namespace

Mask::Mask() : data_(std::make_shared<MaskData>()) {}

Mask Mask::filled(const Rect& area) {
    requireMaskLimits(area);
    if (area.empty()) {
        return {};
    }
    const auto mask =
        sampleMask({area.left, area.top, area.left + 1, area.bottom}, [](Vec2) { return true; });
    mask->bounds = area;
    mask->stride = 0;
    return Mask(mask);
}

Mask Mask::fromAlpha(std::span<const std::uint8_t> alpha, Vec2 size, std::size_t stride,
                     Vec2 origin) {
    require(size.x >= 0 && size.y >= 0 && detail::within(size, maxArtSide),
            "art can be at most 65535 pixels across");
    require(detail::within(origin, maxArtSide), "an origin must be within 65535 of its image");
    if (size.x == 0 || size.y == 0) {
        return {};
    }
    require(stride >= static_cast<std::size_t>(size.x) && alpha.size() >= stride * (size.y - 1) &&
                alpha.size() - stride * (size.y - 1) >= static_cast<std::size_t>(size.x),
            "the alpha values do not fill the image");

    Rect used;
    for (std::int32_t y = 0; y < size.y; ++y) {
        const std::uint8_t* row = &alpha[y * stride];
        Rect line{0, y, size.x, y + 1};
        while (!line.empty() && row[line.left] == 0) {
            ++line.left;
        }
        while (!line.empty() && row[line.right - 1] == 0) {
            --line.right;
        }
        used = used.united(line);
    }
    return Mask(sampleMask(used.placed({-origin.x, -origin.y}, false), [&](Vec2 pixel) {
        return alpha[(pixel.y + origin.y) * stride + (pixel.x + origin.x)] != 0;
    }));
}

Mask Mask::united(std::span<const Mask> masks) {
    if (masks.size() == 1) {
        return masks.front();
    }
    Rect bounds;
    for (const Mask& mask : masks) {
        bounds = bounds.united(mask.bounds());
    }
    return Mask(sampleMask(bounds, [&](Vec2 pixel) {
        return std::ranges::any_of(masks, [&](const Mask& mask) { return mask.covers(pixel); });
    }));
}

Rect Mask::bounds() const {
    return data_->bounds;
}

bool Mask::covers(Vec2 pixel) const {
    const Rect& area = data_->bounds;
    return area.contains(pixel) && (data_->run(pixel.x - area.left, pixel.y - area.top) & 1U) != 0;
}

} // namespace sortcore
