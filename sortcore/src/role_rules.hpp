#pragma once

#include "shape_data.hpp"

#include <cstdint>

/// This file has the steps of the pair rule that belong to characters, effects and shadows.
namespace sortcore::detail {

/// Tells which rules a place in the draw order follows.
enum class NodeKind : std::uint8_t {
    Scenery,
    Standing, ///< A character.
    Lying,    ///< A character whose shape is low.
    Effect,
    Shadow,
};

inline bool isCharacter(NodeKind kind) {
    return kind == NodeKind::Standing || kind == NodeKind::Lying;
}

/// Effects and shadows have no edges. They are inserted into the order of the others.
inline bool isInserted(NodeKind kind) {
    return kind >= NodeKind::Effect;
}

/// A character lies if it is at most half as high as it is long.
inline bool isLow(const Solid& solid) {
    return 2 * (solid.top - solid.bottom) <= std::max(solid.shape->width, solid.shape->depth);
}

bool solidsOverlap(const Solid& a, const Solid& b);

/// Returns whether an effect at `point` is in front of a solid. It runs for every effect and every
/// sprite that the effect touches, so it is inline.
inline bool isPointInFront(Vec3 point, const Solid& solid, NodeKind kind) {
    if (kind == NodeKind::Standing) {
        return point.z <= solid.feetZ();
    }
    if (point.z <= solid.nearZ || point.z >= solid.farZ) {
        return point.z <= solid.nearZ;
    }
    if (point.y >= solid.top || point.y < solid.bottom || solid.shape->width == 0) {
        return point.y >= solid.top;
    }
    const std::int32_t column = solid.column(std::clamp(point.x, solid.left, solid.right() - 1));
    const Extent base = solid.shape->slices[column];
    const Extent cut = solid.shape->sliceAt(point.y - solid.bottom)[column];
    const std::int32_t z = point.z - solid.nearZ;
    if (cut.empty()) {
        return base.empty() || z < base.farZ;
    }
    return 2 * z <= cut.nearZ + cut.farZ;
}

/// Returns whether a shadow that lies around `point` is in front of a solid.
inline bool isShadowInFront(Vec3 point, const Solid& solid, NodeKind kind) {
    const bool standsThere = solid.bottom >= point.y && (solid.top > point.y || isCharacter(kind));
    return !standsThere && (solid.top <= point.y || isPointInFront(point, solid, kind));
}

} // namespace sortcore::detail
