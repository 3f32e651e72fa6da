#pragma once

#include <sortcore/geometry.hpp>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <utility>

namespace sortcore {

namespace detail {
struct MaskData;
}

/// A mask is the set of screen pixels that a piece of art covers, relative to its object's
/// position. It never changes, and copies share their data. The functions that make one throw
/// std::invalid_argument if a limit is exceeded.
class Mask {
public:
    /// Makes a mask that covers nothing.
    Mask();

    static Mask filled(const Rect& area);

    /// Makes a mask of the pixels whose alpha is not 0. Rows start `stride` bytes apart, the top
    /// one first. `origin` is the point of the image that lands on the object's position.
    static Mask fromAlpha(std::span<const std::uint8_t> alpha, Vec2 size, std::size_t stride,
                          Vec2 origin);

    /// Makes the union of `masks`. The mask of an animation is the union of those of its frames.
    static Mask united(std::span<const Mask> masks);

    /// Returns the smallest rectangle around the covered pixels.
    Rect bounds() const;
    bool covers(Vec2 pixel) const;

    const detail::MaskData& data() const { return *data_; }

private:
    explicit Mask(std::shared_ptr<const detail::MaskData> data) : data_(std::move(data)) {}

    std::shared_ptr<const detail::MaskData> data_;
};

} // namespace sortcore
