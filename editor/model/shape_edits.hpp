#pragma once

#include "model/prop.hpp"

/// Changes to a whole shape.
namespace upstage {

/// No shape but a box may be wider or deeper.
inline constexpr int maxFootprintSide = 4'096;

/// What a designer picks from. A card and a flat thing are boxes in the file.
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

/// The nearest offset that a prop's file can hold.
Vec3 withinProp(Vec3 offset);
QPoint withinProp(QPoint offset);

ShapeForm formOf(const ShapeSpec& shape);
/// For a heightmap, round all of its `heights`.
sortcore::Box boxRound(const ShapeSpec& shape);
/// The middle of the footprint, at the height of the base.
Vec3 footOf(const ShapeSpec& shape);
/// The corners of the footprint as (x, z), or an octagon for a cylinder.
QPolygon footprintCorners(const ShapeSpec& shape);

/// Within the limits, and with only the members that its kind saves.
ShapeSpec canonicalShape(const ShapeSpec& shape);
ShapeSpec movedShape(ShapeSpec shape, Vec3 offset);
/// It comes nearer by as much as it rises, and so stays on its art.
ShapeSpec withBase(const ShapeSpec& shape, int base);
/// Covers the same rectangle of the screen. Throws std::invalid_argument where a heightmap would be
/// too large.
ShapeSpec withForm(const ShapeSpec& shape, ShapeForm form);

/// Gives a part the shape `after`. A reference point that was in the middle of the footprint of
/// `before` stays in the middle.
void reshape(PropPart& part, const ShapeSpec& before, const ShapeSpec& after);

} // namespace upstage
