#include "checks.hpp"
#include "kernels.hpp"
#include "shape_data.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace sortcore {

using detail::Extent;
using detail::require;
using detail::ShapeData;

namespace {

/// The heights at one x, the nearest first.
using Column = std::vector<std::uint16_t>;

/// The greatest number of values in one shape's slices, and in its depth image.
constexpr std::size_t maxTableSize = std::size_t{1} << 26;

void requireRoom(std::size_t values) {
    require(values <= maxTableSize, "the heightmap has too many different heights for its size");
}

/// Adds a kind of column, and returns its profile. Nearer columns start on lower rows, so each row
/// is written only once.
detail::Profile addKind(ShapeData& shape, const Column& heights, bool flat) {
    detail::Profile profile{.depthImageStart = static_cast<std::uint32_t>(shape.depthImage.size())};
    for (std::int32_t z = 0; z < shape.depth; ++z) {
        if (heights[z] == 0 && !flat) {
            continue;
        }
        if (profile.firstRow == profile.endRow) {
            profile.firstRow = profile.endRow = z;
        }
        const std::int32_t topRow = z + heights[z];
        for (; profile.endRow <= topRow; ++profile.endRow) {
            const auto depth = static_cast<std::uint16_t>(2 * z + (profile.endRow == topRow));
            shape.depthImage.push_back(profile.endRow < z ? detail::noSurface : depth);
        }
    }
    requireRoom(shape.depthImage.size());
    shape.heights.insert(shape.heights.end(), heights.begin(), heights.end());
    return profile;
}

void addSlices(ShapeData& shape) {
    std::vector<std::int32_t> sliceOfHeight(shape.bounds.max.y - shape.bounds.min.y + 1, -1);
    for (const std::uint16_t height : shape.heights) {
        sliceOfHeight[height] = 0;
    }
    for (std::int32_t height = 1; height < std::ssize(sliceOfHeight); ++height) {
        if (sliceOfHeight[height] == 0) {
            sliceOfHeight[height] = static_cast<std::int32_t>(shape.sliceTops.size());
            shape.sliceTops.push_back(height);
        }
    }
    const std::size_t width = shape.width;
    requireRoom(shape.sliceTops.size() * width);
    shape.slices.resize(shape.sliceTops.size() * width);

    const auto grow = [](Extent& extent, Extent more) {
        if (!more.empty()) {
            extent = extent.empty() ? more
                                    : Extent{std::min(extent.nearZ, more.nearZ),
                                             std::max(extent.farZ, more.farZ)};
        }
    };
    for (std::size_t x = 0; x < width; ++x) {
        const auto* heights = &shape.heights[std::size_t{shape.kindOfColumn[x]} * shape.depth];
        for (std::int32_t z = 0; z < shape.depth; ++z) {
            if (heights[z] != 0) {
                grow(shape.slices[sliceOfHeight[heights[z]] * width + x],
                     {static_cast<std::int16_t>(z), static_cast<std::int16_t>(z + 1)});
            }
        }
    }
    // A heightmap has no overhangs, so each slice contains the one above it.
    for (std::size_t i = shape.slices.size(); i-- > width;) {
        grow(shape.slices[i - width], shape.slices[i]);
    }
}

/// Pads the depth image, and gives each column the profile of its kind.
void finishShape(ShapeData& shape, const std::vector<detail::Profile>& kinds) {
    shape.depthImage.resize(shape.depthImage.size() + detail::depthImagePadding, detail::noSurface);
    shape.kindCount = static_cast<std::int32_t>(kinds.size());
    shape.profiles.reserve(shape.width);
    for (const std::uint16_t kind : shape.kindOfColumn) {
        shape.profiles.push_back(kinds[kind]);
    }
    const auto extend = [&](std::int32_t column, std::int32_t next, std::size_t direction) {
        if (shape.kindOfColumn[column] == shape.kindOfColumn[next]) {
            shape.profiles[column].runs[direction] = static_cast<std::int16_t>(
                std::min(shape.profiles[next].runs[direction] + 1, detail::ColumnPair::maxRepeats));
        }
    };
    for (std::int32_t x = 1; x < shape.width; ++x) {
        extend(shape.width - 1 - x, shape.width - x, 0);
        extend(x, x - 1, 1);
    }
}

std::shared_ptr<ShapeData> startShape(Vec3 min, Vec3 size) {
    auto shape = std::make_shared<ShapeData>();
    shape->bounds = {min, min + size};
    shape->width = size.x;
    shape->depth = size.z;
    shape->thin = size.y == 0 || size.z == 0;
    return shape;
}

} // namespace

