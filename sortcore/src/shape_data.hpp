#pragma once

#include <sortcore/shape.hpp>

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdint>
#include <optional>
#include <vector>

/// This file defines the precomputed tables behind a Shape.
namespace sortcore::detail {

/// This value marks a pixel of a depth image that the solid does not cover.
inline constexpr std::uint16_t noSurface = 0xFFFF;
/// Vector code may read this many values past the end of a depth image.
inline constexpr std::size_t depthImagePadding = 48;

/// One column of a depth slice, measured from the near side of the shape's bounds.
struct Extent {
    std::int16_t nearZ = 1;
    std::int16_t farZ = 0;

    bool empty() const { return nearZ > farZ; }
};

/// A profile describes a shape at one x. Equal columns share their depths, so a box has few.
struct Profile {
    /// The screen rows that it spans, counted upward from the near, bottom edge of the bounds.
    std::int32_t firstRow = 0;
    std::int32_t endRow = 0;
    /// The index at which those rows start in ShapeData::depthImage.
    std::uint32_t depthImageStart = 0;
    /// The length of the run of equal columns that starts here: toward the right, and toward the
    /// left. It is at most ColumnPair::maxRepeats.
    std::array<std::int16_t, 2> runs{1, 1};
};

/// Everything is stored by column, so mirroring only reverses an index.
struct ShapeData {
    Box bounds;
    std::int32_t width = 0;
    std::int32_t depth = 0;
    /// The shape is a card or a rug. It wins the vote where it lies exactly on a face of a solid.
    bool thin = false;

    /// The distinct heights above the base, in rising order.
    std::vector<std::int32_t> sliceTops;
    /// Each of those heights has `width` extents.
    std::vector<Extent> slices;

    /// There is one for each column.
    std::vector<Profile> profiles;
    /// Equal columns are of one kind. A box has only one.
    std::int32_t kindCount = 0;
    std::vector<std::uint16_t> kindOfColumn;
    /// Each kind has `depth` heights, the nearest first.
    std::vector<std::uint16_t> heights;
    /// Each pixel holds twice the z of the nearest surface, plus one on a top face.
    std::vector<std::uint16_t> depthImage;

    /// Returns the slice just above `height`, which must be below the top.
    const Extent* sliceAt(std::int32_t height) const {
        const auto above = std::upper_bound(sliceTops.begin(), sliceTops.end() - 1, height);
        return slices.data() + (above - sliceTops.begin()) * width;
    }
};

/// The depths of a placed solid in one column of the screen.
struct DepthColumn {
    /// The screen rows that it spans, without the bottom one.
    std::int32_t top = 0;
    std::int32_t bottom = 0;
    /// The values of the depth image, from the lowest row up, and the depth of the value 0.
    const std::uint16_t* values = nullptr;
    std::int32_t base = 0;

    /// Implements sortcore::surfaceDepth.
    std::optional<std::int32_t> at(std::int32_t y) const {
        if (y < top || y >= bottom || values[bottom - 1 - y] == noSurface) {
            return std::nullopt;
        }
        return base + 2 * values[bottom - 1 - y];
    }
};

/// A solid is a shape at a position in the world.
struct Solid {
    const ShapeData* shape = nullptr;
    std::int32_t left = 0;
    std::int32_t bottom = 0;
    std::int32_t top = 0;
    std::int32_t nearZ = 0;
    std::int32_t farZ = 0;
    bool flipX = false;
    /// How far a character's feet are behind `nearZ`.
    std::int16_t feet = 0;

    static Solid place(const ShapeData& data, const Placement& placement) {
        const Vec3 at = placement.position;
        const Box& box = data.bounds;
        return {&data,
                at.x + box.min.x -
                    static_cast<std::int32_t>(placement.flipX) * (box.min.x + box.max.x),
                at.y + box.min.y,
                at.y + box.max.y,
                at.z + box.min.z,
                at.z + box.max.z,
                placement.flipX};
    }

    std::int32_t right() const { return left + shape->width; }
    Box box() const { return {{left, bottom, nearZ}, {right(), top, farZ}}; }
    /// Returns the screen row, counted upward, at which the rows of the profiles start.
    std::int32_t baseRow() const { return bottom + nearZ; }
    std::int32_t column(std::int32_t x) const { return flipX ? right() - 1 - x : x - left; }

    const Profile& profile(std::int32_t x) const {
        assert(x >= left && x < right());
        return shape->profiles[column(x)];
    }

    /// Returns how many columns from `x` to the right are equal. It is at least 1.
    std::int32_t equalColumnsFrom(std::int32_t x) const { return profile(x).runs[flipX ? 1 : 0]; }

    /// Returns the y of the top of a column inside the bounds, if the column is not empty.
    std::optional<std::int32_t> topAt(std::int32_t x, std::int32_t z) const {
        if (shape->thin) {
            return top;
        }
        const std::size_t index = shape->kindOfColumn[column(x)];
        const std::int32_t height = shape->heights[index * shape->depth + (z - nearZ)];
        return height > 0 ? std::optional(bottom + height) : std::nullopt;
    }
    /// Returns the end of the ground that it stands on. A card stands on the strip behind it.
    std::int32_t footprintEnd() const { return std::max(farZ, nearZ + 1); }
    std::int32_t feetZ() const { return nearZ + feet; }

    DepthColumn depthColumn(std::int32_t x) const {
        if (x < left || x >= right()) {
            return {};
        }
        const Profile& rows = profile(x);
        return {-baseRow() - rows.endRow, -baseRow() - rows.firstRow,
                &shape->depthImage[rows.depthImageStart], 4 * nearZ + (shape->thin ? 0 : 1)};
    }
};

} // namespace sortcore::detail
