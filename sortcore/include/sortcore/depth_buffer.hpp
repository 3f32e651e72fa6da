#pragma once

#include <sortcore/shape.hpp>

#include <optional>
#include <vector>

namespace sortcore {

/// How far away the first surface of a placed solid is at a screen pixel, if it has one there.
/// Smaller is nearer. The unit is a quarter of a pixel of z, which leaves room to put a card or a
/// rug just in front of the face that it lies on.
std::optional<std::int32_t> surfaceDepth(const Shape& shape, const Placement& placement,
                                         Vec2 pixel);

/// A per-pixel depth test of solids: the truth that a whole-sprite order is measured against.
class DepthBuffer {
public:
    explicit DepthBuffer(const Rect& area);

    /// Whether the solid shows at `pixel`, which lies in the area, given those drawn there so far.
    /// It does where it is at least as near, and where it has no surface to compare.
    bool shows(const Shape& shape, const Placement& placement, Vec2 pixel) const;

    /// Lets the solid hide what is drawn behind it at `pixel` from now on.
    void cover(const Shape& shape, const Placement& placement, Vec2 pixel);

private:
    std::size_t indexOf(Vec2 pixel) const;

    Rect area_;
    std::vector<std::int32_t> depths_;
};

} // namespace sortcore
