#include "import/aseprite/aseprite_packing.hpp"

#include "formats/art_files.hpp"
#include "formats/files.hpp"
#include "formats/images.hpp"
#include "import/aseprite/aseprite_painting.hpp"
#include "import/unread_keys.hpp"

#include <QCryptographicHash>

namespace upstage::aseprite {
namespace {

constexpr int packedPageSide = 2'048;
/// This is several thousand frames of an HD character.
constexpr qint64 maxPackedPixels = qint64{1} << 29;

/// Packs trimmed frames in rows, in their order. Equal frames are stored once.
class FramePacker {
public:
    FramePacker(QString path, Imported& imported) : path_(std::move(path)), imported_(imported) {}

    /// Adds a picture whose top left is at `corner` of the canvas.
    Cel add(const QImage& picture, QPoint corner) {
        const QRect used = opaqueBounds(picture, picture.rect());
        if (used.isEmpty()) {
            return {};
        }
        const QImage trimmed = allocated(picture.copy(used));
        Cel& cel = known_[QByteArray::number(used.width()) +
                          QCryptographicHash::hash(
                              QByteArrayView(trimmed.constBits(), trimmed.sizeInBytes()),
                              QCryptographicHash::Md5)];
        if (cel.image.isEmpty()) {
            cel.region = place(used.size());
            cel.image = page_;
            waiting_.emplace_back(cel.region.topLeft(), trimmed);
        }
        cel.place = used.translated(corner);
        return cel;
    }

    /// Draws the page that is being filled. Call it after the last picture too.
    void finishPage() {
        if (waiting_.empty()) {
            return;
        }
        QImage& page = imported_.images[page_] = clearImage(used_.size());
        QPainter painter(&page);
        for (const auto& [corner, picture] : std::exchange(waiting_, {})) {
            painter.drawImage(corner, picture);
        }
        used_ = {};
        next_ = {};
    }

private:
    QRect place(QSize size) {
        pixels_ += qint64{size.width()} * size.height();
        if (pixels_ > maxPackedPixels) {
            throw FileError(
                path_, QObject::tr("its frames have more than %1 pixels").arg(maxPackedPixels));
        }
        if (next_.x() + size.width() > packedPageSide) {
            next_ = {0, used_.height()};
        }
        if (next_.y() + size.height() > packedPageSide) {
            finishPage();
        }
        if (waiting_.empty()) {
            page_ = imported_.addImage(stemOf(path_), {});
        }
        const QRect region(next_, size);
        next_.rx() += size.width();
        used_ |= region;
        return region;
    }

    QString path_;
    Imported& imported_;
    QHash<QByteArray, Cel> known_;
    QString page_;
    std::vector<std::pair<QPoint, QImage>> waiting_;
    QRect used_;
    QPoint next_;
    qint64 pixels_ = 0;
};

} // namespace

Sprite spriteOf(Document& document, Imported& imported) {
    Sheet& sheet = document.sheet;
    sheet.checkCounts();
    Sprite sprite{.canvas = document.canvas, .slices = sheet.slices};
    FramePainter painter(document);
    FramePacker packer(document.path, imported);
    for (int index = 0; index < std::ssize(document.frames); ++index) {
        const QRect area = painter.areaOf(index);
        const Cel cel =
            area.isEmpty() ? Cel() : packer.add(painter.paint(index, area), area.topLeft());
        sprite.frames.push_back({{cel}, document.frames[index].milliseconds, index});
    }
    packer.finishPage();
    for (Tag tag : sheet.tags) {
        tag.to = std::min(tag.to, sprite.frames.back().number);
        if (tag.from <= tag.to) {
            sprite.tags.push_back(std::move(tag));
        } else {
            sheet.emptyTags << tag.name;
        }
    }
    painter.noteInexactLayers(imported);
    noteUnread(document.path, document.unread, imported);
    return sprite;
}

void applyBlendModes(std::vector<Sprite>& sprites, const Sheet& sheet, const QImage& image,
                     Imported& imported) {
    FramePacker packer(sheet.path, imported);
    QStringList inexact;
    qint64 pixels = 0;
    for (Sprite& sprite : sprites) {
        for (Frame& frame : sprite.frames) {
            const auto isBlended = [](const Cel& cel) { return cel.blendMode != 0; };
            if (image.isNull() || frame.cels.size() < 2 ||
                std::ranges::none_of(frame.cels, isBlended)) {
                continue;
            }
            QRect area;
            for (const Cel& cel : frame.cels) {
                area |= cel.place;
            }
            pixels += qint64{area.width()} * area.height() * std::ssize(frame.cels);
            if (pixels > maxPackedPixels) {
                throw FileError(sheet.path, QObject::tr("has too much art with a blend mode"));
            }
            QImage flat = clearImage(area.size().expandedTo({1, 1}));
            QPainter painter(&flat);
            for (const Cel& cel : frame.cels) {
                const auto mode = compositionOf(cel.blendMode);
                if (!mode) {
                    inexact << cel.layer;
                }
                painter.setCompositionMode(mode.value_or(QPainter::CompositionMode_SourceOver));
                painter.drawImage(cel.place.topLeft() - area.topLeft(), cel.pixelsIn(image));
            }
            painter.end();
            frame.cels = {packer.add(flat, area.topLeft())};
        }
    }
    packer.finishPage();
    noteInexactBlending(sheet.path, inexact, imported);
}

} // namespace upstage::aseprite
