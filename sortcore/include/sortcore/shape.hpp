#pragma once

#include <sortcore/geometry.hpp>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace sortcore {

namespace detail {
struct ShapeData;
}

/// The z range that one column of a depth slice covers. For a card, its length is 0.
struct DepthRange {
    std::int32_t nearZ = 0;
    std::int32_t farZ = 0;

    friend bool operator==(DepthRange, DepthRange) = default;
};

/// A horizontal cut through a shape. It is valid from the top of the slice below up to `top`.
struct Slice {
    std::int32_t top = 0;
    /// There is one column for each x of the shape's bounds, from the left.
    std::vector<std::optional<DepthRange>> columns;
};

/// A shape is the solid that decides which object is in front, relative to its object's position.
/// It never changes, and copies share their data. The functions that make one throw
/// std::invalid_argument if a limit is exceeded.
class Shape {
public:
    /// Makes a box. With height 0 it is flat, like a rug. With depth 0 it is an upright card.
    static Shape box(Vec3 min, Vec3 size);

    /// `heights` holds rows of `width` columns seen from above, the farthest first; 0 is empty.
    /// Column c of row r stands at x = c - origin.x and z = origin.y - r - 1, from y = `base` up.
    static Shape heightmap(std::span<const std::uint16_t> heights, std::int32_t width, Vec2 origin,
                           std::int32_t base = 0);

    /// Returns the smallest box around the solid.
    Box bounds() const;
    Box bounds(const Placement& placement) const;

    /// Returns the y of the top of the column at (x, z), if there is a column. A card has no top.
    std::optional<std::int32_t> topAt(std::int32_t x, std::int32_t z) const;

    /// There is a slice for each distinct height. Slice 0 is the base and contains all others.
    std::size_t sliceCount() const;
    Slice slice(std::size_t index) const;

    const detail::ShapeData& data() const { return *data_; }

private:
    explicit Shape(std::shared_ptr<const detail::ShapeData> data) : data_(std::move(data)) {}

    std::shared_ptr<const detail::ShapeData> data_;
};

/// The highest y that each of two solids reaches over the ground that both stand on.
struct SharedGround {
    std::int32_t firstTop = 0;
    std::int32_t secondTop = 0;

    friend bool operator==(SharedGround, SharedGround) = default;
};

/// Returns nothing if the footprints do not overlap. One solid rests on the other when its base is
/// at the other's top. A card stands on the strip of ground just behind it.
std::optional<SharedGround> sharedGround(const Shape& first, const Placement& firstAt,
                                         const Shape& second, const Placement& secondAt);

} // namespace sortcore
