#pragma once

#include "model/prop.hpp"
#include "scene/image_cache.hpp"

/// Turns the description of art into pixels.
namespace upstage {

/// What a piece of art shows, before any part is cut from it.
struct ArtPicture {
    /// The picture. It is null if it cannot be made, and then `error` says why.
    QImage image;
    /// The top left corner, relative to the unflipped object.
    QPoint topLeft;
    QString error;
    /// The file that cannot be read, if that is the cause.
    QString path;
};

ArtPicture pictureOf(const Art& art, ImageCache& images);
/// Scales and turns a picture about its object's position. Throws std::invalid_argument if it would
/// be too large.
ArtPicture transformedPicture(const ArtPicture& picture, const ObjectTransform& transform);

/// Multiplies the colours by those of `tint`.
QImage tinted(QImage image, QRgb tint);

} // namespace upstage
