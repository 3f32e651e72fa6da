#pragma once

#include "model/prop.hpp"
#include "scene/image_cache.hpp"

namespace upstage {

/// What a piece of art shows, before any part is cut from it.
struct ArtPicture {
    /// Null if it cannot be made, and then `error` says why.
    QImage image;
    /// Relative to the unflipped object.
    QPoint topLeft;
    QString error;
    /// The file, if the cause is that one cannot be read.
    QString path;
};

ArtPicture pictureOf(const Art& art, ImageCache& images);

/// Multiplies the colours by those of `tint`.
QImage tinted(QImage image, QRgb tint);

} // namespace upstage
