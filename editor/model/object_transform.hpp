#pragma once

#include "model/prop.hpp"

#include <QTransform>

/// A turned or scaled object uses a prop that is derived from its own, so nothing else needs to
/// know of turns. The reference has an ending: "set/crate*r90x150y100" is "set/crate", turned and
/// widened.
namespace upstage {

/// The limits of a scale, in percent.
inline constexpr int minScale = 5;
inline constexpr int maxScale = 1'600;

/// Returns the reference without its ending.
QString baseOf(const QString& reference);
ObjectTransform transformOf(const QString& reference);
/// Replaces the ending. It brings the turn and the scale within their limits.
QString withTransform(const QString& reference, ObjectTransform transform);
/// Returns `base` with the ending of `reference`.
QString withBaseProp(const QString& reference, const QString& base);

/// Returns what the transform does to points of the screen, measured from the object's position.
QTransform screenTransformOf(const ObjectTransform& transform);
/// A heightmap's `heights` must be loaded.
ShapeSpec scaledShape(ShapeSpec shape, QSize percent);
/// Scales shapes and sockets, and leaves the art to Appearance. A shape that lies on the ground
/// also turns. A card gives way to one over the turned art, and any other shape stays upright.
Prop transformedProp(Prop prop, const ObjectTransform& transform);

} // namespace upstage
