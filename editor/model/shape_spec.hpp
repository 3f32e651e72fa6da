#pragma once

#include "model/geometry.hpp"
#include "model/json.hpp"

#include <sortcore/shape.hpp>

#include <QPolygon>

/// Describes shapes as files store them, and builds sortcore's solids from them.
namespace upstage {

/// A grid of heights seen from above, with the farthest row first. A height of 0 is empty.
struct Heights {
    QSize size{0, 0};
    QList<quint16> values;

    friend bool operator==(const Heights&, const Heights&) = default;
};

/// A shape as the designer states it, relative to its object's position.
struct ShapeSpec {
    enum class Kind : std::uint8_t {
        Box, ///< This includes cards (no depth) and flat shapes (no height).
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
    /// The box around the shape. A polygon uses only its base and height, and a heightmap only its
    /// base.
    Vec3 min;
    Vec3 size;
    /// For an isometric box, this is the distance from the left edge to the near corner. For an
    /// oblique box, it is how far the far side is shifted to the right.
    int skew = 0;
    /// The direction in which a ramp or stairs go up.
    Direction rises = Direction::Away;
    int steps = 4;
    /// A polygon's corners, as (x, z).
    QPolygon points;

    /// The absolute path of a heightmap's image. A heightmap that was painted in the editor has
    /// `heights` instead.
    QString image;
    Heights heights;
    QPoint origin;

    Json::Members unknown;

    friend bool operator==(const ShapeSpec&, const ShapeSpec&) = default;
};

/// Builds the solid. For a heightmap with an image, the caller must first read that into `heights`.
/// Throws std::invalid_argument for a shape that is empty or too large.
sortcore::Shape buildShape(const ShapeSpec& spec);

/// Returns the same solid as a heightmap that can be painted. A card becomes one pixel deep.
ShapeSpec asHeightmap(const sortcore::Shape& shape);

} // namespace upstage
