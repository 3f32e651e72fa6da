#include <sortcore/depth_buffer.hpp>

#include "checks.hpp"
#include "shape_data.hpp"

#include <algorithm>
#include <limits>
#include <optional>

namespace sortcore {

std::optional<std::int32_t> surfaceDepth(const Shape& shape, const Placement& placement,
                                         Vec2 pixel) {
    return detail::Solid::place(shape.data(), placement).depthColumn(pixel.x).at(pixel.y);
}

DepthBuffer::DepthBuffer(const Rect& area)
    : area_(area),
      depths_(area.empty() ? 0 : static_cast<std::size_t>(area.width()) * area.height(),
              std::numeric_limits<std::int32_t>::max()) {}

bool DepthBuffer::shows(const Shape& shape, const Placement& placement, Vec2 pixel) const {
    const std::int32_t nearest = depths_[indexOf(pixel)];
    return surfaceDepth(shape, placement, pixel).value_or(nearest) <= nearest;
}

void DepthBuffer::cover(const Shape& shape, const Placement& placement, Vec2 pixel) {
    std::int32_t& nearest = depths_[indexOf(pixel)];
    nearest = std::min(nearest, surfaceDepth(shape, placement, pixel).value_or(nearest));
}

std::size_t DepthBuffer::indexOf(Vec2 pixel) const {
    detail::require(area_.contains(pixel), "the pixel is outside the depth buffer");
    return static_cast<std::size_t>(pixel.y - area_.top) * area_.width() + (pixel.x - area_.left);
}

} // namespace sortcore
