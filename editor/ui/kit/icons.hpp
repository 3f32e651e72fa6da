#pragma once

// These functions make icons and thumbnails.

#include <QIcon>

#include "model/level.hpp"

namespace upstage {

bool hasIcon(const QString& name);

/// Returns the icon resources/icons/NAME.svg, which is sharp at any size. It has the colour
/// `colour`, or by default the palette's text colour.
QIcon icon(const QString& name, const QColor& colour = {});
QIcon applicationIcon();
/// Returns the icon of a kind of marker or object, in its colour.
QIcon iconOf(const ItemKind& kind);

/// Returns a square picture of the art. Small art is enlarged by a whole factor, and large art is
/// reduced smoothly.
QPixmap thumbnail(const QImage& art, int side, double pixelRatio);

} // namespace upstage
