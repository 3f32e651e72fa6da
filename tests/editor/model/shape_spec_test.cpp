#include "editor/support/yard.hpp"

namespace upstage {
namespace {

using ShapeKind = ShapeSpec::Kind;

/// Returns the heights over the shape's bounds, the farthest row first, with "." where there is
/// none.
std::string planOf(const ShapeSpec& spec) {
    const sortcore::Shape shape = buildShape(spec);
    const auto [min, max] = shape.bounds();
    std::string plan;
    for (int z = max.z - 1; z >= min.z; --z) {
        for (int x = min.x; x < max.x; ++x) {
            plan += shape.topAt(x, z) ? std::to_string(*shape.topAt(x, z)) : ".";
        }
        plan += z > min.z ? " " : "";
    }
    return plan;
}

TEST(Shapes, HaveTheFootprintOfTheirKind) {
    EXPECT_EQ(planOf({ShapeKind::Box, {-1, 1, -1}, {3, 2, 2}}), "333 333");
    EXPECT_EQ(planOf({ShapeKind::Cylinder, {}, {4, 5, 4}}), ".55. 5555 5555 .55.");
    EXPECT_EQ(planOf({ShapeKind::IsometricBox, {}, {8, 1, 4}, 4}), "..11.. 111111 111111 ..11..");
    EXPECT_EQ(planOf({ShapeKind::ObliqueBox, {}, {7, 1, 2}, 4}), "..111 111..");
    EXPECT_EQ(planOf({ShapeKind::ObliqueBox, {}, {7, 1, 2}, -4}), "111.. ..111");
    EXPECT_EQ(planOf({.kind = ShapeKind::Polygon,
                      .size = {0, 2, 0},
                      .points = QList<QPoint>{{5, 5}, {7, 5}, {7, 6}, {6, 6}, {6, 7}, {5, 7}}}),
              "2. 22");
}

TEST(Shapes, RiseTheWayThatTheyAreTold) {
    using Way = ShapeSpec::Direction;
    EXPECT_EQ(planOf({ShapeKind::Ramp, {}, {4, 8, 1}, 0, Way::Right}), "2468");
    EXPECT_EQ(planOf({ShapeKind::Ramp, {}, {1, 2, 2}, 0, Way::Away}), "2 1");
    EXPECT_EQ(planOf({ShapeKind::Stairs, {}, {4, 8, 1}, 0, Way::Left, 2}), "8844");
    EXPECT_EQ(planOf({ShapeKind::Stairs, {}, {1, 8, 2}, 0, Way::Toward, 99}), "4 8");
}

TEST(Shapes, StandWhereTheyAreStatedAlsoAsHeightmaps) {
    const sortcore::Shape shape = buildShape({ShapeKind::Cylinder, {-7, 3, -2}, {10, 20, 6}});
    EXPECT_EQ(shape.bounds(), (sortcore::Box{{-7, 3, -2}, {3, 23, 4}}));
    EXPECT_EQ(buildShape(asHeightmap(shape)).bounds(), shape.bounds());
    EXPECT_EQ(planOf(asHeightmap(sortcore::Shape::box({}, {2, 7, 0}))), "77");
    EXPECT_EQ(planOf(asHeightmap(sortcore::Shape::box({}, {2, 0, 1}))), "00");
}

TEST(Shapes, ThatAreEmptyOrHugeAreRefused) {
    EXPECT_THROW(buildShape({ShapeKind::Cylinder, {}, {0, 5, 4}}), std::invalid_argument);
    EXPECT_THROW(buildShape({ShapeKind::Ramp, {}, {9000, 5, 9000}}), std::invalid_argument);
    EXPECT_THROW(buildShape({ShapeKind::Heightmap}), std::invalid_argument);
    EXPECT_THROW(buildShape({ShapeKind::Polygon}), std::invalid_argument);
}

} // namespace
} // namespace upstage
