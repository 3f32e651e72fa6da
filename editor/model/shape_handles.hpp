#pragma once

#include "model/shape_edits.hpp"

/// The handles by which a designer drags a shape.
namespace upstage {

/// A point of a shape that can be dragged. Each moves its own edge of the picture and no other.
struct ShapeHandle {
    enum class Role : std::uint8_t {
        Left,
        Right,
        Bottom,
        Top,
        /// Trades height for depth inside the same outline.
        Depth,
        /// The far side of an oblique box.
        Slant,
        Corner,
        /// The middle of the side after a polygon's corner.
        NewCorner,
        /// The ground under the shape.
        Base,
        Whole,
    };

    Role role = Role::Whole;
    Vec3 at;
    int corner = 0;
};

/// Returns the handles. If two are in the same place, the first one wins.
std::vector<ShapeHandle> handlesOf(const ShapeSpec& shape);

/// Returns the shape after a drag of the handle. `distance` is in screen pixels.
ShapeSpec draggedShape(const ShapeSpec& shape, const ShapeHandle& handle, QPoint distance);

} // namespace upstage
