#include "model/shape_edits.hpp"

namespace upstage {
namespace {

int withinExtent(int value) {
    return std::clamp(value, -sortcore::maxExtent, sortcore::maxExtent);
}

void copyExtent(const ShapeSpec& from, ShapeSpec& to) {
    const bool isBox = from.kind == ShapeSpec::Kind::Box;
    const int longest = isBox ? sortcore::maxExtent : maxFootprintSide;
    to.min = withinProp(from.min);
    to.size = {std::clamp(from.size.x, 1, longest), std::clamp(from.size.y, 0, sortcore::maxHeight),
               std::clamp(from.size.z, isBox ? 0 : 1, longest)};
    if (from.kind == ShapeSpec::Kind::IsometricBox) {
        to.skew = std::clamp(from.skew, 0, to.size.x);
    } else if (from.kind == ShapeSpec::Kind::ObliqueBox) {
        to.skew = std::clamp(from.skew, 1 - to.size.x, to.size.x - 1);
    } else if (from.kind == ShapeSpec::Kind::Ramp) {
        to.rises = from.rises;
    } else if (from.kind == ShapeSpec::Kind::Stairs) {
        to.rises = from.rises;
        to.steps = std::clamp(from.steps, 1, sortcore::maxExtent);
    }
}

/// Returns the depth of the new form. Depth and height share the picture's height, `size.y +
/// size.z`.
int depthInForm(Vec3 size, ShapeForm form) {
    const int tall = size.y + size.z;
    if (form == ShapeForm::Card || form == ShapeForm::Flat) {
        return form == ShapeForm::Card ? 0 : tall;
    }
    if (form == ShapeForm::IsometricBox) {
        return std::min(size.x / 2, tall);
    }
    const bool staysFlat = form == ShapeForm::Polygon && size.z > 0;
    return staysFlat || (size.y > 0 && size.z > 0) ? size.z
                                                   : std::max(1, std::min(size.x, tall) / 3);
}

} // namespace

Vec3 withinProp(Vec3 offset) {
    return {withinExtent(offset.x), withinExtent(offset.y), withinExtent(offset.z)};
}

QPoint withinProp(QPoint offset) {
    return {withinExtent(offset.x()), withinExtent(offset.y())};
}

ShapeForm formOf(const ShapeSpec& shape) {
    if (shape.kind == ShapeSpec::Kind::Box && (shape.size.z == 0 || shape.size.y == 0)) {
        return shape.size.z == 0 ? ShapeForm::Card : ShapeForm::Flat;
    }
    return static_cast<ShapeForm>(shape.kind);
}

sortcore::Box boundingBox(const ShapeSpec& shape) {
    if (shape.kind == ShapeSpec::Kind::Polygon) {
        const QRect area = shape.points.boundingRect();
        return {{area.left(), shape.min.y, area.top()},
                {area.right(), shape.min.y + shape.size.y, area.bottom()}};
    }
    if (shape.kind == ShapeSpec::Kind::Heightmap) {
        const auto& [size, values] = shape.heights;
        const Vec3 min{-shape.origin.x(), shape.min.y, shape.origin.y() - size.height()};
        const int top = values.isEmpty() ? 0 : *std::max_element(values.begin(), values.end());
        return {min, min + Vec3{size.width(), top, size.height()}};
    }
    return {shape.min, shape.min + shape.size};
}

Vec3 footOf(const ShapeSpec& shape) {
    const auto [min, max] = boundingBox(shape);
    return withinProp(min + Vec3{(max.x - min.x) / 2, 0, (max.z - min.z) / 2});
}

QPolygon footprintCorners(const ShapeSpec& shape) {
    if (shape.kind == ShapeSpec::Kind::Polygon) {
        return shape.points;
    }
    const sortcore::Box box = boundingBox(shape);
    const int width = box.max.x - box.min.x;
    const int depth = box.max.z - box.min.z;
    const int skew = shape.skew;
    QList<QPoint> corners{{0, 0}, {width, 0}, {width, depth}, {0, depth}};
    if (shape.kind == ShapeSpec::Kind::IsometricBox) {
        const int left = depth * skew / std::max(width, 1);
        corners = {{skew, 0}, {width, depth - left}, {width - skew, depth}, {0, left}};
    } else if (shape.kind == ShapeSpec::Kind::ObliqueBox) {
        const int left = std::max(-skew, 0);
        const int right = left + width - std::abs(skew);
        corners = {{left, 0}, {right, 0}, {right + skew, depth}, {left + skew, depth}};
    } else if (shape.kind == ShapeSpec::Kind::Cylinder) {
        const int x = width * 3 / 10;
        const int z = depth * 3 / 10;
        corners = {{x, 0},     {width - x, 0}, {width, z}, {width, depth - z}, {width - x, depth},
                   {x, depth}, {0, depth - z}, {0, z}};
    }
    return QPolygon(corners).translated(box.min.x, box.min.z);
}

ShapeSpec canonicalShape(const ShapeSpec& shape) {
    ShapeSpec result{.kind = shape.kind, .min = {0, withinExtent(shape.min.y), 0}};
    result.unknown = shape.unknown;
    if (shape.kind == ShapeSpec::Kind::Heightmap) {
        result.image = shape.image;
        result.heights = shape.image.isEmpty() ? shape.heights : Heights{};
        result.origin = withinProp(shape.origin);
    } else if (shape.kind == ShapeSpec::Kind::Polygon) {
        result.size.y = std::clamp(shape.size.y, 0, sortcore::maxHeight);
        for (const QPoint corner : shape.points) {
            result.points << withinProp(corner);
        }
    } else {
        copyExtent(shape, result);
    }
    return result;
}

ShapeSpec movedShape(ShapeSpec shape, Vec3 offset) {
    if (shape.kind == ShapeSpec::Kind::Heightmap) {
        shape.origin += QPoint(-offset.x, offset.z);
        shape.min.y += offset.y;
    } else if (shape.kind == ShapeSpec::Kind::Polygon) {
        shape.points.translate(offset.x, offset.z);
        shape.min.y += offset.y;
    } else {
        shape.min = shape.min + offset;
    }
    return shape;
}

ShapeSpec withBase(const ShapeSpec& shape, int base) {
    return movedShape(shape, {0, base - shape.min.y, shape.min.y - base});
}

ShapeSpec withForm(const ShapeSpec& shape, ShapeForm form) {
    if (form == formOf(shape)) {
        return shape;
    }
    if (form == ShapeForm::Heightmap) {
        return asHeightmap(buildShape(shape));
    }
    const sortcore::Box box = boundingBox(shape);
    const Vec3 size = box.max - box.min;
    const int depth = depthInForm(size, form);
    ShapeSpec result{.min = box.min, .size = {size.x, size.y + size.z - depth, depth}};
    if (form == ShapeForm::Polygon) {
        result.points = footprintCorners(depth == size.z ? shape : result);
    }
    if (form != ShapeForm::Card && form != ShapeForm::Flat) {
        result.kind = static_cast<ShapeSpec::Kind>(form);
    }
    result.skew = form == ShapeForm::ObliqueBox ? std::min(depth, size.x / 2) : size.x / 2;
    result.rises = shape.rises;
    return canonicalShape(result);
}

void reshape(PropPart& part, const ShapeSpec& before, const ShapeSpec& after) {
    if (part.reference == (part.shape ? footOf(before) : Vec3{})) {
        part.reference = footOf(after.image.isEmpty() ? canonicalShape(after) : after);
    }
    part.shape = canonicalShape(after);
}

} // namespace upstage
