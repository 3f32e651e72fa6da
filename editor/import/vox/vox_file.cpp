#include "import/vox/vox_file.hpp"

#include "formats/files.hpp"

#include <QHash>
#include <QtEndian>

#include <limits>
#include <optional>
#include <utility>

namespace upstage::vox {
namespace {

constexpr int maxInteger = std::numeric_limits<int>::max();
constexpr int maxModelSide = 2'048;
constexpr int maxMove = 1'000'000;

using Dictionary = QHash<QString, QString>;

/// Returns MagicaVoxel's default palette. It is a 6 x 6 x 6 colour cube without black, then ramps
/// of red, green, blue and grey in the ten steps that the cube leaves out.
Palette defaultPalette() {
    Palette palette{};
    std::size_t next = 1;
    for (int step = 215; step > 0; --step) {
        palette[next++] = qRgb(step / 36 * 0x33, step / 6 % 6 * 0x33, step % 6 * 0x33);
    }
    for (const QRgb unit : {0x11'0000U, 0x00'1100U, 0x00'0011U, 0x11'1111U}) {
        for (QRgb step = 14; step > 0; --step) {
            if (step % 3 != 0) {
                palette[next++] = 0xFF00'0000U | step * unit;
            }
        }
    }
    return palette;
}

/// Reads a range of the file from its start.
class ByteReader {
public:
    ByteReader(const File& file, QByteArrayView bytes, qsizetype offset, QString name)
        : file_(&file), rest_(bytes), offset_(offset), name_(std::move(name)) {}

    qsizetype offset() const { return offset_; }
    bool atEnd() const { return rest_.isEmpty(); }

    QByteArrayView take(qsizetype count) {
        if (count > rest_.size()) {
            file_->fail(offset_,
                        QObject::tr("%1 is cut short: it needs %2 more bytes and has %3")
                            .arg(name_, QString::number(count), QString::number(rest_.size())));
        }
        offset_ += count;
        return std::exchange(rest_, rest_.sliced(count)).first(count);
    }

    ByteReader part(qsizetype count, const QString& name) {
        ByteReader rest(*file_, rest_, offset_, name);
        ByteReader result(*file_, rest.take(count), offset_, name);
        take(count);
        return result;
    }

    int integer() { return qFromLittleEndian<qint32>(take(4).data()); }

    int integer(const QString& what, int low, int high) {
        const int value = integer();
        if (value < low || value > high) {
            file_->fail(
                offset_ - 4,
                QObject::tr("%1 cannot be %2 in %3").arg(what, QString::number(value), name_));
        }
        return value;
    }

    /// Reads the number of items that follow. Each takes at least `bytesEach`, which limits the
    /// number.
    int count(const QString& what, int bytesEach) {
        const qsizetype maxCount = (rest_.size() - 4) / bytesEach;
        return integer(what, 0, static_cast<int>(std::min<qsizetype>(maxCount, maxInteger)));
    }

    QString text() {
        return QString::fromUtf8(take(count(QObject::tr("the length of a text"), 1)));
    }

    Dictionary dictionary() {
        Dictionary entries;
        for (int left = count(QObject::tr("the number of attributes"), 8); left > 0; --left) {
            const QString key = text();
            entries.insert(key, text());
        }
        return entries;
    }

private:
    const File* file_;
    QByteArrayView rest_;
    qsizetype offset_;
    QString name_;
};

struct Chunk {
    qsizetype offset;
    QByteArray id;
    ByteReader content;
    ByteReader children;
};

Chunk nextChunk(ByteReader& bytes) {
    const qsizetype offset = bytes.offset();
    const QByteArray id = bytes.take(4).toByteArray();
    const QString name = QObject::tr("the chunk %1").arg(QLatin1String(id.toPercentEncoding()));
    const int own = bytes.integer(QObject::tr("the size of a chunk"), 0, maxInteger);
    const int children = bytes.integer(QObject::tr("the size of a chunk"), 0, maxInteger);
    return {offset, id, bytes.part(own, name), bytes.part(children, name)};
}

class ChunkReader {
public:
    explicit ChunkReader(const QString& path) : file_{.path = path, .palette = defaultPalette()} {}

