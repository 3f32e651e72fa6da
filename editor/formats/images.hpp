#pragma once

#include "formats/file_error.hpp"
#include "model/shape_spec.hpp"

#include <QImage>

/// Reads and writes art and heightmaps as image files. Reading throws FileError.
namespace upstage {

/// Says that an image could not be read for lack of memory, and not for a fault of its file.
struct MemoryError : FileError {
    explicit MemoryError(const QString& path);
};

/// Qt's painter cannot draw on an image that is longer.
inline constexpr int maxPaintedSide = 32'767;

/// Qt returns a null image when memory runs out, which would pass for empty art. This throws
/// std::bad_alloc for one.
QImage allocated(QImage image);
/// Gives the image pixels of its own, so that they can be changed. Throws std::bad_alloc.
void detach(QImage& image);
/// Returns a transparent image of a size that is not empty.
QImage clearImage(QSize size, QImage::Format format = QImage::Format_ARGB32_Premultiplied);

/// Returns the image with premultiplied alpha, ready to be drawn.
QImage readArt(const QString& path);

/// Returns the stored values, with no gamma or colour profile applied. Any colour type is accepted
/// if its channels are equal. A transparent pixel is empty.
Heights readHeights(const QString& path);

/// Returns a greyscale image. It has 16 bits only if a height needs them.
QImage heightsImage(const Heights& heights);

/// Throws std::bad_alloc if the image is null, or cannot be encoded whole.
QByteArray pngBytes(const QImage& image);

} // namespace upstage
