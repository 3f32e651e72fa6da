#pragma once

#include "formats/field.hpp"
#include "import/ldtk/ldtk_art.hpp"

#include <QMargins>

#include <limits>

/// These types hold the definitions that the levels of an LDtk project share.
namespace upstage::ldtk {

inline constexpr int maxUid = std::numeric_limits<int>::max();
/// The limit on positions and offsets. It leaves room to add them to each other.
inline constexpr int maxPixelOffset = 10'000'000;

struct Tileset {
    QString name;
    /// The key of its prop set.
    QString key;
    QString image;
    /// This is false for LDtk's own icons, and if no image has been chosen.
    bool hasImage = false;
    QSize pixels;
    int tileSize = 0;
    int spacing = 0;
    int padding = 0;
    int columns = 0;
    int rows = 0;
    /// The properties of the tiles, by tile id.
    std::map<int, Json::Members> properties;

    /// Returns the column and row of a tile. Unlike its id, they stay the same when the image is
    /// widened.
    QPoint tileAt(const Field& source) const;
    static QString nameOf(QPoint tile);
    /// Returns the tile's art, with the origin in the middle. The last column and row may be cut
    /// short.
    Art artOf(QPoint tile) const;
    Json::Members propertiesOf(QPoint tile) const;
    QString propOf(QPoint tile, ArtStore& art) const;
};

struct LayerDefinition {
    struct Value {
        QString name;
        QRgb colour = 0xFF00'0000;
        QString group;
    };

    QPointF tilePivot;
    /// With 0, the layer moves with the level.
    QPointF parallax;
    /// Whether LDtk also shrinks a layer with parallax.
    bool parallaxScales = true;
    std::map<int, Value> values;
};

/// A rectangle of a tileset.
struct TileRect {
    int tileset = 0;
    QRect region;

    friend bool operator==(const TileRect&, const TileRect&) = default;
};

struct EntityDefinition {
    enum class Fit : std::uint8_t {
        Cover,
        FitInside,
        Repeat,
        Stretch,
        FullSizeCropped,
        FullSizeUncropped,
        NineSlice,
    };

    QSize size;
    QPointF pivot;
    bool ellipse = false;
    std::optional<TileRect> tile;
    Fit fit = Fit::FitInside;
    QMargins borders;
    int opacity = 100;
};

struct Project {
    explicit Project(const QString& path) : art(path, imported) {}

    /// Reads "defs". This and the next three functions throw FileError.
    void readDefinitions(const Field& definitions);
    const Tileset& tileset(const Field& uid) const;
    const LayerDefinition& layerDefinition(const Field& uid) const;
    const EntityDefinition& entityDefinition(const Field& uid) const;

    Imported imported;
    ArtStore art;
    std::map<int, Tileset> tilesets;
    std::map<int, LayerDefinition> layerDefinitions;
    std::map<int, EntityDefinition> entityDefinitions;
    /// The names of the values of each enum, in their order.
    Json::Members enums;
};

/// Returns nothing if the rectangle names no tileset.
std::optional<TileRect> readTileRect(const Field& field);
int readPercent(const Field& field);

} // namespace upstage::ldtk