Shape Shape::box(Vec3 min, Vec3 size) {
    require(size.x >= 0 && size.y >= 0 && size.z >= 0, "a box cannot have a negative size");
    require(size.x <= maxArtSide && size.z <= maxExtent && size.y <= maxHeight,
            "a box can be at most 65535 wide or high and 32767 deep");
    require(detail::within(Vec2{min.x, min.y}, maxArtSide) &&
                detail::within(Vec2{0, min.z}, maxExtent),
            "a box must start within 65535 of its object, and within 32767 in depth");

    const auto shape = startShape(min, size);
    shape->sliceTops = {size.y};
    shape->slices.assign(size.x, {0, static_cast<std::int16_t>(size.z)});
    shape->kindOfColumn.assign(size.x, 0);
    if (size.z == 0) {
        shape->depthImage.assign(size.y, 0);
        finishShape(*shape, {{.endRow = size.y}});
    } else {
        finishShape(*shape, {addKind(*shape, Column(size.z, static_cast<std::uint16_t>(size.y)),
                                     size.y == 0)});
    }
    return Shape(shape);
}

Shape Shape::heightmap(std::span<const std::uint16_t> heights, std::int32_t width, Vec2 origin,
                       std::int32_t base) {
    require(width > 0 && heights.size() % width == 0, "a heightmap's rows must be equally long");
    require(width <= maxExtent && heights.size() / width <= maxExtent,
            "a heightmap can be at most 32767 wide or deep");
    require(detail::within({origin.x, base, origin.y}, maxExtent),
            "a heightmap's origin and base must be within 32767 of zero");

    const auto at = [&](std::int32_t column, std::int32_t row) {
        return heights[static_cast<std::size_t>(row) * width + column];
    };
    Rect used;
    std::int32_t highest = 0;
    for (std::int32_t row = 0; row < std::ssize(heights) / width; ++row) {
        for (std::int32_t column = 0; column < width; ++column) {
            if (at(column, row) != 0) {
                used = used.united({column, row, column + 1, row + 1});
                highest = std::max<std::int32_t>(highest, at(column, row));
            }
        }
    }
    require(!used.empty(), "the heightmap is empty: every pixel is 0");

    const auto shape = startShape({used.left - origin.x, base, origin.y - used.bottom},
                                  {used.width(), highest, used.height()});
    std::map<Column, std::uint16_t> known;
    std::vector<detail::Profile> kinds;
    Column column(shape->depth);
    for (std::int32_t x = used.left; x < used.right; ++x) {
        for (std::int32_t z = 0; z < shape->depth; ++z) {
            column[z] = at(x, used.bottom - 1 - z);
        }
        const auto [entry, added] =
            known.try_emplace(column, static_cast<std::uint16_t>(known.size()));
        if (added) {
            kinds.push_back(addKind(*shape, column, false));
        }
        shape->kindOfColumn.push_back(entry->second);
    }
    finishShape(*shape, kinds);
    addSlices(*shape);
    return Shape(shape);
}

Box Shape::bounds() const {
    return data_->bounds;
}

Box Shape::bounds(const Placement& placement) const {
    return detail::Solid::place(*data_, placement).box();
}

std::optional<std::int32_t> Shape::topAt(std::int32_t x, std::int32_t z) const {
    const auto& [min, max] = data_->bounds;
    if (x < min.x || x >= max.x || z < min.z || z >= max.z) {
        return std::nullopt;
    }
    const std::size_t kind = data_->kindOfColumn[x - min.x];
    const std::int32_t height = data_->heights[kind * data_->depth + (z - min.z)];
    return height > 0 || data_->thin ? std::optional(min.y + height) : std::nullopt;
}

std::size_t Shape::sliceCount() const {
    return data_->sliceTops.size();
}

Slice Shape::slice(std::size_t index) const {
    require(index < sliceCount(), "the shape has no such slice");
    const Vec3 min = data_->bounds.min;
    Slice result{min.y + data_->sliceTops[index], {}};
    result.columns.resize(data_->width);
    for (std::int32_t x = 0; x < data_->width; ++x) {
        if (const Extent extent = data_->slices[index * data_->width + x]; !extent.empty()) {
            result.columns[x] = {min.z + extent.nearZ, min.z + extent.farZ};
        }
    }
    return result;
}

} // namespace sortcore
