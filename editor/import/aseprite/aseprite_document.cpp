#include "import/aseprite/aseprite_document.hpp"

#include "formats/files.hpp"
#include "formats/images.hpp"

#include <QtEndian>

#include <algorithm>
#include <utility>

namespace upstage::aseprite {
namespace {

class DocumentReader {
public:
    explicit DocumentReader(const QString& path) : bytes_(readFile(path)), rest_(bytes_) {
        document_.path = document_.sheet.path = path;
        document_.fileSize = bytes_.size();
    }

    Document read() {
        const int frames = readHeader();
        while (std::ssize(document_.frames) < frames) {
            within(sizedBlock(), [&] { readFrame(); });
        }
        return std::move(document_);
    }

private:
    qsizetype offset() const { return rest_.data() - bytes_.constData(); }
    [[noreturn]] void fail(const QString& cause) const { document_.fail(offset(), cause); }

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
    QString text() { return QString::fromUtf8(take(word())); }
    /// Reads a block that starts with its own length.
    QByteArrayView sizedBlock() { return take(qsizetype{next<quint32>()} - 4); }

    /// Calls `read` with `block` as all that is left of the file.
    template <typename Read>
    void within(QByteArrayView block, Read read) {
        const QByteArrayView after = std::exchange(rest_, block);
        read();
        rest_ = after;
    }

    QSize size() {
        const QSize stated{word(), word()};
        if (stated.isEmpty() || std::max(stated.width(), stated.height()) > maxPaintedSide) {
            fail(QObject::tr("an image is empty or too large"));
        }
        return stated;
    }

    QPoint point() {
        const QPoint stated{next<qint32>(), next<qint32>()};
        if (!QRect(QPoint(-maxPointOffset, -maxPointOffset), QPoint(maxPointOffset, maxPointOffset))
                 .contains(stated)) {
            fail(QObject::tr("a slice lies too far from the canvas"));
        }
        return stated;
    }

    /// Returns the number of frames.
    int readHeader() {
        take(4);
        if (word() != 0xA5E0) {
            fail(QObject::tr("is not an Aseprite document"));
        }
        const int frames = word();
        document_.canvas = size();
        const int depth = document_.depth = word();
        if (depth != 8 && depth != 16 && depth != 32) {
            fail(QObject::tr("a pixel cannot have %1 bits").arg(depth));
        }
        flags_ = next<quint32>();
        usualDuration_ = word();
        take(8);
        document_.clearIndex = byte();
        take(5);
        if (const QSize pixel{byte(), byte()};
            !pixel.isEmpty() && pixel.width() != pixel.height()) {
            document_.unread << QObject::tr("the pixel ratio");
        }
        take(92);
        return std::max(frames, 1);
    }

    void readFrame() {
        if (word() != 0xF1FA) {
            fail(QObject::tr("frame %1 is corrupt").arg(document_.frames.size() + 1));
        }
        take(2);
        const int duration = word();
        take(6);
        StoredFrame& frame = document_.frames.emplace_back();
        frame.milliseconds = std::max(duration > 0 ? duration : usualDuration_, 1);
        while (!rest_.isEmpty()) {
            within(sizedBlock(), [&] { readChunk(); });
        }
        frame.palette = palette_;
        std::ranges::stable_sort(frame.cels, {}, [](const StoredCel& cel) {
            return std::pair(cel.layer + cel.zIndex, cel.zIndex);
        });
    }

    void readChunk() {
        // These are a cel's exact bounds, the colour profile, the list of other files, and a mask.
        constexpr std::array harmless{0x2006, 0x2007, 0x2008, 0x2016};
        switch (const int type = word(); type) {
        case 0x0004:
        case 0x0011:
            return hasNewPalette_ ? void() : readOldPalette(type == 0x0004 ? 255 : 63);
        case 0x2004:
            return readLayer();
        case 0x2005:
            return readCel();
        case 0x2018:
            return readTags();
        case 0x2019:
            return readPalette();
        case 0x2020:
            return readUserData();
        case 0x2022:
            return readSlice();
        case 0x2023:
            return readTileset();
        default:
            if (std::ranges::find(harmless, type) == harmless.end()) {
                document_.unread << QStringLiteral("chunk 0x%1").arg(type, 4, 16, QChar(u'0'));
            }
        }
    }

    void readLayer() {
        enum Type : std::uint8_t { Image, Group, Tilemap };
        constexpr int visible = 1;
        constexpr int background = 8;
        constexpr int reference = 64;
        const int flags = word();
        const int type = word();
        groups_.resize(std::min<std::size_t>(word(), groups_.size()));
        take(4);
        StoredLayer layer = groups_.empty() ? StoredLayer() : groups_.back();
        layer.inBlendedGroup |= layer.blendMode != 0;
        const bool isGroupShown = layer.visible;
        layer.visible &= (flags & (visible | reference)) == visible;
        layer.background = (flags & background) != 0;
        layer.blendMode = word();
        // The header says for which kinds of layer the stored opacity and blend mode are valid.
        const bool hasOpacity = (flags_ & (type == Group ? 2U : 1U)) != 0;
        const int opacity = byte();
        layer.opacity *= hasOpacity ? opacity / 255.0 : 1;
        layer.blendMode = type != Group || hasOpacity ? layer.blendMode : 0;
        take(3);
        layer.name = text();
        layer.tileset = type == Tilemap ? std::optional(next<quint32>()) : std::nullopt;
        if (isGroupShown && !layer.visible) {
            document_.sheet.hiddenLayers << layer.name;
        }
        document_.layers.push_back(layer);
        groups_.push_back(layer);
    }

