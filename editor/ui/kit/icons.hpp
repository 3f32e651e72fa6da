#pragma once

#include <QIcon>

namespace upstage {

/// resources/icons/NAME.svg, drawn sharp at any size in the colour of the palette's text, or in
/// `colour`.
QIcon icon(const QString& name, const QColor& colour = {});
QIcon applicationIcon();

/// Pixel art on a square of `side`, enlarged by a whole factor or else reduced smoothly.
QPixmap thumbnail(const QImage& art, int side, double pixelRatio);

} // namespace upstage
