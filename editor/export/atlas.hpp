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
    /// stored once.
    void add(const QImage& picture);
    void pack();

    /// Returns the patches of a picture that was added, or of a copy that shares its data.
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
    /// Maps a picture's cache key to the index and the offset of each of its pieces.
    QHash<qint64, std::vector<std::pair<std::size_t, QPoint>>> pictures_;
    std::vector<QSize> pageSizes_;
};

} // namespace upstage
