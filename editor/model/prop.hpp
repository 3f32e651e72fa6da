#pragma once

#include "model/shape_spec.hpp"

#include <sortcore/look.hpp>

#include <QRgb>
#include <QSizeF>
#include <QStringList>

#include <algorithm>
#include <array>
#include <map>

/// The plain data of props and prop sets.
namespace upstage {

using sortcore::Role;

inline constexpr QRgb noTint = 0xFFFF'FFFF;

/// The changes that turn a region of an image into the picture that is drawn. They apply in this
/// order.
struct Adjustment {
    /// Pixels of this colour become transparent.
    std::optional<QRgb> transparent;
    /// The scale factors. A negative one also mirrors. The size is rounded to whole pixels.
    QSizeF scale{1, 1};
    /// The clockwise rotation in degrees. The picture grows to the bounds of its rotated corners.
    double rotation = 0;
    Json::Members unknown;

    friend bool operator==(const Adjustment&, const Adjustment&) = default;
};

/// A picture, and the point of it that lands on its object's position.
struct Art {
    /// The absolute path of the image. It is empty for a collage.
    QString image;
    /// The rectangle of a sheet to use.
    std::optional<QRect> region;
    /// The origin, from the top left of the adjusted region. In a collage, it is measured from the
    /// common origin of the pieces.
    QPoint origin;
    Adjustment adjust;
    /// The pieces of a collage, bottom first. A piece is never a collage itself.
    std::vector<Art> pieces;
    /// The unknown keys of a piece, or of a frame's art for one part. Other art has no record of
    /// its own.
    Json::Members unknown;

    friend bool operator==(const Art&, const Art&) = default;
};

/// One sprite of a prop.
struct PropPart {
    /// The name. It is empty for the only part of a plain prop.
    QString name;
    Art art;
    /// The shape. Without one, the part is an upright card as wide and as tall as its art.
    std::optional<ShapeSpec> shape;
    Vec3 reference;
    /// The name of the part whose place in the draw order this one shares.
    QString follows;
    /// These polygons cut a part out of shared art. The part shows the pixels whose centres are
    /// inside every polygon of `keep` and outside every one of `omit`. They are in screen pixels
    /// from the object's position.
    QList<QPolygon> keep;
    QList<QPolygon> omit;
    Json::Members unknown;

    friend bool operator==(const PropPart&, const PropPart&) = default;
};

struct PropSocket {
    QString name;
    Vec3 at;
    /// The part whose place in the draw order a held object shares. An empty name means the first
    /// part.
    QString part;
    Json::Members unknown;
    /// In a grapple, the part named `takes` of whoever is in the socket `from` is drawn at this
    /// socket's place in the order. Both are empty for a plain socket.
    QString takes;
    QString from;

    friend bool operator==(const PropSocket&, const PropSocket&) = default;
};

/// The names of all parts and sockets, back to front, for each facing.
struct StatedOrder {
    /// The unflipped order. An empty list means the prop's order, whose default is leading parts,
    /// sockets, then following parts.
    QStringList plain;
    /// The flipped order. An empty list means `plain`.
    QStringList flipped;

    friend bool operator==(const StatedOrder&, const StatedOrder&) = default;
};

/// The longest duration of a frame, in milliseconds.
inline constexpr int longestFrameTime = 3'600'000;

/// One frame of an animation. It stores only what differs from the still prop.
struct AnimationFrame {
    int milliseconds = 100;
    /// The art of every part that has none in `partArt`.
    std::optional<Art> art;
    std::map<QString, Art> partArt;
    std::map<QString, Vec3> sockets;
    StatedOrder order;
    Json::Members unknown;

    friend bool operator==(const AnimationFrame&, const AnimationFrame&) = default;
};

struct Animation {
    QString name;
    /// The frames. There is at least one.
    std::vector<AnimationFrame> frames;
    Json::Members unknown;
    /// Whether it stays on its last frame instead of looping.
    bool once = false;
    /// The shapes that take the place of the parts' own while it plays, by the names of the parts.
    std::map<QString, ShapeSpec> shapes;

