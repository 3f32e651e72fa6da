#include "import/aseprite/aseprite_painting.hpp"

#include "formats/images.hpp"
#include "model/limits.hpp"

#include <QFileInfo>
#include <QtEndian>

#include <zlib.h>

#include <utility>

namespace upstage::aseprite {

std::optional<QPainter::CompositionMode> compositionOf(int blendMode) {
    static const std::map<int, QPainter::CompositionMode> modes{
        {0, QPainter::CompositionMode_SourceOver},  {1, QPainter::CompositionMode_Multiply},
        {2, QPainter::CompositionMode_Screen},      {3, QPainter::CompositionMode_Overlay},
        {4, QPainter::CompositionMode_Darken},      {5, QPainter::CompositionMode_Lighten},
        {6, QPainter::CompositionMode_ColorDodge},  {7, QPainter::CompositionMode_ColorBurn},
        {8, QPainter::CompositionMode_HardLight},   {9, QPainter::CompositionMode_SoftLight},
        {10, QPainter::CompositionMode_Difference}, {11, QPainter::CompositionMode_Exclusion},
        {16, QPainter::CompositionMode_Plus}};
    const auto found = modes.find(blendMode);
    return found == modes.end() ? std::nullopt : std::optional(found->second);
}

void noteInexactBlending(const QString& path, QStringList layers, Imported& imported) {
    layers.removeDuplicates();
    if (!layers.isEmpty()) {
        imported.note(QObject::tr("In %1, the blend modes of these layers were left out: %2.")
                          .arg(QFileInfo(path).fileName(), layers.join(u", ")));
    }
}

FramePainter::FramePainter(const Document& document)
    : document_(document), pixelsLeft_((qint64{1} << 27) + qint64{4'096} * document.fileSize) {}

void FramePainter::spend(QSize size, qsizetype offset) {
    const qint64 pixels = qint64{size.width()} * size.height();
    pixelsLeft_ -= pixels;
    if (pixelsLeft_ < 0 || pixels > maxImagePixels) {
        document_.fail(offset, QObject::tr("its images are too large"));
    }
}

const StoredTileset& FramePainter::tilesetOf(const StoredCel& cel) const {
    const StoredLayer& layer = document_.layers[cel.layer];
    if (!layer.tileset || !document_.tilesets.contains(*layer.tileset)) {
        document_.fail(cel.pixels.offset,
                       QObject::tr("the tileset of “%1” is not in this file").arg(layer.name));
    }
    return document_.tilesets.at(*layer.tileset);
}

QRect FramePainter::areaOf(int frame) const {
    QRect area;
    for (const StoredCel& cel : document_.frames[frame].cels) {
        const QSize unit = cel.tileBits ? tilesetOf(cel).tileSize : QSize(1, 1);
        const QSize size = cel.pixels.size;
        area |=
            QRect(cel.corner, QSize(size.width() * unit.width(), size.height() * unit.height()));
    }
    return area & QRect({}, document_.canvas);
}

QImage FramePainter::paint(int frame, const QRect& area) {
    spend(area.size(), 0);
    QImage image = clearImage(area.size());
    QPainter painter(&image);
    painter.translate(-area.topLeft());
    const StoredFrame& stored = document_.frames[frame];
    for (const StoredCel& cel : stored.cels) {
        const StoredLayer& layer = document_.layers[cel.layer];
        const auto mode = compositionOf(layer.blendMode);
        if (!mode || layer.inBlendedGroup) {
            inexact_ << layer.name;
        }
        painter.setOpacity(cel.opacity * layer.opacity);
        painter.setCompositionMode(mode.value_or(QPainter::CompositionMode_SourceOver));
        if (cel.tileBits) {
            paintTiles(painter, cel, stored);
        } else {
            painter.drawImage(cel.corner, imageOf(cel.pixels, stored, layer.background));
        }
    }
    return image;
}

void FramePainter::paintTiles(QPainter& painter, const StoredCel& cel, const StoredFrame& frame) {
    const StoredTileset& tileset = tilesetOf(cel);
    const QSize size = tileset.tileSize;
    const QImage tiles = imageOf(tileset.pixels, frame, false);
    const QByteArray entries = expanded(cel.pixels, 4);
    const int columns = cel.pixels.size.width();
    for (int index = 0; index < entries.size() / 4; ++index) {
        const auto entry = qFromLittleEndian<quint32>(entries.constData() + qsizetype{4} * index);
        const auto has = [&](quint32 bits) { return (entry & bits) != 0; };
        const quint32 id = entry & cel.tileBits->id;
        if (id == 0 || std::cmp_greater_equal(id, tiles.height() / size.height())) {
            continue;
        }
        spend(size.expandedTo({16, 16}), cel.pixels.offset);
        QImage tile = tiles.copy({QPoint(0, static_cast<int>(id) * size.height()), size});
        if (has(cel.tileBits->diagonal)) {
            tile = tile.transformed(QTransform(0, 1, 1, 0, 0, 0));
        }
        painter.drawImage(
            cel.corner + QPoint(index % columns * size.width(), index / columns * size.height()),
            tile.mirrored(has(cel.tileBits->flipX), has(cel.tileBits->flipY)));
    }
}

QByteArray FramePainter::expanded(const StoredPixels& pixels, int bytesEach) {
    spend(pixels.size, pixels.offset);
    const qsizetype length = qsizetype{pixels.size.width()} * pixels.size.height() * bytesEach;
    if (!pixels.isCompressed) {
        if (pixels.bytes.size() < length) {
            document_.fail(pixels.offset, QObject::tr("the data is cut short"));
        }
        return pixels.bytes.first(length);
    }
    QByteArray bytes(length, Qt::Uninitialized);
    auto made = static_cast<uLongf>(length);
    const int result = uncompress(reinterpret_cast<Bytef*>(bytes.data()), &made,
                                  reinterpret_cast<const Bytef*>(pixels.bytes.constData()),
                                  static_cast<uLong>(pixels.bytes.size()));
    if (result != Z_OK || std::cmp_not_equal(made, length)) {
        document_.fail(pixels.offset,
                       result == Z_BUF_ERROR
                           ? QObject::tr("the compressed data expands past its stated size")
                           : QObject::tr("the compressed data is corrupt"));
    }
    return bytes;
}

QImage FramePainter::imageOf(const StoredPixels& pixels, const StoredFrame& frame,
                             bool isBackground) {
    const int step = document_.depth / 8;
    const QByteArray bytes = expanded(pixels, step);
    QImage image = clearImage(pixels.size, QImage::Format_ARGB32);
    const auto* from = reinterpret_cast<const uchar*>(bytes.constData());
    auto* to = reinterpret_cast<QRgb*>(image.bits());
    for (qsizetype i = 0; i < bytes.size() / step; ++i, from += step) {
        to[i] = step == 4   ? qRgba(from[0], from[1], from[2], from[3])
                : step == 2 ? qRgba(from[0], from[0], from[0], from[1])
                : from[0] != document_.clearIndex || isBackground ? frame.palette[from[0]]
                                                                  : 0;
    }
    return image;
}

} // namespace upstage::aseprite
