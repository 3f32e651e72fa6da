#pragma once

#include "authoring/fitting/proposal.hpp"
#include "model/document.hpp"
#include "scene/appearance.hpp"

#include <optional>

/// Gives props the shapes that the fitter proposes.
namespace upstage {

/// Returns what a part shows when no animation plays, unless that is blank or cannot be read.
std::optional<Cel> stillCelOf(const PropPart& part, ImageCache& images);

/// Returns the hints that a level has for the art in it.
FitHints fitHintsOf(const LevelSettings& settings);

/// Returns one solid that stands at the height `base` and lies on the art, unless the art is blank.
std::optional<ShapeSpec> fitShape(const Cel& cel, View view, int base = 0);

/// Fits one part, at the base that it has, and puts its reference point in the middle of the
/// footprint. Returns the confidence, or nothing if its art is blank or cannot be read.
std::optional<int> fitPart(Prop& prop, std::size_t part, View view, ImageCache& images);

/// Gives an animation a shape of its own for one part, fitted to the art of one frame. Returns
/// false if that art is blank or cannot be read.
bool fitPose(Prop& prop, std::size_t part, std::size_t animation, std::size_t frame, View view,
             ImageCache& images);

enum class PartsToFit : std::uint8_t { All, WithoutShape };

/// Fits the parts of a prop. It may divide a prop that has one part, but it moves no art. Returns
/// the lowest confidence and notes it in the prop, unless no part was fitted.
std::optional<int> fitProp(Prop& prop, const FitHints& hints, ImageCache& images, PartsToFit which);

/// Moves an origin that lies off the prop's footprint to the middle of it. Objects that are already
/// placed would move on screen.
void moveOriginToFoot(Prop& prop);

enum class NewProp : std::uint8_t { Image, Tile };

/// Fits a prop that is not placed yet, unless it has a shape. The origin of a whole image moves to
/// its foot, and that of a tile stays on its cell. A square tile that is opaque all over lies flat.
void fitNewProp(Prop& prop, const FitHints& hints, ImageCache& images, NewProp kind);

/// Fits every part of these props for the level's view.
Edits fitShapes(const Document& document, ImageCache& images, const QStringList& references);

} // namespace upstage