    friend bool operator==(const Animation&, const Animation&) = default;
};

/// How an object is scaled and then turned about its position.
struct ObjectTransform {
    /// The clockwise turn in degrees, from 0 to 359.
    int rotation = 0;
    /// The width and the height, in percent.
    QSize scale{100, 100};

    friend bool operator==(const ObjectTransform&, const ObjectTransform&) = default;
};

/// The terrain at each edge and corner of a tile, clockwise from the top edge. An empty name means
/// none.
using TerrainSides = std::array<QString, 8>;
inline bool hasTerrain(const TerrainSides& sides) {
    return !std::ranges::all_of(sides, &QString::isEmpty);
}
inline constexpr double maxWeight = 1'000'000;

struct Prop {
    QString name;
    /// The parts. There is at least one. The names of parts and sockets are all different.
    std::vector<PropPart> parts;
    std::vector<PropSocket> sockets;
    StatedOrder order;
    std::vector<Animation> animations;
    /// The animation of an object that names none.
    QString defaultAnimation;
    /// The defaults of its objects' custom properties.
    Json::Members properties;
    Json::Members unknown;
    /// How sure the fitter was of the shapes, in percent. It is empty once a designer has accepted
    /// or changed them, and for shapes that were never fitted.
    std::optional<int> confidence;
    /// The name that imports give the prop, if a designer has renamed it in a shared set.
    QString importedAs;
    Role role = Role::Scenery;
    /// If false, it sorts by its shape but blocks nobody and is no ground.
    bool solid = true;
    /// How often a random brush or a terrain brush picks it, compared with other props.
    double weight = 1;
    /// The terrains that it shows as a tile, by the name of their terrain set.
    std::map<QString, TerrainSides> terrains;
    /// It is set only in the copy that a document makes for a turned or scaled object. No file has
    /// it.
    ObjectTransform transform;

    friend bool operator==(const Prop&, const Prop&) = default;

    /// Returns what an object plays when it asks for `animation`, or null if it is still.
    const Animation* played(const QString& animation) const;
    /// Returns the shape of a part while `animation` plays, which may be null. The result is null
    /// for a part without a shape.
    const ShapeSpec* shapeOf(std::size_t part, const Animation* animation) const;
    /// Returns the frames that an object shows when it asks for `animation`. A still object has one
    /// plain frame.
    std::vector<AnimationFrame> framesOf(const QString& animation) const;
    const Art& artOf(std::size_t part, const AnimationFrame& frame) const;
    Vec3 socketAt(std::size_t socket, const AnimationFrame& frame) const;
    /// Returns every part and socket by name, back to front.
    QStringList orderOf(const AnimationFrame& frame, bool flipped) const;
};

/// Returns the name of a part in a stated order. The unnamed part of a plain prop is "body".
inline QString pieceName(const PropPart& part) {
    return part.name.isEmpty() ? QStringLiteral("body") : part.name;
}

struct PropSet {
    /// The name of the set in its level. Objects refer to its props as "key/name".
    QString key;
    /// The absolute path of the file. It is empty until a set made in the editor is first saved.
    QString path;
    /// Whether the file was missing. Such a set is empty and is never written.
    bool missing = false;
    std::vector<Prop> props;
    Json::Members unknown;
    /// Whether it stands for one tileset in all maps of a project.
    bool shared = false;

    friend bool operator==(const PropSet&, const PropSet&) = default;
};

/// Returns the index of the item that has this `name`.
template <typename Items>
std::optional<std::size_t> indexByName(const Items& items, const QString& name) {
    for (std::size_t index = 0; index < items.size(); ++index) {
        if (items[index].name == name) {
            return index;
        }
    }
    return std::nullopt;
}

} // namespace upstage
