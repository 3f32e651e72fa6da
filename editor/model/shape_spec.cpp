#include "model/shape_spec.hpp"

#include <QPolygonF>

#include <stdexcept>

namespace upstage {
namespace {

using Kind = ShapeSpec::Kind;
using Direction = ShapeSpec::Direction;

/// Shapes other than boxes become heightmaps, which take memory for each pixel of their footprint.
constexpr qint64 maxFootprint = qint64{4096} * 4096;

/// Builds a heightmap. `height` returns the column at (x, z), counted from the near left corner of
/// `footprint`.
template <typename Height>
ShapeSpec sample(const QRect& footprint, int base, Height height) {
    if (footprint.isEmpty() || qint64{footprint.width()} * footprint.height() > maxFootprint) {
        throw std::invalid_argument(footprint.isEmpty()
                                        ? "the shape has no width or no depth"
                                        : "only a box can cover more than 4096 x 4096 pixels");
    }
    ShapeSpec map{.kind = Kind::Heightmap, .min = {0, base, 0}};
    map.origin = {-footprint.x(), footprint.y() + footprint.height()};
    map.heights.size = footprint.size();
    map.heights.values.reserve(qsizetype{footprint.width()} * footprint.height());
    for (int z = footprint.height() - 1; z >= 0; --z) {
        for (int x = 0; x < footprint.width(); ++x) {
            map.heights.values.push_back(static_cast<quint16>(height(x, z)));
        }
    }
    return map;
}

/// Returns the corners of a straight-sided footprint, from the near left corner of its bounds.
QPolygonF cornersOf(const ShapeSpec& spec, const QRect& footprint) {
    const double width = spec.size.x;
    const double depth = spec.size.z;
    const double skew = spec.skew;
    if (spec.kind == Kind::IsometricBox) {
        const double leftDepth = depth * skew / std::max(width, 1.0);
        return QList<QPointF>{
            {skew, 0}, {width, depth - leftDepth}, {width - skew, depth}, {0, leftDepth}};
    }
    if (spec.kind == Kind::ObliqueBox) {
        const double nearLeft = std::max(-skew, 0.0);
        const double side = width - std::abs(skew);
        return QList<QPointF>{{nearLeft, 0},
                              {nearLeft + side, 0},
                              {nearLeft + side + skew, depth},
                              {nearLeft + skew, depth}};
    }
    return QPolygonF(spec.points.translated(-footprint.topLeft()));
}

int slopeHeight(const ShapeSpec& spec, int x, int z) {
    const bool sideways = spec.rises == Direction::Left || spec.rises == Direction::Right;
    const qint64 length = sideways ? spec.size.x : spec.size.z;
    const bool backward = spec.rises == Direction::Left || spec.rises == Direction::Toward;
    const qint64 along = backward ? length - 1 - (sideways ? x : z) : (sideways ? x : z);
    const qint64 steps =
        spec.kind == Kind::Ramp ? length : std::clamp<qint64>(spec.steps, 1, length);
    return static_cast<int>(((along * steps / length + 1) * spec.size.y + steps - 1) / steps);
}

ShapeSpec rasterised(ShapeSpec spec) {
    // A heightmap cannot be flat, so a shape with no height is a slab just under its base.
    if (spec.size.y == 0) {
        spec.size.y = 1;
        --spec.min.y;
    }
    const QRect footprint = spec.kind == Kind::Polygon
                                ? spec.points.boundingRect().adjusted(0, 0, -1, -1)
                                : QRect(spec.min.x, spec.min.z, spec.size.x, spec.size.z);
    if (spec.kind == Kind::Ramp || spec.kind == Kind::Stairs) {
        return sample(footprint, spec.min.y, [&](int x, int z) { return slopeHeight(spec, x, z); });
    }
    if (spec.kind == Kind::Cylinder) {
        return sample(footprint, spec.min.y, [&](int x, int z) {
            const double across = (2.0 * x + 1) / spec.size.x - 1;
            const double along = (2.0 * z + 1) / spec.size.z - 1;
            return across * across + along * along <= 1 ? spec.size.y : 0;
        });
    }
    const QPolygonF corners = cornersOf(spec, footprint);
    return sample(footprint, spec.min.y, [&](int x, int z) {
        return corners.containsPoint({x + 0.5, z + 0.5}, Qt::OddEvenFill) ? spec.size.y : 0;
    });
}

} // namespace

sortcore::Shape buildShape(const ShapeSpec& spec) {
    if (spec.kind == Kind::Box) {
        return sortcore::Shape::box(spec.min, spec.size);
    }
    const ShapeSpec map = spec.kind == Kind::Heightmap ? spec : rasterised(spec);
    const auto count = static_cast<std::size_t>(map.heights.values.size());
    return sortcore::Shape::heightmap({map.heights.values.constData(), count},
                                      map.heights.size.width(), {map.origin.x(), map.origin.y()},
                                      map.min.y);
}

ShapeSpec asHeightmap(const sortcore::Shape& shape) {
    const sortcore::Box box = shape.bounds();
    const Vec3 size = box.max - box.min;
    const int base = size.y == 0 ? box.min.y - 1 : box.min.y;
    return sample({box.min.x, box.min.z, size.x, std::max(size.z, 1)}, base, [&](int x, int z) {
        return size.z == 0 ? box.max.y - base
                           : shape.topAt(box.min.x + x, box.min.z + z).value_or(base) - base;
    });
}

} // namespace upstage
