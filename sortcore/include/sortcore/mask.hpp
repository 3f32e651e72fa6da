#pragma once

#include <sortcore/geometry.hpp>

#include <cstddef>
#include <memory>
#include <span>

namespace sortcore {

namespace detail {
struct MaskData;
}

/// The screen pixels that a piece of art covers, relative to its object's position. A mask never
/// changes, and copies share their data. Its makers throw std::invalid_argument past a limit.
class Mask {
public:
    /// Covers nothing.
    Mask();

    static Mask filled(const Rect& area);

    /// Covers every pixel whose alpha is not 0. Rows start `stride` bytes apart, the top one first,
    /// and `origin` is the point of the image that lands on the object's position.
    static Mask fromAlpha(std::span<const std::uint8_t> alpha, Vec2 size, std::size_t stride,
                          Vec2 origin);

    /// Covers what any of `masks` covers: the mask of an animation, given those of its frames.
    static Mask united(std::span<const Mask> masks);

    /// The smallest rectangle round the covered pixels.
    Rect bounds() const;
    bool covers(Vec2 pixel) const;

    const detail::MaskData& data() const { return *data_; }

private:
    explicit Mask(std::shared_ptr<const detail::MaskData> data) : data_(std::move(data)) {}

    std::shared_ptr<const detail::MaskData> data_;
};

} // namespace sortcore
