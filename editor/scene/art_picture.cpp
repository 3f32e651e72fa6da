#include "scene/art_picture.hpp"

#include "formats/images.hpp"
#include "model/adjustment.hpp"
#include "model/object_transform.hpp"

#include <QPainter>
#include <QtMath>

#include <stdexcept>

namespace upstage {
namespace {

/// A few bytes can ask for a made picture of any size, so it has a lower limit than an image file.
bool isTooLarge(QSizeF size, int longestSide) {
    constexpr double maxMadePixels = 8'192.0 * 8'192;
    return std::max(size.width(), size.height()) > longestSide ||
           size.width() * size.height() > maxMadePixels;
}

ArtPicture failedPicture(const QString& image, const QString& cause) {
    return {.error = FileError(image, cause).message()};
}

template <typename Change>
void changePixels(QImage& image, Change change) {
    detach(image);
    for (int y = 0; y < image.height(); ++y) {
        auto* row = reinterpret_cast<QRgb*>(image.scanLine(y));
        std::transform(row, row + image.width(), row, change);
    }
}

/// Resamples by nearest neighbour at the centre of each pixel, so pixel art stays crisp.
QImage resampled(const QImage& source, const AdjustedFrame& frame) {
    QImage image = allocated(QImage(frame.size, source.format()));
    const QTransform back = frame.transform.inverted();
    // A centre on the line between two pixels takes the first, whatever the rounding error.
    constexpr double nudge = 1e-6;
    for (int y = 0; y < image.height(); ++y) {
        auto* row = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (int x = 0; x < image.width(); ++x) {
            const QPointF from = back.map(QPointF(x + 0.5, y + 0.5));
            const QPoint pixel(qFloor(from.x() - nudge), qFloor(from.y() - nudge));
            row[x] = source.valid(pixel)
                         ? reinterpret_cast<const QRgb*>(source.constScanLine(pixel.y()))[pixel.x()]
                         : 0;
        }
    }
    return image;
}

ArtPicture collageOf(const Art& art, ImageCache& images) {
    std::vector<ArtPicture> pictures;
    QRect bounds;
    for (const Art& piece : art.pieces) {
        const ArtPicture& picture = pictures.emplace_back(pictureOf(piece, images));
        if (picture.image.isNull()) {
            return picture;
        }
        bounds |= QRect(picture.topLeft, picture.image.size());
    }
    if (isTooLarge(bounds.size(), maxPaintedSide)) {
        return failedPicture(art.pieces.front().image, QObject::tr("its collage is too large"));
    }
    QImage image = clearImage(bounds.size());
    QPainter painter(&image);
    for (const ArtPicture& picture : pictures) {
        painter.drawImage(picture.topLeft - bounds.topLeft(), picture.image);
    }
    painter.end();
    return {image, bounds.topLeft() - art.origin};
}

} // namespace

ArtPicture pictureOf(const Art& art, ImageCache& images) {
    if (!art.pieces.empty()) {
        return collageOf(art, images);
    }
    auto [image, error] = images.get(art.image);
    if (image.isNull()) {
        return {.error = error, .path = art.image};
    }
    if (art.region) {
        if (!image.rect().contains(*art.region)) {
            return failedPicture(art.image, QObject::tr("the region reaches outside the image"));
        }
        image = allocated(image.copy(*art.region));
    }
    if (const std::optional<QRgb> key = art.adjust.transparent) {
        changePixels(image, [&](QRgb pixel) { return pixel == *key ? 0 : pixel; });
    }
    const AdjustedFrame frame = adjustedFrame(image.size(), art.adjust);
    if (frame.transform.isIdentity()) {
        return {image, -art.origin};
    }
    if (isTooLarge(frame.size, sortcore::maxArtSide)) {
        return failedPicture(art.image, QObject::tr("scaling makes it too large"));
    }
    return {resampled(image, frame), -art.origin};
}

ArtPicture transformedPicture(const ArtPicture& picture, const ObjectTransform& transform) {
    const QTransform toScreen =
        QTransform::fromTranslate(picture.topLeft.x(), picture.topLeft.y()) *
        screenTransformOf(transform);
    const QRect bounds = toScreen.mapRect(QRectF(picture.image.rect())).toAlignedRect();
    if (isTooLarge(bounds.size(), sortcore::maxArtSide)) {
        throw std::invalid_argument(QObject::tr("scaling makes it too large").toStdString());
    }
    return {resampled(picture.image, {bounds.size(), toScreen * QTransform::fromTranslate(
                                                                    -bounds.x(), -bounds.y())}),
            bounds.topLeft()};
}

QImage tinted(QImage image, QRgb tint) {
    if (tint != noTint && !image.isNull()) {
        changePixels(image, [&](QRgb pixel) {
            // As in Tiled, the tint also shows through where the art is see-through.
            const int alpha = qAlpha(pixel);
            const auto times = [&](int own, int factor) {
                return ((own + 255 - alpha) * factor * alpha + 255 * 255 / 2) / (255 * 255);
            };
            return qRgba(times(qRed(pixel), qRed(tint)), times(qGreen(pixel), qGreen(tint)),
                         times(qBlue(pixel), qBlue(tint)), alpha);
        });
    }
    return image;
}

} // namespace upstage
