#pragma once

#include <sortcore/shape.hpp>

#include <cstdint>
#include <optional>
#include <vector>

namespace sortcore {

/// Returns the depth of a placed solid at a screen pixel, or nothing if it has no surface there. A
/// smaller depth is nearer. The unit is a quarter of a pixel of z, which leaves room to put a card
/// or a rug just in front of the face that it lies on.
std::optional<std::int32_t> surfaceDepth(const Shape& shape, const Placement& placement,
                                         Vec2 pixel);

/// Tests the depth of solids pixel by pixel. An order of whole sprites is measured against it.
class DepthBuffer {
public:
    explicit DepthBuffer(const Rect& area);

    /// Returns whether the solid is visible at `pixel`, which must lie in the area. It is visible
    /// if it is at least as near as the solids drawn there so far, or if it has no surface there.
    bool shows(const Shape& shape, const Placement& placement, Vec2 pixel) const;

    /// Lets the solid hide what is drawn behind it at `pixel` from now on.
    void cover(const Shape& shape, const Placement& placement, Vec2 pixel);

private:
    std::size_t indexOf(Vec2 pixel) const;

    Rect area_;
    std::vector<std::int32_t> depths_;
};

} // namespace sortcore
