#pragma once

#include "model/prop.hpp"

/// Measures and changes a whole shape.
namespace upstage {

/// No shape but a box may be wider or deeper.
inline constexpr int maxFootprintSide = 4'096;

/// The forms that a designer picks from. A card and a flat shape are boxes in the file.
enum class ShapeForm : std::uint8_t {
    Box,
    IsometricBox,
    ObliqueBox,
    Cylinder,
    Ramp,
    Stairs,
    Polygon,
    Heightmap,
    Card,
    Flat,
};

/// Returns the nearest offset that a prop's file can hold.
Vec3 withinProp(Vec3 offset);
QPoint withinProp(QPoint offset);

ShapeForm formOf(const ShapeSpec& shape);
/// Returns the box around the shape. For a heightmap, it covers all of `heights`.
sortcore::Box boundingBox(const ShapeSpec& shape);
/// Returns the middle of the footprint, at the height of the base.
Vec3 footOf(const ShapeSpec& shape);
/// Returns the corners of the footprint as (x, z), or an octagon for a cylinder.
QPolygon footprintCorners(const ShapeSpec& shape);

/// Returns the shape within the limits, with only the members that its kind saves.
ShapeSpec canonicalShape(const ShapeSpec& shape);
ShapeSpec movedShape(ShapeSpec shape, Vec3 offset);
/// Moves the base to this height. The shape comes nearer by as much as it rises, so it stays on its
/// art.
ShapeSpec withBase(const ShapeSpec& shape, int base);
/// Converts the shape to a form that covers the same rectangle of the screen. Throws
/// std::invalid_argument if a heightmap would be too large.
ShapeSpec withForm(const ShapeSpec& shape, ShapeForm form);

/// Sets the shape of a part to `after`. A reference point that was in the middle of the footprint
/// of `before` stays in the middle.
void reshape(PropPart& part, const ShapeSpec& before, const ShapeSpec& after);

} // namespace upstage
