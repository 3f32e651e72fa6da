#include "model/shape_handles.hpp"

namespace upstage {
namespace {

using HandleRole = ShapeHandle::Role;

bool hasLowFront(const ShapeSpec& shape) {
    return (shape.kind == ShapeSpec::Kind::Ramp || shape.kind == ShapeSpec::Kind::Stairs) &&
           shape.rises != ShapeSpec::Direction::Toward;
}

std::vector<ShapeHandle> polygonHandles(const ShapeSpec& shape) {
    std::vector<ShapeHandle> handles;
    const auto count = static_cast<int>(shape.points.size());
    const auto onBase = [&](QPoint point) { return Vec3{point.x(), shape.min.y, point.y()}; };
    for (int i = 0; i < count; ++i) {
        handles.push_back({HandleRole::Corner, onBase(shape.points[i]), i});
        const QPoint middle = (shape.points[i] + shape.points[(i + 1) % count]) / 2;
        handles.push_back({HandleRole::NewCorner, onBase(middle), i});
    }
    handles.push_back({HandleRole::Top, footOf(shape) + Vec3{0, shape.size.y, 0}});
    return handles;
}

std::vector<ShapeHandle> boxHandles(const ShapeSpec& shape) {
    const auto [width, height, depth] = shape.size;
    int nearX = width / 2;
    int leftZ = depth / 2;
    if (shape.kind == ShapeSpec::Kind::IsometricBox) {
        nearX = shape.skew;
        leftZ = depth * shape.skew / std::max(width, 1);
    } else if (shape.kind == ShapeSpec::Kind::ObliqueBox) {
        nearX = (width - shape.skew) / 2;
        leftZ = shape.skew < 0 ? depth : 0;
    }
    std::vector<ShapeHandle> handles{{HandleRole::Bottom, {nearX, 0, 0}},
                                     {HandleRole::Top, {width - nearX, height, depth}},
                                     {HandleRole::Left, {0, 0, leftZ}},
                                     {HandleRole::Right, {width, 0, depth - leftZ}}};
    if (height > 0 && depth > 0) {
        handles.push_back({HandleRole::Depth,
                           hasLowFront(shape) ? Vec3{nearX, 0, depth} : Vec3{nearX, height, 0}});
    }
    if (shape.kind == ShapeSpec::Kind::ObliqueBox) {
        handles.push_back({HandleRole::Slant, {width + std::min(shape.skew, 0), height, depth}});
    }
    for (ShapeHandle& handle : handles) {
        handle.at = handle.at + shape.min;
    }
    return handles;
}

/// Makes the shape wider. An isometric box keeps the slope of its sides.
void widenShape(ShapeSpec& shape, int gain, bool leftward) {
    const bool isometric = shape.kind == ShapeSpec::Kind::IsometricBox;
    const int otherSide = isometric && leftward ? shape.size.x - shape.skew : std::abs(shape.skew);
    gain = std::max(gain, otherSide + 1 - shape.size.x);
    if (isometric) {
        shape.size.z =
            qRound(1.0 * shape.size.z * (shape.size.x + gain) / std::max(shape.size.x, 1));
        shape.skew += leftward ? gain : 0;
    }
    shape.size.x += gain;
    shape.min.x -= leftward ? gain : 0;
}

/// Makes the picture taller, and returns by how much.
int heightenShape(ShapeSpec& shape, int gain) {
    const bool flat = shape.size.y == 0 && shape.kind == ShapeSpec::Kind::Box;
    int& size = flat ? shape.size.z : shape.size.y;
    gain = std::max(gain, (shape.kind == ShapeSpec::Kind::Box ? 1 : 0) - size);
    size += gain;
    return gain;
}

void deepenShape(ShapeSpec& shape, int gain) {
    gain = std::min(std::max(gain, 1 - shape.size.z), shape.size.y - 1);
    shape.size.z += gain;
    shape.size.y -= gain;
}

/// Moves the far side of an oblique box. The near side stays.
void slantShape(ShapeSpec& shape, QPoint distance) {
    const int nearLeft = shape.min.x + std::max(-shape.skew, 0);
    const int side = shape.size.x - std::abs(shape.skew);
    shape.skew += distance.x();
    shape.min.x = nearLeft - std::max(-shape.skew, 0);
    shape.size.x = side + std::abs(shape.skew);
    shape.size.z = std::max(1, shape.size.z - distance.y());
}

} // namespace

std::vector<ShapeHandle> handlesOf(const ShapeSpec& shape) {
    std::vector<ShapeHandle> handles;
    if (shape.kind == ShapeSpec::Kind::Polygon) {
        handles = polygonHandles(shape);
    } else if (shape.kind != ShapeSpec::Kind::Heightmap) {
        handles = boxHandles(shape);
    }
    Vec3 ground = footOf(shape);
    ground.y = 0;
    // On an isometric cube another handle is in the same place, so move this one aside.
    if (std::ranges::any_of(handles, [&](const ShapeHandle& other) {
            const QPoint apart = onScreen(other.at) - onScreen(ground);
            return apart.manhattanLength() <= 1;
        })) {
        ground.x -= (ground.x - boundingBox(shape).min.x) / 4;
    }
    handles.push_back({HandleRole::Base, ground});
    return handles;
}

ShapeSpec draggedShape(const ShapeSpec& shape, const ShapeHandle& handle, QPoint distance) {
    ShapeSpec result = shape;
    const QPoint corner = QPoint(handle.at.x + distance.x(), handle.at.z - distance.y());
    switch (handle.role) {
    case HandleRole::Left:
        widenShape(result, -distance.x(), true);
        break;
    case HandleRole::Right:
        widenShape(result, distance.x(), false);
        break;
    case HandleRole::Bottom:
        result.min.z -= heightenShape(result, distance.y());
        result.skew += shape.kind == ShapeSpec::Kind::IsometricBox ? distance.x() : 0;
        break;
    case HandleRole::Top:
        heightenShape(result, -distance.y());
        break;
    case HandleRole::Depth:
        deepenShape(result, hasLowFront(shape) ? -distance.y() : distance.y());
        break;
    case HandleRole::Slant:
        slantShape(result, distance);
        break;
    case HandleRole::Corner:
        Q_ASSERT(handle.corner < result.points.size());
        result.points[handle.corner] = corner;
        break;
    case HandleRole::NewCorner:
        result.points.insert(handle.corner + 1, corner);
        break;
    case HandleRole::Base:
        return withBase(shape, std::max(shape.min.y + distance.y(), std::min(shape.min.y, 0)));
    case HandleRole::Whole:
        return movedShape(shape, atHeight(distance));
    }
    return result;
}

} // namespace upstage
