#pragma once

#include "formats/file_error.hpp"
#include "model/shape_spec.hpp"

#include <QImage>

/// Reads and writes art and heightmaps as image files. Reading throws FileError.
namespace upstage {

/// Returns the image with premultiplied alpha, ready to be drawn.
QImage readArt(const QString& path);

/// Returns the stored values, with no gamma or colour profile applied. Any colour type is accepted
/// if its channels are equal. A transparent pixel is empty.
Heights readHeights(const QString& path);

/// Returns a greyscale image. It has 16 bits only if a height needs them.
QImage heightsImage(const Heights& heights);

QByteArray pngBytes(const QImage& image);

} // namespace upstage
