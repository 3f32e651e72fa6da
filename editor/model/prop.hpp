#pragma once

#include "model/shape_spec.hpp"

#include <QRgb>
#include <QSizeF>
#include <QStringList>

#include <map>

namespace upstage {

inline constexpr QRgb noTint = 0xFFFF'FFFF;

/// What is done to a piece of an image, in this order, to give the picture that is drawn.
struct Adjustment {
    /// Pixels of this colour become transparent.
    std::optional<QRgb> transparent;
    /// A negative factor also mirrors. The size is rounded to whole pixels.
    QSizeF scale{1, 1};
    /// Clockwise, in degrees. The picture grows to the bounds of its turned corners.
    double rotation = 0;
    Json::Members unknown;

    friend bool operator==(const Adjustment&, const Adjustment&) = default;
};

/// A picture, and the point of it that lands on its object's position.
struct Art {
    /// An absolute path. Empty for a collage.
    QString image;
    /// The piece of a sheet to use.
    std::optional<QRect> region;
    /// From the top left of the adjusted region. In a collage, from where the pieces' origins meet.
    QPoint origin;
    Adjustment adjust;
    /// Makes it a collage of these, bottom first. None of them is a collage.
    std::vector<Art> pieces;
    /// Of a piece, or of a frame's art for one part. Other art has no record of its own.
    Json::Members unknown;

    friend bool operator==(const Art&, const Art&) = default;
};

/// One sprite of a prop.
struct PropPart {
    /// Empty for the only part of a plain prop.
    QString name;
    Art art;
    /// Without one, the part is an upright card as wide and as tall as its art.
    std::optional<ShapeSpec> shape;
    Vec3 reference;
    /// The name of the part whose place in the draw order this one shares.
    QString follows;
    /// Cut a part out of shared art. It shows the pixels whose centres are inside every polygon of
    /// `keep` and outside every one of `omit`, in screen pixels from the object's position.
    QList<QPolygon> keep;
    QList<QPolygon> omit;
    Json::Members unknown;

    friend bool operator==(const PropPart&, const PropPart&) = default;
};

struct PropSocket {
    QString name;
    Vec3 at;
    /// The part whose place in the draw order a held object shares. Empty means the first.
    QString part;
    Json::Members unknown;

    friend bool operator==(const PropSocket&, const PropSocket&) = default;
};

/// The names of all parts and sockets, back to front, for each facing.
struct StatedOrder {
    /// Empty means the prop's own order, and there: leading parts, sockets, following parts.
    QStringList plain;
    /// Empty means `plain`.
    QStringList flipped;

    friend bool operator==(const StatedOrder&, const StatedOrder&) = default;
};

/// In milliseconds.
inline constexpr int longestFrameTime = 3'600'000;

/// Holds only what differs from the still prop.
struct AnimationFrame {
    int milliseconds = 100;
    /// For every part that has none in `partArt`.
    std::optional<Art> art;
    std::map<QString, Art> partArt;
    std::map<QString, Vec3> sockets;
    StatedOrder order;
    Json::Members unknown;

    friend bool operator==(const AnimationFrame&, const AnimationFrame&) = default;
};

struct Animation {
    QString name;
    /// At least one.
    std::vector<AnimationFrame> frames;
    Json::Members unknown;

    friend bool operator==(const Animation&, const Animation&) = default;
};

struct Prop {
    QString name;
    /// At least one. The names of parts and sockets are all different.
    std::vector<PropPart> parts;
    std::vector<PropSocket> sockets;
    StatedOrder order;
    std::vector<Animation> animations;
    /// The animation of an object that names none.
    QString defaultAnimation;
    /// The defaults of its objects' custom properties.
    Json::Members properties;
    Json::Members unknown;

    friend bool operator==(const Prop&, const Prop&) = default;

    /// The frames that an object shows when it asks for `animation`; one plain frame if it is
    /// still.
    std::vector<AnimationFrame> framesOf(const QString& animation) const;
    const Art& artOf(std::size_t part, const AnimationFrame& frame) const;
    Vec3 socketAt(std::size_t socket, const AnimationFrame& frame) const;
    /// Every part and socket by name, back to front.
    QStringList orderOf(const AnimationFrame& frame, bool flipped) const;
};

/// The name that stands for the unnamed part of a plain prop in a stated order.
inline QString pieceName(const PropPart& part) {
    return part.name.isEmpty() ? QStringLiteral("body") : part.name;
}

struct PropSet {
    /// What the level calls it: the objects' props are "key/name".
    QString key;
    /// The absolute path of the file. It is empty until a set made in the editor is first saved.
    QString path;
    /// The file was not there, so the set is empty and is never written.
    bool missing = false;
    std::vector<Prop> props;
    Json::Members unknown;

    friend bool operator==(const PropSet&, const PropSet&) = default;
};

/// The index of the item that has this `name`.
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
