#pragma once

#include "scene/level_scene.hpp"

#include <QHash>

#include <vector>

/// A flat map as its painter saw it: every tile and object, in the order in which they are drawn.
namespace upstage::depth {

/// Less opaque pixels are a shadow, a glow or a soft edge.
inline bool isSolid(QRgb pixel) {
    return qAlpha(pixel) >= 192;
}
/// Returns the mean difference of the three channels, from 0 to 255.
int colourDistance(QRgb first, QRgb second);

/// The art of one prop in one facing.
struct SpriteArt {
    QString reference;
    const Prop* prop = nullptr;
    std::shared_ptr<const Appearance> appearance;
    QImage picture;
    /// These count from the sprite's position.
    QRect bounds;
    QRect solidBounds;
    int solidArea = 0;
    /// The source gives it a collision shape, or a property that says that it blocks.
    bool blocks = false;

    bool isTranslucent() const { return solidArea == 0; }
};

/// One tile or object.
struct PaintedSprite {
    int layer = 0;
    /// It is empty for a tile.
    QString id;
    Cell cell;
    Placement placement;
    /// The index of its art. Equal tiles have the same.
    int art = 0;
    /// The bounds of its cell on screen. They are empty for an object.
    QRect cellArea;

    bool isTile() const { return id.isEmpty(); }
};

/// Sprites are named by their index, which rises in the order of drawing. Hidden layers, and art
/// that is blank or missing, are left out.
class PaintedMap {
public:
    /// `level` has its prop sets. All of its layers are drawn in listed order.
    PaintedMap(Level level, const ImageCache& images);

    const Level& level() const { return document_.level(); }
    ImageCache& images() { return appearances_.images(); }
    int size() const { return static_cast<int>(sprites_.size()); }
    const PaintedSprite& operator[](int sprite) const { return sprites_[sprite]; }
    const SpriteArt& artOf(int sprite) const { return arts_[sprites_[sprite].art]; }
    const LayerSettings& layerOf(int sprite) const {
        return document_.layer(sprites_[sprite].layer).settings;
    }

    /// These return screen rectangles.
    QRect boundsOf(int sprite) const;
    QRect solidBoundsOf(int sprite) const;
    /// Returns the sprite's pixel at a point of the screen, or 0.
    QRgb pixelOf(int sprite, QPoint point) const;
    /// Whether it is a tile of a square grid that stays within its cell. Only such tiles are
    /// joined.
    bool isCellSized(int sprite) const;
    bool fillsCell(int sprite) const;

    /// Returns the tiles whose cell has this top left corner on screen, the bottom one first.
    const std::vector<int>& tilesAt(QPoint corner) const;
    /// Returns the other sprites that share a pixel with this one in any frame, the bottom one
    /// first.
    std::vector<int> overlapping(int sprite) const;
    std::int64_t sharedPixels(int first, int second) const;

private:
    int artIndexOf(const DrawItem& drawn);

    Document document_;
    Appearances appearances_{document_};
    std::vector<SpriteArt> arts_;
    QHash<std::pair<const Appearance*, bool>, int> artIndices_;
    std::vector<PaintedSprite> sprites_;
    QHash<QPoint, std::vector<int>> byCell_;
    QHash<QPoint, std::vector<int>> byBucket_;
    int bucketSide_ = 0;
    std::vector<int> noTiles_;
};

} // namespace upstage::depth
