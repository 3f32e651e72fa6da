#include "import/aseprite/aseprite_document.hpp"

#include "formats/files.hpp"

#include <sortcore/look.hpp>

#include <QPainter>
#include <QtEndian>

#include <zlib.h>

#include <algorithm>
#include <array>
#include <map>
#include <utility>

namespace upstage::aseprite {
namespace {

/// The limit on the pixels of the canvas and the cels together.
constexpr qint64 maxDocumentPixels = qint64{1} << 27;

QPainter::CompositionMode compositionOf(int blendMode) {
    static const std::map<int, QPainter::CompositionMode> modes{
        {1, QPainter::CompositionMode_Multiply},   {2, QPainter::CompositionMode_Screen},
        {3, QPainter::CompositionMode_Overlay},    {4, QPainter::CompositionMode_Darken},
        {5, QPainter::CompositionMode_Lighten},    {6, QPainter::CompositionMode_ColorDodge},
        {7, QPainter::CompositionMode_ColorBurn},  {8, QPainter::CompositionMode_HardLight},
        {9, QPainter::CompositionMode_SoftLight},  {10, QPainter::CompositionMode_Difference},
        {11, QPainter::CompositionMode_Exclusion}, {16, QPainter::CompositionMode_Plus}};
    const auto found = modes.find(blendMode);
    return found == modes.end() ? QPainter::CompositionMode_SourceOver : found->second;
}

class DocumentReader {
public:
    explicit DocumentReader(const QString& path)
        : path_(path), bytes_(readFile(path)), rest_(bytes_) {}

