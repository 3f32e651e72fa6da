#include <sortcore/scaling.hpp>

#include "checks.hpp"
#include "shape_data.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>
#include <vector>

namespace sortcore {
namespace {

constexpr std::int64_t maxScaledPixels = std::int64_t{1} << 26;

Vec3 scaledPoint(Vec3 point, std::int32_t percent) {
    return {scaled(point.x, percent), scaled(point.y, percent), scaled(point.z, percent)};
}

/// Returns a value for each pixel of `to`, row by row. It comes from the nearest pixel of `from`.
template <typename Value, typename ValueAt>
std::vector<Value> resample(const Rect& from, const Rect& to, ValueAt valueAt) {
    detail::require(std::int64_t{to.width()} * to.height() <= maxScaledPixels,
                    "the scaled art or shape would be too large");
    const auto nearest = [](std::int32_t index, std::int32_t count, std::int32_t sourceCount) {
        return static_cast<std::int32_t>((2 * std::int64_t{index} + 1) * sourceCount / count / 2);
    };
    std::vector<Value> values;
    for (std::int32_t row = 0; row < to.height(); ++row) {
        for (std::int32_t column = 0; column < to.width(); ++column) {
            values.push_back(static_cast<Value>(
                valueAt(Vec2{from.left + nearest(column, to.width(), from.width()),
                             from.top + nearest(row, to.height(), from.height())})));
        }
    }
    return values;
}

/// A solid never shrinks into a card or a flat shape.
Shape scaledShape(const Shape& shape, std::int32_t percent) {
    const Box box = shape.bounds();
    const Vec3 before = box.max - box.min;
    const Vec3 min = scaledPoint(box.min, percent);
    const Vec3 rounded = scaledPoint(box.max, percent) - min;
    const Vec3 size{std::max(rounded.x, std::min(before.x, 1)),
                    std::max(rounded.y, std::min(before.y, 1)),
                    std::max(rounded.z, std::min(before.z, 1))};
    Shape plain = Shape::box(min, size);
    const auto isFull = [&](std::uint16_t height) { return height == before.y; };
    if (shape.data().thin || std::ranges::all_of(shape.data().heights, isFull)) {
        return plain;
    }
    const auto heights = resample<std::uint16_t>(
        {0, 0, before.x, before.z}, {0, 0, size.x, size.z}, [&](Vec2 at) -> std::int64_t {
            const auto top = shape.topAt(box.min.x + at.x, box.max.z - 1 - at.y);
            return top ? (std::int64_t{*top - box.min.y} * size.y + before.y - 1) / before.y : 0;
        });
    return std::ranges::max(heights) == 0
               ? plain
               : Shape::heightmap(heights, size.x, {-min.x, min.z + size.z}, min.y);
}

Mask scaledMask(const Mask& mask, std::int32_t percent) {
    const Rect to = scaled(mask.bounds(), percent);
    const auto alpha =
        resample<std::uint8_t>(mask.bounds(), to, [&](Vec2 at) { return mask.covers(at); });
    return Mask::fromAlpha(alpha, {to.width(), to.height()}, to.width(), {-to.left, -to.top});
}

AlphaImage scaledAlpha(const AlphaImage& alpha, std::int32_t percent) {
    const Rect to = scaled(alpha.bounds, percent);
    const Rect from{0, 0, alpha.bounds.width(), alpha.bounds.height()};
    return {to, resample<std::uint8_t>(from, to, [&](Vec2 at) {
                return alpha.values[static_cast<std::size_t>(at.y) * from.right + at.x];
            })};
}

} // namespace

std::int32_t scaled(std::int32_t length, std::int32_t percent) {
    const auto size =
        static_cast<std::int32_t>((std::abs(std::int64_t{length}) * percent + 50) / 100);
    return length < 0 ? -size : size;
}

Rect scaled(const Rect& rect, std::int32_t percent) {
    return {scaled(rect.left, percent), scaled(rect.top, percent), scaled(rect.right, percent),
            scaled(rect.bottom, percent)};
}

Look scaled(const Look& look, std::int32_t percent) {
    detail::require(percent >= 1 && percent <= maxScale, "a scale must be from 1 to 1600 percent");
    std::vector<Part> parts = look.parts();
    for (Part& part : parts) {
        part.shape = scaledShape(part.shape, percent);
        part.mask = scaledMask(part.mask, percent);
        part.reference = scaledPoint(part.reference, percent);
    }
    std::vector<Frame> frames = look.frames();
    for (Frame& frame : frames) {
        for (Vec3& socket : frame.sockets) {
            socket = scaledPoint(socket, percent);
        }
        for (AlphaImage& alpha : frame.alphas) {
            alpha = scaledAlpha(alpha, percent);
        }
    }
    return Look(std::move(parts), look.sockets(), std::move(frames), look.role());
}

} // namespace sortcore
