#include "formats/images.hpp"

#include "formats/spelling_hint.hpp"
#include "model/limits.hpp"

#include <QImageReader>

#include <cerrno>
#include <mutex>
#include <new>

namespace upstage {
namespace {

void refuseIfTooLarge(QSize size, const QString& path) {
    if (std::max(size.width(), size.height()) > sortcore::maxArtSide ||
        qint64{size.width()} * size.height() > maxImagePixels) {
        throw FileError(
            path, QObject::tr("is %1 x %2 pixels; an image may have %3 in all, and be %4 across")
                      .arg(size.width())
                      .arg(size.height())
                      .arg(maxImagePixels)
                      .arg(sortcore::maxArtSide));
    }
}

QImage converted(QImage image, QImage::Format format, const QString& path) {
    QImage result = std::move(image).convertToFormat(format);
    if (result.isNull()) {
        throw MemoryError(path);
    }
    return result;
}

QImage readImage(const QString& path) {
    if (!QFileInfo(path).isFile()) {
        throw FileError(path, QObject::tr("the file is missing%1").arg(spellingHintFor(path)));
    }
    // Qt's own limit would refuse the largest image if it had 16 bits per channel.
    static std::once_flag raised;
    std::call_once(raised, QImageReader::setAllocationLimit,
                   static_cast<int>(8 * maxImagePixels >> 20));
    QImageReader reader(path);
    reader.setDecideFormatFromContent(true);
    refuseIfTooLarge(reader.size(), path);
    // Qt gives the same error for a corrupt file as for an allocation that failed.
    errno = 0;
    QImage image = reader.read();
    if (image.isNull() && errno == ENOMEM) {
        throw MemoryError(path);
    }
    if (image.isNull()) {
        throw FileError(path,
                        QObject::tr("cannot be read as an image: %1").arg(reader.errorString()));
    }
    refuseIfTooLarge(image.size(), path); // Not every format tells its size beforehand.
    // A name that ends in "@2x" must not change the size at which art is drawn.
    image.setDevicePixelRatio(1);
    return image;
}

/// Unlike a QBuffer, it reports a lack of memory as a failed write, and does not end the program.
class ByteCollector : public QIODevice {
public:
    std::vector<char> bytes;

protected:
    qint64 readData(char* /*data*/, qint64 /*size*/) override { return -1; }
    qint64 writeData(const char* data, qint64 size) override {
        try {
            bytes.insert(bytes.end(), data, data + size);
        } catch (const std::bad_alloc&) {
            return -1;
        }
        return size;
    }
};

} // namespace

MemoryError::MemoryError(const QString& path)
    : FileError(path, QObject::tr("there is not enough memory for it")) {}

QImage allocated(QImage image) {
    if (image.isNull()) {
        throw std::bad_alloc();
    }
    return image;
}

void detach(QImage& image) {
    if (image.bits() == nullptr) {
        throw std::bad_alloc();
    }
}

QImage clearImage(QSize size, QImage::Format format) {
    Q_ASSERT(!size.isEmpty());
    QImage image = allocated(QImage(size, format));
    image.fill(Qt::transparent);
    return image;
}

QImage readArt(const QString& path) {
    return converted(readImage(path), QImage::Format_ARGB32_Premultiplied, path);
}

Heights readHeights(const QString& path) {
    const QImage stored = readImage(path);
    const bool deep = stored.format() == QImage::Format_Grayscale16 || stored.depth() == 64;
    // A conversion to colour keeps the values. A conversion to greyscale would change them.
    const QImage image = converted(stored, QImage::Format_RGBA64, path);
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
    Q_ASSERT(heights.values.size() == qsizetype{heights.size.width()} * heights.size.height());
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
    ByteCollector file;
    if (!image.save(&file, "PNG")) {
        throw std::bad_alloc();
    }
    QByteArray bytes(std::ssize(file.bytes), Qt::Uninitialized);
    std::ranges::copy(file.bytes, bytes.begin());
    return bytes;
}

} // namespace upstage