    Flattened read() {
        const QSize canvas = readHeader();
        rest_ = sizedBlock();
        if (word() != 0xF1FA) {
            fail(QObject::tr("the first frame is corrupt"));
        }
        take(10);
        while (!rest_.isEmpty()) {
            const QByteArrayView chunk = sizedBlock();
            const QByteArrayView after = std::exchange(rest_, chunk);
            readChunk();
            rest_ = after;
        }
        std::ranges::stable_sort(cels_, {}, &StoredCel::order);
        QImage image(canvas, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        for (const StoredCel& cel : cels_) {
            painter.setOpacity(cel.opacity * cel.layer.opacity);
            painter.setCompositionMode(compositionOf(cel.layer.blendMode));
            painter.drawImage(cel.area.topLeft(), imageOf(cel));
        }
        painter.end();
        return {image, inexact_};
    }

private:
    struct StoredLayer {
        QString name;
        bool visible = true;
        bool background = false;
        int blendMode = 0;
        double opacity = 1;
    };

    struct StoredCel {
        StoredLayer layer;
        std::pair<int, int> order;
        double opacity = 1;
        QRect area;
        QByteArray pixels;
    };

    [[noreturn]] void fail(const QString& cause) const {
        throw FileError(path_, QObject::tr("byte %1: %2")
                                   .arg(QString::number(rest_.data() - bytes_.constData()), cause));
    }

    QByteArrayView take(qsizetype count) {
        if (count < 0 || count > rest_.size()) {
            fail(QObject::tr("the data is cut short"));
        }
        return std::exchange(rest_, rest_.sliced(count)).first(count);
    }

    template <typename Number>
    Number next() {
        return qFromLittleEndian<Number>(take(sizeof(Number)).data());
    }
    int byte() { return next<quint8>(); }
    int word() { return next<quint16>(); }
    /// Reads a block that starts with its own length.
    QByteArrayView sizedBlock() { return take(qsizetype{next<quint32>()} - 4); }

    QSize size() {
        const QSize stated{word(), word()};
        pixels_ += qint64{stated.width()} * stated.height();
        if (stated.isEmpty() || pixels_ > maxDocumentPixels ||
            std::max(stated.width(), stated.height()) > sortcore::maxExtent) {
            fail(QObject::tr("an image is empty or too large"));
        }
        return stated;
    }

    QSize readHeader() {
        take(4);
        if (word() != 0xA5E0) {
            fail(QObject::tr("is not an Aseprite document"));
        }
        take(2);
        const QSize canvas = size();
        depth_ = word();
        if (depth_ != 8 && depth_ != 16 && depth_ != 32) {
            fail(QObject::tr("a pixel cannot have %1 bits").arg(depth_));
        }
        flags_ = next<quint32>();
        take(10);
        clearIndex_ = byte();
        take(99);
        return canvas;
    }

    void readChunk() {
        const int type = word();
        if (type == 0x2004) {
            readLayer();
        } else if (type == 0x2005) {
            readCel();
        } else if (type == 0x2019) {
            readPalette();
        } else if (type == 0x0004 && !hasNewPalette_) {
            readOldPalette();
        }
    }

    void readLayer() {
        constexpr int visible = 1;
        constexpr int background = 8;
        constexpr int reference = 64;
        const int flags = word();
        const bool isGroup = word() == 1;
        groups_.resize(std::min<std::size_t>(word(), groups_.size()));
        take(4);
        StoredLayer layer = groups_.empty() ? StoredLayer() : groups_.back();
        layer.visible &= (flags & (visible | reference)) == visible;
        layer.background = (flags & background) != 0;
        layer.blendMode = word();
        // The header says for which kinds of layer the stored opacity is valid.
        const int opacity = byte();
        layer.opacity *= (flags_ & (isGroup ? 2 : 1)) != 0 ? opacity / 255.0 : 1;
        take(3);
        layer.name = QString::fromUtf8(take(word()));
        layers_.push_back(layer);
        groups_.push_back(layer);
    }

    void readCel() {
        constexpr int raw = 0;
        constexpr int compressed = 2;
        const int index = word();
        if (index >= std::ssize(layers_)) {
            fail(QObject::tr("the file has no layer %1").arg(index));
        }
        StoredCel cel{layers_[index]};
        const QPoint corner{next<qint16>(), next<qint16>()};
        cel.opacity = byte() / 255.0;
        const int type = word();
        const int zIndex = next<qint16>();
        cel.order = {index + zIndex, zIndex};
        take(5);
        if (!cel.layer.visible) {
            return;
        }
        const bool drawn = type == raw || type == compressed;
        if (!drawn || (cel.layer.blendMode != 0 && compositionOf(cel.layer.blendMode) ==
                                                       QPainter::CompositionMode_SourceOver)) {
            inexact_ << cel.layer.name;
        }
        if (drawn) {
            cel.area = {corner, size()};
            const qsizetype length = qsizetype{cel.area.width()} * cel.area.height() * depth_ / 8;
            cel.pixels = type == raw ? take(length).toByteArray() : expanded(length);
            cels_.push_back(std::move(cel));
        }
    }

    QByteArray expanded(qsizetype length) const {
        QByteArray pixels(length, Qt::Uninitialized);
        auto made = static_cast<uLongf>(length);
        const int result = uncompress(reinterpret_cast<Bytef*>(pixels.data()), &made,
                                      reinterpret_cast<const Bytef*>(rest_.data()),
                                      static_cast<uLong>(rest_.size()));
        if (result != Z_OK || std::cmp_not_equal(made, length)) {
            fail(result == Z_BUF_ERROR
                     ? QObject::tr("the compressed data expands past its stated size")
                     : QObject::tr("the compressed data is corrupt"));
        }
        return pixels;
    }

    void readPalette() {
        hasNewPalette_ = true;
        take(4);
        const auto first = next<quint32>();
        const auto last = next<quint32>();
        take(8);
        for (quint32 index = first; index <= last && index < palette_.size(); ++index) {
            const bool named = (word() & 1) != 0;
            const std::array rgba{byte(), byte(), byte(), byte()};
            palette_[index] = qRgba(rgba[0], rgba[1], rgba[2], rgba[3]);
            take(named ? word() : 0);
        }
    }

    void readOldPalette() {
        std::size_t index = 0;
        for (int packets = word(); packets > 0; --packets) {
            index += byte();
            const int count = byte();
            for (int left = count == 0 ? 256 : count; left > 0; --left) {
                const std::array rgb{byte(), byte(), byte()};
                palette_[index++ % palette_.size()] = qRgb(rgb[0], rgb[1], rgb[2]);
            }
        }
    }

    QImage imageOf(const StoredCel& cel) const {
        QImage image(cel.area.size(), QImage::Format_ARGB32);
        const auto* from = reinterpret_cast<const uchar*>(cel.pixels.constData());
        auto* to = reinterpret_cast<QRgb*>(image.bits());
        for (qsizetype i = 0; i < cel.pixels.size() * 8 / depth_; ++i, from += depth_ / 8) {
            to[i] = depth_ == 32   ? qRgba(from[0], from[1], from[2], from[3])
                    : depth_ == 16 ? qRgba(from[0], from[0], from[0], from[1])
                    : from[0] != clearIndex_ || cel.layer.background ? palette_[from[0]]
                                                                     : 0;
        }
        return image;
    }

    QString path_;
    QByteArray bytes_;
    QByteArrayView rest_;
    int depth_ = 0;
    quint32 flags_ = 0;
    int clearIndex_ = 0;
    std::array<QRgb, 256> palette_{};
    bool hasNewPalette_ = false;
    qint64 pixels_ = 0;
    std::vector<StoredLayer> layers_;
    /// The last layer at each depth, outermost first.
    std::vector<StoredLayer> groups_;
    std::vector<StoredCel> cels_;
    QStringList inexact_;
};

} // namespace

Flattened readFirstFrame(const QString& path) {
    return DocumentReader(path).read();
}

} // namespace upstage::aseprite
