#pragma once

#include "model/geometry.hpp"
#include "model/json.hpp"

#include <sortcore/shape.hpp>

#include <QPolygon>

namespace upstage {

/// Heights seen from above, the farthest row first; 0 is empty.
struct Heights {
    QSize size{0, 0};
    QList<quint16> values;

    friend bool operator==(const Heights&, const Heights&) = default;
};

/// A shape as the designer states it, relative to its object's position.
struct ShapeSpec {
    enum class Kind : std::uint8_t {
        Box, ///< Also a card, with no depth, and a flat thing, with no height.
        IsometricBox,
        ObliqueBox,
        Cylinder,
        Ramp,
        Stairs,
        Polygon,
        Heightmap,
    };
    enum class Direction : std::uint8_t { Away, Toward, Left, Right };

    Kind kind = Kind::Box;
    /// The box round the shape. A polygon takes only its base and height from it, and a heightmap
    /// only its base.
    Vec3 min;
    Vec3 size;
    /// For an isometric box, how far from the left its near corner is. For an oblique box, how far
    /// to the right of its near side its far side is.
    int skew = 0;
    /// The way in which a ramp or stairs go up.
    Direction rises = Direction::Away;
    int steps = 4;
    /// A polygon's corners, as (x, z).
    QPolygon points;

    /// A heightmap's image as an absolute path, or else `heights`, as painted in the editor.
    QString image;
    Heights heights;
    QPoint origin;

    Json::Members unknown;

    friend bool operator==(const ShapeSpec&, const ShapeSpec&) = default;
};

/// Builds the solid. For a heightmap with an image, the caller has read that into `heights`. Throws
/// std::invalid_argument for a shape that is empty or too large.
sortcore::Shape buildShape(const ShapeSpec& spec);

/// The same solid as a heightmap that can be painted. A card becomes one pixel deep.
ShapeSpec asHeightmap(const sortcore::Shape& shape);

} // namespace upstage