    File read() {
        const QByteArray whole = readFile(file_.path);
        if (!whole.startsWith("VOX ")) {
            file_.fail(0, QObject::tr("is not a MagicaVoxel file, which starts with “VOX ”"));
        }
        ByteReader bytes(file_, whole, 0, QObject::tr("the file"));
        bytes.take(4);
        // Versions differ only in which chunks they have.
        bytes.integer(QObject::tr("the version"), 150, 299);
        Chunk main = nextChunk(bytes);
        if (main.id != "MAIN") {
            file_.fail(main.offset, QObject::tr("the first chunk must be MAIN"));
        }
        while (!main.children.atEnd()) {
            readChunk(nextChunk(main.children));
        }
        if (size_) {
            file_.fail(main.children.offset(), QObject::tr("the last SIZE has no XYZI after it"));
        }
        if (std::cmp_greater(file_.packedFrames, file_.models.size())) {
            file_.fail(main.children.offset(),
                       QObject::tr("PACK promises %1 models, but there are %2")
                           .arg(file_.packedFrames)
                           .arg(file_.models.size()));
        }
        return std::move(file_);
    }

private:
    /// Reads a chunk. It skips those for the camera, the renderer and the layout of the palette.
    void readChunk(Chunk chunk) {
        static const QByteArrayList harmless{"rOBJ", "rCAM", "rLIT", "rAIR", "rLEN",
                                             "rDIS", "POST", "NOTE", "IMAP", "META"};
        ByteReader& bytes = chunk.content;
        if (chunk.id == "PACK") {
            file_.packedFrames = bytes.integer(QObject::tr("the number of models"), 0, maxInteger);
        } else if (chunk.id == "SIZE") {
            for (int& side : size_.emplace()) {
                side = bytes.integer(QObject::tr("a side of a model"), 0, maxModelSide);
            }
        } else if (chunk.id == "XYZI") {
            readVoxels(chunk);
        } else if (chunk.id == "RGBA") {
            for (std::size_t index = 1; index < file_.palette.size(); ++index) {
                const int abgr = bytes.integer();
                file_.palette[index] = qRgb(abgr, abgr >> 8, abgr >> 16);
            }
        } else if (chunk.id == "nTRN" || chunk.id == "nGRP" || chunk.id == "nSHP") {
            readNode(chunk);
        } else if (chunk.id == "LAYR") {
            const int id = bytes.integer();
            if (attributesIn(chunk, {"_name", "_hidden", "_color"}).value("_hidden") == u"1") {
                file_.hiddenLayers.insert(id);
            }
        } else if (chunk.id == "MATL" || chunk.id == "MATT") {
            const int colour = bytes.integer() & 0xFF;
            file_.materials[colour] =
                chunk.id == "MATT" ? bytes.integer() != 0
                                   : bytes.dictionary().value("_type", "_diffuse") != u"_diffuse";
        } else if (!harmless.contains(chunk.id)) {
            file_.unread << QString::fromLatin1(chunk.id.toPercentEncoding());
        }
        while (!chunk.children.atEnd()) {
            file_.unread << QString::fromLatin1(nextChunk(chunk.children).id.toPercentEncoding());
        }
    }

    /// Reads attributes, and notes those that are not `known`.
    Dictionary attributesIn(Chunk& chunk, const QStringList& known) {
        Dictionary attributes = chunk.content.dictionary();
        for (auto key = attributes.keyBegin(); key != attributes.keyEnd(); ++key) {
            if (!known.contains(*key)) {
                file_.unread << QString::fromLatin1(chunk.id) + u'.' + key->left(40);
            }
        }
        return attributes;
    }

    void readVoxels(Chunk& chunk) {
        if (!size_) {
            file_.fail(chunk.offset, QObject::tr("XYZI has no SIZE before it"));
        }
        Model model{*std::exchange(size_, std::nullopt)};
        const Extent box{{}, model.size};
        ByteReader& bytes = chunk.content;
        for (int left = bytes.count(QObject::tr("the number of voxels"), 4); left > 0; --left) {
            const int packed = bytes.integer();
            const auto byte = [&](int n) { return static_cast<std::uint8_t>(packed >> (8 * n)); };
            if (!box.contains({byte(0), byte(1), byte(2)})) {
                file_.fail(bytes.offset() - 4, QObject::tr("a voxel lies outside its model"));
            }
            if (byte(3) != 0) {
                model.voxels.push_back({{byte(0), byte(1), byte(2)}, byte(3)});
            }
        }
        file_.models.push_back(std::move(model));
    }

    void readNode(Chunk& chunk) {
        ByteReader& bytes = chunk.content;
        const int id = bytes.integer();
        const Dictionary attributes = attributesIn(chunk, {"_name", "_hidden", "_loop"});
        Node node{chunk.offset, attributes.value("_name"), attributes.value("_hidden") == u"1"};
        if (chunk.id == "nTRN") {
            node.children.push_back(bytes.integer());
            bytes.take(4);
            node.layer = bytes.integer();
            const int frames = bytes.count(QObject::tr("the number of frames"), 4);
            file_.animated |= frames > 1;
            if (frames > 0) {
                node.transform = transformOf(attributesIn(chunk, {"_r", "_t", "_f"}), chunk.offset);
            }
        } else if (chunk.id == "nGRP") {
            node.children.resize(bytes.count(QObject::tr("the number of children"), 4));
            std::ranges::generate(node.children, [&] { return bytes.integer(); });
        } else {
            node.models.resize(bytes.count(QObject::tr("the number of models"), 8));
            file_.animated |= node.models.size() > 1;
            for (int& model : node.models) {
                model = bytes.integer();
                attributesIn(chunk, {"_f"});
            }
        }
        if (!file_.nodes.emplace(id, std::move(node)).second) {
            file_.fail(chunk.offset, QObject::tr("there is already a node %1").arg(id));
        }
    }

    Transform transformOf(const Dictionary& frame, qsizetype offset) const {
        Transform transform;
        bool valid = false;
        const int bits = frame.value("_r", "4").toInt(&valid);
        const int first = bits & 3;
        const int second = bits >> 2 & 3;
        if (!valid || first == 3 || second == 3 || first == second) {
            file_.fail(offset, QObject::tr("“%1” is not a rotation").arg(frame["_r"].left(40)));
        }
        transform.axes = {first, second, 3 - first - second};
        const QStringList move = frame.value("_t", "0 0 0").split(u' ', Qt::SkipEmptyParts);
        for (int axis = 0; axis < 3; ++axis) {
            transform.signs[axis] = (bits >> (4 + axis) & 1) != 0 ? -1 : 1;
            const int distance = transform.move[axis] = move.value(axis).toInt(&valid);
            if (!valid || distance < -maxMove || distance > maxMove) {
                file_.fail(offset, QObject::tr("“%1” is not a position").arg(frame["_t"].left(40)));
            }
        }
        return transform;
    }

    File file_;
    /// The size of the model whose voxels come next.
    std::optional<Point> size_;
};

} // namespace

void File::fail(qsizetype offset, const QString& cause) const {
    throw FileError(path, QObject::tr("byte %1: %2").arg(QString::number(offset), cause));
}

File readChunks(const QString& path) {
    return ChunkReader(path).read();
}

} // namespace upstage::vox
