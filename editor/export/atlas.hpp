#pragma once

#include <QHash>
#include <QImage>

#include <vector>

namespace upstage {

/// The largest texture size that every device with OpenGL ES 3 or WebGL 2 supports.
inline constexpr int atlasPageSide = 2'048;

/// Copies `art` to `corner`, and repeats its edge pixels one pixel outward. A renderer that scales
/// or filters the art then shows no seam. Both images have premultiplied alpha.
void copyWithExtrudedEdges(const QImage& art, QImage& page, QPoint corner);

/// Packs pictures into pages. Add all pictures first, then call `pack` once.
class Atlas {
public:
    /// A rectangle of a page, and its offset in the picture that it came from.
    struct Patch {
        int page = 0;
        QRect rect;
        QPoint offset;
    };

    /// Adds a picture. If it is too large for a page, it is cut into pieces. Equal pieces are
    /// stored once. Returns the picture's number.
    std::size_t add(const QImage& picture);
    void pack();

    std::vector<Patch> patchesOf(std::size_t picture) const;
    int pageCount() const { return static_cast<int>(pageSizes_.size()); }
    QImage page(int index) const;

private:
    struct Piece {
        QSize size;
        /// The pixels wait here compressed, so that only the page in work is whole in memory.
        QByteArray packed;
        int page = 0;
        QPoint corner;
    };

    std::size_t pieceFor(const QImage& image);

    std::vector<Piece> pieces_;
    QHash<std::pair<QByteArray, int>, std::size_t> piecesByPixels_;
    /// The index and the offset of each piece of each picture.
    std::vector<std::vector<std::pair<std::size_t, QPoint>>> pictures_;
    std::vector<QSize> pageSizes_;
};

} // namespace upstage
