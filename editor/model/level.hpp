#pragma once

#include "model/prop.hpp"
#include "model/tile_grid.hpp"

#include <sortcore/collision/walk_limits.hpp>
#include <sortcore/scene.hpp>
#include <sortcore/scrolling.hpp>

/// The plain data of a level. Each `unknown` member keeps the keys of a file that this version does
/// not know.
namespace upstage {

using sortcore::SortMode;

inline constexpr int maxLayers = 4'096;
using sortcore::maxJump;

/// The socket that an object is held in.
struct Hold {
    QString holder;
    QString socket;
    Json::Members unknown;

    friend bool operator==(const Hold&, const Hold&) = default;
};

struct Object {
    QString id;
    /// The prop's reference, as "set/name". That of a turned or scaled object has an ending, which
    /// model/object_transform.hpp explains.
    QString prop;
    /// The position. A held object uses it only when its holder is missing.
    Vec3 at;
    /// Whether the object is mirrored. For a held object, this is relative to its holder.
    bool flipX = false;
    QString animation;
    std::optional<Hold> heldBy;
    Json::Members properties;
    Json::Members unknown;
    /// Objects with the same group are selected together.
    QString group;
    /// In a copy of a prefab, these name the prefab and the object in it.
    QString prefab;
    QString member;

    friend bool operator==(const Object&, const Object&) = default;
};

struct Tile {
    QString prop;
    bool flipX = false;
    Json::Members unknown;

    friend bool operator==(const Tile&, const Tile&) = default;
};

/// A place or an area that means something to the game. It is kept as data and never rendered.
struct Marker {
    enum class Shape : std::uint8_t { Point, Rectangle, Ellipse, Polygon, Polyline };

    QString id;
    Shape shape = Shape::Point;
    /// The points on screen. A rectangle or an ellipse has the four corners of its frame, which may
    /// be rotated.
    QPolygonF points;
    Json::Members properties;
    Json::Members unknown;

    friend bool operator==(const Marker&, const Marker&) = default;
};

struct LayerSettings {
    QString name;
    SortMode sort = SortMode::Graph;
    bool visible = true;
    bool locked = false;
    double opacity = 1;
    /// The grid. Only a tile layer has one.
    std::optional<TileGrid> grid;
    /// The offset of a tile layer's grid. It can lift the grid off the ground.
    Vec3 offset;
    /// An opaque colour that multiplies the colours of the layer's art.
    QRgb tint = noTint;
    std::vector<Marker> markers;
    /// Identifies an imported layer among the layers of its map, even after it is renamed.
    QString source;
    Json::Members properties;
    Json::Members unknown;
    /// How fast it scrolls under a camera, compared with the level.
    QPointF parallax{1, 1};
    /// The distance between its copies under a camera. With 0, it does not repeat.
    QPoint repeat;

    friend bool operator==(const LayerSettings&, const LayerSettings&) = default;

    bool editable() const { return visible && !locked; }
    bool hasParallax() const { return parallax != QPointF(1, 1); }
    bool scrolls() const { return hasParallax() || !repeat.isNull(); }
    /// Returns whether characters stand on its shapes and are stopped by them.
    bool isGround() const { return visible && !hasParallax(); }
};

struct Layer {
    LayerSettings settings;
    std::vector<Object> objects;
    std::map<Cell, Tile> tiles;

    friend bool operator==(const Layer&, const Layer&) = default;
};

struct Pin {
    QString behind;
    QString front;
    Json::Members unknown;

    friend bool operator==(const Pin&, const Pin&) = default;

    bool joins(const QString& a, const QString& b) const {
        return (behind == a && front == b) || (behind == b && front == a);
    }
};

/// How the art is drawn. It guides the shape tools and never the sorter.
enum class View : std::uint8_t { HeadOn, Oblique, Isometric, TopDown };

/// A prop that replaces an arrangement of tiles. The level keeps it so that a repeated import can
/// replace the tiles again.
struct TileProp {
    struct Piece {
        Cell cell;
        Tile tile;

