#include "export/atlas.hpp"

#include "formats/images.hpp"

#include <zstd.h>

#include <algorithm>
#include <map>
#include <optional>

// This is skyline packing with the bottom-left rule. The tallest pieces are placed first.
namespace upstage {
namespace {

constexpr int maxPieceSide = atlasPageSide - 2;
constexpr QSize extrusionSize(2, 2);

/// Zstandard can fail here only for lack of memory.
std::size_t checked(std::size_t result) {
    if (ZSTD_isError(result) != 0) {
        throw std::bad_alloc();
    }
    return result;
}

class Skyline {
public:
    explicit Skyline(int width) : width_(width), segments_{{0, 0}} {}

    std::optional<QPoint> place(QSize size) {
        std::optional<QPoint> best;
        for (auto first = segments_.begin();
             first != segments_.end() && first->first + size.width() <= width_; ++first) {
            int y = 0;
            for (auto segment = first;
                 segment != segments_.end() && segment->first < first->first + size.width();
                 ++segment) {
                y = std::max(y, segment->second);
            }
            if (y + size.height() <= atlasPageSide && (!best || y < best->y())) {
                best = {first->first, y};
            }
        }
        if (best) {
            raise(best->x(), best->x() + size.width(), best->y() + size.height());
        }
        return best;
    }

private:
    void raise(int left, int right, int y) {
        const int beyond = std::prev(segments_.upper_bound(right))->second;
        segments_.erase(segments_.lower_bound(left), segments_.upper_bound(right));
        if (left == 0 || std::prev(segments_.lower_bound(left))->second != y) {
            segments_[left] = y;
        }
        if (beyond != y) {
            segments_[right] = beyond;
        }
    }

    int width_;
    /// Maps the left x of each segment of the skyline to the first free row there.
    std::map<int, int> segments_;
};

} // namespace

void copyWithExtrudedEdges(const QImage& art, QImage& page, QPoint corner) {
    Q_ASSERT(art.depth() == 32 && page.depth() == 32);
    Q_ASSERT(page.rect().contains(QRect(corner, art.size()).adjusted(-1, -1, 1, 1)));
    for (int y = -1; y <= art.height(); ++y) {
        const auto* from =
            reinterpret_cast<const QRgb*>(art.constScanLine(std::clamp(y, 0, art.height() - 1)));
        QRgb* to = reinterpret_cast<QRgb*>(page.scanLine(corner.y() + y)) + corner.x();
        std::copy_n(from, art.width(), to);
        to[-1] = from[0];
        to[art.width()] = from[art.width() - 1];
    }
}

std::size_t Atlas::add(const QImage& picture) {
    Q_ASSERT(pageSizes_.empty());
    auto& pieces = pictures_.emplace_back();
    for (int y = 0; y < picture.height(); y += maxPieceSide) {
        for (int x = 0; x < picture.width(); x += maxPieceSide) {
            const QRect area = QRect(x, y, maxPieceSide, maxPieceSide) & picture.rect();
            pieces.emplace_back(
                pieceFor(area == picture.rect() ? picture : allocated(picture.copy(area))),
                area.topLeft());
        }
    }
    return pictures_.size() - 1;
}

std::size_t Atlas::pieceFor(const QImage& image) {
    std::vector<char> buffer(ZSTD_compressBound(image.sizeInBytes()));
    const std::size_t length = checked(
        ZSTD_compress(buffer.data(), buffer.size(), image.constBits(), image.sizeInBytes(), 1));
    const QByteArray packed(buffer.data(), static_cast<qsizetype>(length));
    // Equal pixels compress to equal bytes.
    const std::size_t index = piecesByPixels_.value({packed, image.width()}, pieces_.size());
    if (index == pieces_.size()) {
        piecesByPixels_.insert({packed, image.width()}, index);
        pieces_.push_back({image.size(), packed});
    }
    return index;
}

void Atlas::pack() {
    Q_ASSERT(pageSizes_.empty());
    std::vector<Piece*> waiting;
    qint64 area = 0;
    int widest = 0;
    for (Piece& piece : pieces_) {
        const QSize size = piece.size + extrusionSize;
        area += qint64{size.width()} * size.height();
        widest = std::max(widest, size.width());
        waiting.push_back(&piece);
    }
    std::ranges::stable_sort(waiting, std::greater(), [](const Piece* piece) {
        return std::pair(piece->size.height(), piece->size.width());
    });
    // A small amount of art gets a page that is about square, not a long strip.
    int width = 1;
    while (width < atlasPageSide && (width < widest || qint64{width} * width < area)) {
        width *= 2;
    }
    std::vector<Skyline> pages;
    for (Piece* piece : waiting) {
        const QSize size = piece->size + extrusionSize;
        std::optional<QPoint> corner;
        for (std::size_t page = 0; !corner; ++page) {
            if (page == pages.size()) {
                pages.emplace_back(width);
                pageSizes_.emplace_back(0, 0);
            }
            corner = pages[page].place(size);
            piece->page = static_cast<int>(page);
        }
        piece->corner = *corner + QPoint(1, 1);
        QSize& used = pageSizes_[piece->page];
        used = used.expandedTo(size + QSize(corner->x(), corner->y()));
    }
}

std::vector<Atlas::Patch> Atlas::patchesOf(std::size_t picture) const {
    Q_ASSERT(picture < pictures_.size());
    std::vector<Patch> patches;
    for (const auto& [index, offset] : pictures_[picture]) {
        const Piece& piece = pieces_[index];
        patches.push_back({piece.page, {piece.corner, piece.size}, offset});
    }
    return patches;
}

QImage Atlas::page(int index) const {
    Q_ASSERT(index >= 0 && index < pageCount());
    QImage image = clearImage(pageSizes_[index]);
    for (const Piece& piece : pieces_) {
        if (piece.page == index) {
            QImage art = clearImage(piece.size);
            checked(ZSTD_decompress(art.bits(), art.sizeInBytes(), piece.packed.constData(),
                                    piece.packed.size()));
            copyWithExtrudedEdges(art, image, piece.corner);
        }
    }
    return image;
}

} // namespace upstage
