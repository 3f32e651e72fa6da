#pragma once

#include "import/aseprite/aseprite_document.hpp"
#include "import/imported.hpp"

#include <QPainter>

namespace upstage::aseprite {

/// Returns the mode that draws one of Aseprite's blend modes, or nothing if Qt has none.
std::optional<QPainter::CompositionMode> compositionOf(int blendMode);

/// Adds the note on layers that were drawn in the normal mode, if there are any.
void noteInexactBlending(const QString& path, QStringList layers, Imported& imported);

/// Draws the frames of a document. Its functions throw FileError.
class FramePainter {
public:
    explicit FramePainter(const Document& document);

    /// Returns the part of the canvas that the frame's cels cover.
    QRect areaOf(int frame) const;
    /// Draws the visible layers of a frame into one image.
    QImage paint(int frame, const QRect& area);
    void noteInexactLayers(Imported& imported) const {
        noteInexactBlending(document_.path, inexact_, imported);
    }

private:
    void spend(QSize size, qsizetype offset);
    QByteArray expanded(const StoredPixels& pixels, int bytesEach);
    QImage imageOf(const StoredPixels& pixels, const StoredFrame& frame, bool isBackground);
    const StoredTileset& tilesetOf(const StoredCel& cel) const;
    void paintTiles(QPainter& painter, const StoredCel& cel, const StoredFrame& frame);

    const Document& document_;
    /// A few bytes can state any number of pixels, so the work is limited by the file's size.
    qint64 pixelsLeft_;
    QStringList inexact_;
};

} // namespace upstage::aseprite
