#pragma once

#include "formats/file_error.hpp"
#include "model/shape_spec.hpp"

#include <QImage>

/// Art and heightmaps as image files. Reading throws FileError.
namespace upstage {

/// With premultiplied alpha, ready to be drawn.
QImage readArt(const QString& path);

/// The values as they are stored: no gamma or colour profile applies. Any colour type will do, if
/// its channels agree. A transparent pixel is empty.
Heights readHeights(const QString& path);

/// Greyscale, with 16 bits only if a height needs them.
QImage heightsImage(const Heights& heights);

QByteArray pngBytes(const QImage& image);

} // namespace upstage
