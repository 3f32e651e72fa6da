#pragma once

#include <QHash>
#include <QImage>

#include <vector>

namespace upstage {

/// The greatest texture that every device with OpenGL ES 3 or WebGL 2 takes.
inline constexpr int atlasPageSide = 2'048;

/// Copies `art` to `corner`, and repeats its edge pixels one pixel outward, so that a renderer that
/// scales or filters it shows no seam. Both images have premultiplied alpha.
void copyWithExtrudedEdges(const QImage& art, QImage& page, QPoint corner);

/// Packs pictures into pages. Add them all, then `pack`.
class Atlas {
public:
    /// A rectangle of a page, and where in its picture it belongs.
    struct Patch {
        int page = 0;
        QRect rect;
        QPoint offset;
    };

    /// A picture that is too large for a page is cut up, and equal pieces are kept once.
    void add(const QImage& picture);
    void pack();

    /// Of a picture that was added, or of a copy that shares its data.
    std::vector<Patch> patchesOf(const QImage& picture) const;
    int pageCount() const { return static_cast<int>(pageSizes_.size()); }
    QImage page(int index) const;

private:
    struct Piece {
        QImage image;
        int page = 0;
        QPoint corner;
    };

    std::size_t pieceFor(const QImage& image);

    std::vector<Piece> pieces_;
    QMultiHash<std::size_t, std::size_t> piecesByHash_;
    /// By a picture's cache key: each of its pieces, and the offset of that.
    QHash<qint64, std::vector<std::pair<std::size_t, QPoint>>> pictures_;
    std::vector<QSize> pageSizes_;
};

} // namespace upstage
