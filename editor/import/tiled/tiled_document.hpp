#pragma once

#include "model/level.hpp"

#include <QImage>

/// These types hold the contents of Tiled's XML or JSON files, with all references between them
/// resolved.
namespace upstage::tiled {

/// No position or offset is farther from zero.
inline constexpr double maxOffset = 10'000'000;

struct Image {
    /// The path is absolute, or is the name of one of the import's own images.
    QString path;
    /// The size of the image. If the file cannot be read, it is the stated size, which may be
    /// empty.
    QSize size{0, 0};
    std::optional<QRgb> transparent;
};

struct Tileset;

struct TileUse {
    const Tileset* set = nullptr;
    int id = 0;
    bool flipX = false;
    bool flipY = false;
    /// On a hexagonal map, this flag means a turn of 60 degrees.
    bool diagonal = false;
    /// This flag counts only on a hexagonal map.
    bool turned120 = false;
};

struct MapObject {
    /// The id is 0 in old files.
    int id = 0;
    QString name;
    QString className;
    QPointF position;
    QSizeF size{0, 0};
    double rotation = 0;
    bool visible = true;
    Marker::Shape shape = Marker::Shape::Rectangle;
    /// The points of a polygon or a polyline, relative to its position.
    QPolygonF points;
    std::optional<TileUse> tile;
    std::optional<QString> text;
    /// A reference to an object holds that object's number.
    Json::Members properties;
    /// The defaults of its class, as far as its tile does not override them.
    Json::Members classDefaults;
};

/// Returns its properties, with the defaults of its class and with Tiled's built-in fields.
Json::Members allPropertiesOf(const MapObject& object);

struct TileFrame {
    int tile = 0;
    int milliseconds = 0;
};

struct TileDetails {
    /// Only a tile of a collection has an image. The region is the part of it that is used.
    Image image;
    std::optional<QRect> region;
    Json::Members properties;
    std::vector<MapObject> collision;
    std::vector<TileFrame> frames;
    double probability = 1;
};

struct Tileset {
    QString name;
    /// The error message, if the tileset's file is missing. The tileset then has no tiles.
    QString missingFileError;
    QSize tileSize{1, 1};
    /// A collection of images has no sheet.
    std::optional<Image> sheet;
    int margin = 0;
    int spacing = 0;
    int columns = 1;
    /// The number of tiles in a sheet. It is unknown if neither the file nor the image tells.
    std::optional<int> count;
    QPoint offset;
    /// The point of a tile object that is at its position, as fractions of its size.
    std::optional<QPointF> alignment;
    /// The cell that the collision shapes are projected on, if they are isometric.
    std::optional<QSize> isometricCell;
    /// Whether a tile layer scales the tiles to the map's cell.
    bool fillsCell = false;
    bool keepsAspect = false;
    Json::Members properties;
    std::map<int, TileDetails> tiles;
    /// The terrains of each tile, by its id and then by their Wang set.
    std::map<int, std::map<QString, TerrainSides>> terrains;

    bool has(int id) const { return sheet ? !count || id < *count : tiles.contains(id); }
};

struct PlacedTile {
    Cell cell;
    TileUse tile;
};

/// A layer, with everything that it inherits from its groups.
struct MapLayer {
    enum class Kind : std::uint8_t { Tiles, Objects, Picture };

    Kind kind = Kind::Tiles;
    /// Its name, source, visibility, lock, opacity, tint and properties.
    LayerSettings settings;
    QPointF offset;
    std::vector<PlacedTile> tiles;
    std::vector<MapObject> objects;
    /// Whether objects are drawn in the order of their y, and not in listed order.
    bool topDown = true;
    std::optional<Image> image;
    bool repeatX = false;
    bool repeatY = false;
};

struct Map {
    TileGrid grid;
    /// The size in cells.
    QSize size;
    bool infinite = false;
    QPointF parallaxOrigin;
    Json::Members properties;
    std::vector<const Tileset*> tilesets;
    std::vector<MapLayer> layers;
};

} // namespace upstage::tiled
