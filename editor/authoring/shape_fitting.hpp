#pragma once

#include "model/document.hpp"
#include "scene/appearance.hpp"

/// Shapes proposed from the outline of art.
namespace upstage {

/// A shape that stands at the height `base` and lies on the art. The outline of a box seen head-on
/// does not tell its depth, and that is then a guess. Nothing if the art is blank.
std::optional<ShapeSpec> fitShape(const Cel& cel, View view, int base = 0);

/// Fits one part, at the base that it has, and puts its reference point in the middle of the
/// footprint. False, with nothing changed, if its art is blank or cannot be read.
bool fitPart(Prop& prop, std::size_t part, View view, ImageCache& images);

/// Fits every part of these props for the level's view. No art moves.
Edits fitShapes(const Document& document, ImageCache& images, const QStringList& references);

} // namespace upstage