    void readCel() {
        enum Type : std::uint8_t { Raw, Linked, Compressed, Tilemap };
        StoredCel cel{.layer = word(), .corner = {next<qint16>(), next<qint16>()}};
        if (cel.layer >= std::ssize(document_.layers)) {
            fail(QObject::tr("the file has no layer %1").arg(cel.layer));
        }
        cel.opacity = byte() / 255.0;
        const int type = word();
        cel.zIndex = next<qint16>();
        take(5);
        if (!document_.layers[cel.layer].visible) {
            return;
        }
        if (type == Linked) {
            const StoredCel& source = linkedCel(word(), cel.layer);
            cel.pixels = source.pixels;
            cel.tileBits = source.tileBits;
        } else if (type <= Tilemap) {
            const QSize stated = size();
            if (type == Tilemap) {
                cel.tileBits = readTileBits();
            }
            cel.pixels = {stated, rest_.toByteArray(), type != Raw, offset()};
        } else {
            document_.unread << QObject::tr("cels of type %1").arg(type);
            return;
        }
        document_.frames.back().cels.push_back(std::move(cel));
    }

    const StoredCel& linkedCel(int frame, int layer) const {
        if (frame < std::ssize(document_.frames)) {
            const std::vector<StoredCel>& cels = document_.frames[frame].cels;
            if (const auto found = std::ranges::find(cels, layer, &StoredCel::layer);
                found != cels.end()) {
                return *found;
            }
        }
        fail(QObject::tr("a cel is linked to frame %1, which has none").arg(frame + 1));
    }

    StoredCel::TileBits readTileBits() {
        if (const int bits = word(); bits != 32) {
            fail(QObject::tr("a tile cannot have %1 bits").arg(bits));
        }
        const StoredCel::TileBits bits{next<quint32>(), next<quint32>(), next<quint32>(),
                                       next<quint32>()};
        take(10);
        return bits;
    }

    void readTileset() {
        constexpr quint32 external = 1;
        constexpr quint32 embedded = 2;
        const auto id = next<quint32>();
        const auto flags = next<quint32>();
        const qint64 count = next<quint32>();
        const QSize tile = size();
        take(16);
        text();
        take((flags & external) != 0 ? 8 : 0);
        if (count * tile.height() > std::numeric_limits<int>::max()) {
            fail(QObject::tr("an image is empty or too large"));
        }
        if ((flags & embedded) != 0 && count > 0) {
            const QByteArray bytes = take(next<quint32>()).toByteArray();
            document_.tilesets[id] = {
                tile,
                {{tile.width(), static_cast<int>(count) * tile.height()}, bytes, true, offset()}};
        }
    }

    void readTags() {
        const int count = word();
        take(8);
        for (int index = 0; index < count; ++index) {
            Tag tag{.from = word(), .to = word()};
            const int direction = byte();
            tag.repeat = word();
            take(10);
            tag.name = text();
            if (tag.from > tag.to ||
                direction > static_cast<int>(Tag::Direction::PingPongReverse)) {
                fail(QObject::tr("the tag “%1” is corrupt").arg(tag.name));
            }
            tag.direction = static_cast<Tag::Direction>(direction);
            document_.sheet.addTag(std::move(tag));
        }
    }

    void readSlice() {
        constexpr quint32 hasCentre = 1;
        constexpr quint32 hasPivot = 2;
        const auto keys = next<quint32>();
        const auto flags = next<quint32>();
        take(4);
        Slice slice{text()};
        for (quint32 key = 0; key < keys && (flags & hasPivot) != 0; ++key) {
            const auto frame = static_cast<int>(std::min(next<quint32>(), 0xFFFFU));
            const QPoint corner = point();
            take((flags & hasCentre) != 0 ? 24 : 8);
            slice.pivots[frame] = corner + point();
        }
        document_.sheet.addSlice(std::move(slice));
    }

    /// A colour alone only marks an item in Aseprite's window.
    void readUserData() {
        constexpr quint32 colour = 2;
        if ((next<quint32>() & ~colour) != 0) {
            document_.unread << QObject::tr("user data");
        }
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

    void readOldPalette(int brightest) {
        std::size_t index = 0;
        for (int packets = word(); packets > 0; --packets) {
            index += byte();
            const int count = byte();
            for (int left = count == 0 ? 256 : count; left > 0; --left) {
                const auto level = [&] { return std::min(byte() * 255 / brightest, 255); };
                const std::array rgb{level(), level(), level()};
                palette_[index++ % palette_.size()] = qRgb(rgb[0], rgb[1], rgb[2]);
            }
        }
    }

    Document document_;
    QByteArray bytes_;
    QByteArrayView rest_;
    quint32 flags_ = 0;
    int usualDuration_ = 0;
    std::array<QRgb, 256> palette_{};
    bool hasNewPalette_ = false;
    /// The last layer at each depth, outermost first.
    std::vector<StoredLayer> groups_;
};

} // namespace

void Document::fail(qsizetype offset, const QString& cause) const {
    throw FileError(path, QObject::tr("byte %1: %2").arg(QString::number(offset), cause));
}

Document readDocument(const QString& path) {
    return DocumentReader(path).read();
}

} // namespace upstage::aseprite
