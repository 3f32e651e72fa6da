#pragma once

#include "import/aseprite/aseprite_sheet.hpp"

#include <QRgb>

#include <array>
#include <map>

/// These types mirror Aseprite's own files (.aseprite, .ase).
namespace upstage::aseprite {

/// Pixels as they are stored. They are expanded only while they are drawn.
struct StoredPixels {
    QSize size;
    QByteArray bytes;
    bool isCompressed = true;
    /// The place in the file, for errors.
    qsizetype offset = 0;
};

struct StoredLayer {
    QString name;
    /// These two include the layer's groups.
    bool visible = true;
    double opacity = 1;
    bool background = false;
    int blendMode = 0;
    /// Whether one of its groups has a blend mode.
    bool inBlendedGroup = false;
    /// The id of the tileset of a tilemap layer.
    std::optional<quint32> tileset;
};

struct StoredCel {
    /// The bits of a tilemap's entry that hold each of these.
    struct TileBits {
        quint32 id = 0;
        quint32 flipX = 0;
        quint32 flipY = 0;
        quint32 diagonal = 0;
    };

    int layer = 0;
    int zIndex = 0;
    double opacity = 1;
    QPoint corner;
    /// In a tilemap, each "pixel" is a tile.
    StoredPixels pixels;
    std::optional<TileBits> tileBits;
};

struct StoredFrame {
    int milliseconds = 100;
    /// The cels of the visible layers, bottom first.
    std::vector<StoredCel> cels;
    std::array<QRgb, 256> palette{};
};

struct StoredTileset {
    QSize tileSize;
    /// The tiles, one below the other.
    StoredPixels pixels;
};

struct Document {
    QString path;
    qsizetype fileSize = 0;
    QSize canvas;
    /// The bits of a pixel: 8 for indexed colour, 16 for grey, and 32.
    int depth = 0;
    int clearIndex = 0;
    std::vector<StoredLayer> layers;
    /// There is at least one frame.
    std::vector<StoredFrame> frames;
    std::map<quint32, StoredTileset> tilesets;
    /// It has the tags, the slices, and the notes on them.
    Sheet sheet;
    /// The chunks and settings that the reader does not use.
    QStringList unread;

    [[noreturn]] void fail(qsizetype offset, const QString& cause) const;
};

/// Throws FileError.
Document readDocument(const QString& path);

} // namespace upstage::aseprite
