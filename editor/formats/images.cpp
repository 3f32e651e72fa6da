#include "formats/images.hpp"

#include <QBuffer>
#include <QImageReader>

namespace upstage {
namespace {

QImage readImage(const QString& path) {
    if (!QFileInfo::exists(path)) {
        throw FileError(path, QObject::tr("the file is missing"));
    }
    QImageReader reader(path);
    reader.setDecideFormatFromContent(true);
    QImage image = reader.read();
    if (image.isNull()) {
        throw FileError(path,
                        QObject::tr("cannot be read as an image: %1").arg(reader.errorString()));
    }
    if (std::max(image.width(), image.height()) > sortcore::maxExtent) {
        throw FileError(path,
                        QObject::tr("is more than %1 pixels across").arg(sortcore::maxExtent));
    }
    // A name that ends in "@2x" must not change the size at which art is drawn.
    image.setDevicePixelRatio(1);
    return image;
}

} // namespace

QImage readArt(const QString& path) {
    return readImage(path).convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

Heights readHeights(const QString& path) {
    const QImage stored = readImage(path);
    const bool deep = stored.format() == QImage::Format_Grayscale16 || stored.depth() == 64;
    // Unlike a conversion to greyscale, one to colour leaves the values alone.
    const QImage image = stored.convertToFormat(QImage::Format_RGBA64);
    const int step = deep ? 1 : 257;
    Heights heights{image.size()};
    heights.values.reserve(qsizetype{image.width()} * image.height());
    for (int y = 0; y < image.height(); ++y) {
        const auto* row = reinterpret_cast<const QRgba64*>(image.constScanLine(y));
        for (int x = 0; x < image.width(); ++x) {
            const QRgba64 pixel = row[x].isTransparent() ? QRgba64::fromRgba64(0) : row[x];
            if (pixel.red() != pixel.green() || pixel.red() != pixel.blue()) {
                throw FileError(path, QObject::tr("a heightmap must be grey, but the channels of "
                                                  "pixel %1, %2 disagree")
                                          .arg(x)
                                          .arg(y));
            }
            heights.values.push_back(static_cast<quint16>(pixel.red() / step));
        }
    }
    return heights;
}

QImage heightsImage(const Heights& heights) {
    const bool deep =
        std::ranges::any_of(heights.values, [](quint16 value) { return value > 255; });
    QImage image(heights.size, deep ? QImage::Format_Grayscale16 : QImage::Format_Grayscale8);
    for (int y = 0; y < image.height(); ++y) {
        const auto row = heights.values.begin() + qsizetype{y} * image.width();
        if (deep) {
            std::copy_n(row, image.width(), reinterpret_cast<quint16*>(image.scanLine(y)));
        } else {
            std::transform(row, row + image.width(), image.scanLine(y),
                           [](quint16 value) { return static_cast<uchar>(value); });
        }
    }
    return image;
}

QByteArray pngBytes(const QImage& image) {
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data();
}

} // namespace upstage