        friend bool operator==(const Piece&, const Piece&) = default;
    };

    QString prop;
    /// The tiles as they lay in one place, bottom layer first.
    std::vector<Piece> tiles;
    /// Whether the prop also replaces places that have only most of the tiles.
    bool partial = false;
    Json::Members unknown;
    /// The import joined these tiles by itself. It decides again each time, so this entry only says
    /// what the prop is made of.
    bool automatic = false;
    /// The designer has split the prop's objects into tiles again, and an import does the same.
    bool split = false;

    friend bool operator==(const TileProp&, const TileProp&) = default;
};

/// How characters move in walk mode and in the audit. An absent value follows from the character's
/// height and the level's extent.
struct WalkSettings {
    /// The highest ledge that a character walks up, and the height of a jump.
    std::optional<int> step;
    std::optional<int> jump;
    /// The ground that can be walked on, as it appears on screen.
    std::optional<QRect> area;
    Json::Members unknown;

    friend bool operator==(const WalkSettings&, const WalkSettings&) = default;
};

/// The kinds of glitch that the audit looks for. docs/audit.md describes each.
enum class GlitchKind : std::uint8_t { Cycle, Unsortable, Pop, Misfit, YSort, LooseTiles, Rug };

/// A finding of the audit that the designer accepts, unless it gets worse.
struct AcceptedFinding {
    GlitchKind kind = GlitchKind::Cycle;
    QString actor;
    /// The objects and tiles that take part besides the actor.
    QStringList objects;
    int pixels = 0;
    Json::Members unknown;

    friend bool operator==(const AcceptedFinding&, const AcceptedFinding&) = default;
};

/// A custom property that all markers or objects of a kind have.
struct KindField {
    QString name;
    /// The default, which also gives the type.
    Json value;
    /// The values of an enum. Any other field has none.
    QStringList choices;
    Json::Members unknown;

    friend bool operator==(const KindField&, const KindField&) = default;
};

/// A kind of marker or object, such as a spawn or an exit.
struct ItemKind {
    QString name;
    /// The shape that its markers are drawn with. A kind of object has none.
    std::optional<Marker::Shape> shape;
    QRgb colour = 0xFFFF'E9B0;
    QString icon;
    std::vector<KindField> fields;
    Json::Members unknown;

    friend bool operator==(const ItemKind&, const ItemKind&) = default;
};

/// A group of objects that can be placed again and again. Their positions count from its origin.
struct Prefab {
    QString name;
    std::vector<Object> objects;
    std::vector<Pin> pins;
    Json::Members unknown;

    friend bool operator==(const Prefab&, const Prefab&) = default;
};

struct LevelSettings {
    std::optional<QRect> bounds;
    View view = View::HeadOn;
    /// The grid for snapping and for new tile layers.
    TileGrid grid;
    std::vector<TileProp> tileProps;
    WalkSettings walk;
    std::vector<AcceptedFinding> accepted;
    Json::Members properties;
    Json::Members unknown;
    /// The size of the game's view.
    std::optional<QSize> resolution;
    /// The centre of the camera at which layers with parallax are drawn where they are stored.
    QPoint parallaxOrigin;
    std::vector<ItemKind> kinds;
    std::vector<Prefab> prefabs;
    /// Whether the sorter cuts sprites where no order of whole sprites is right.
    bool cutting = false;

    friend bool operator==(const LevelSettings&, const LevelSettings&) = default;
};

/// A level with the prop sets that it uses.
struct Level {
    LevelSettings settings;
    std::vector<PropSet> propSets;
    std::vector<Layer> layers;
    std::vector<Pin> pins;

    friend bool operator==(const Level&, const Level&) = default;

    /// Returns a level with one empty layer and the grid that suits the view.
    static Level blank(View view);
};

} // namespace upstage
