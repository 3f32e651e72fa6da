#pragma once

#include "model/level.hpp"

#include <QImage>

/// What Tiled's files say, whether in XML or in JSON, with every reference between them followed.
namespace upstage::tiled {

/// No position or offset is farther from zero.
inline constexpr double maxOffset = 10'000'000;

struct Image {
    /// Absolute, or the name of one of the import's own images.
    QString path;
    /// What the file has or, if it cannot be read, what is stated. It may then be empty.
    QSize size{0, 0};
    std::optional<QRgb> transparent;
};

struct Tileset;

struct TileUse {
    const Tileset* set = nullptr;
    int id = 0;
    bool flipX = false;
    bool flipY = false;
    /// On a hexagonal map, a turn of 60 degrees.
    bool diagonal = false;
    /// Only counts on a hexagonal map.
    bool turned120 = false;
};

struct MapObject {
    /// 0 in old files.
    int id = 0;
    QString name;
    QString className;
    QPointF position;
    QSizeF size{0, 0};
    double rotation = 0;
    bool visible = true;
    Marker::Shape shape = Marker::Shape::Rectangle;
    /// Of a polygon or a polyline, from its position.
    QPolygonF points;
    std::optional<TileUse> tile;
    std::optional<QString> text;
    /// A reference to an object holds that object's number.
    Json::Members properties;
};

struct TileFrame {
    int tile = 0;
    int milliseconds = 0;
};

struct TileDetails {
    /// Only in a collection, where the region is the part of it that is used.
    Image image;
    std::optional<QRect> region;
    Json::Members properties;
    std::vector<MapObject> collision;
    std::vector<TileFrame> frames;
};

struct Tileset {
    QString name;
    /// Says that its file is missing, if it is. It then has no tiles.
    QString missingFileError;
    QSize tileSize{1, 1};
    /// Nothing for a collection of images.
    std::optional<Image> sheet;
    int margin = 0;
    int spacing = 0;
    int columns = 1;
    /// Of a sheet. Nothing if neither the file nor the image tells.
    std::optional<int> count;
    QPoint offset;
    /// The point of a tile object that is at its position, as shares of its size.
    std::optional<QPointF> alignment;
    /// The cell that its collision shapes are projected on, if they are.
    std::optional<QSize> isometricCell;
    /// In a tile layer, tiles are scaled to the map's cell.
    bool fillsCell = false;
    bool keepsAspect = false;
    Json::Members properties;
    std::map<int, TileDetails> tiles;

    bool has(int id) const { return sheet ? !count || id < *count : tiles.contains(id); }
};

struct PlacedTile {
    Cell cell;
    TileUse tile;
};

/// With all that it inherits from its groups.
struct MapLayer {
    enum class Kind : std::uint8_t { Tiles, Objects, Picture };

    Kind kind = Kind::Tiles;
    /// Its name, source, visibility, lock, opacity, tint and properties.
    LayerSettings settings;
    QPointF offset;
    std::vector<PlacedTile> tiles;
    std::vector<MapObject> objects;
    /// Objects are drawn by their y, and not as listed.
    bool topDown = true;
    std::optional<Image> image;
    bool repeatX = false;
    bool repeatY = false;
};

struct Map {
    TileGrid grid;
    /// In cells.
    QSize size;
    bool infinite = false;
    Json::Members properties;
    std::vector<const Tileset*> tilesets;
    std::vector<MapLayer> layers;
};

} // namespace upstage::tiled
