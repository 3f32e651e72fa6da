#include "support/random.hpp"
#include "support/solids.hpp"

#include <sortcore/depth_buffer.hpp>

#include <gmock/gmock.h>

namespace sortcore {
namespace {

using testing::ElementsAre;
using testing::Optional;

// The heights are seen from above, with the farthest row first.
Shape terrace() {
    const std::vector<std::uint16_t> heights{0, 0, 0, 0, //
                                             5, 0, 2, 0, //
                                             2, 0, 0, 0, //
                                             2, 0, 5, 0};
    return Shape::heightmap(heights, 4, {1, 3}, 10);
}

TEST(Shape, HeightmapIsPlacedByItsOriginAndTrimmed) {
    const Shape shape = terrace();
    EXPECT_EQ(shape.bounds(), (Box{{-1, 10, -1}, {2, 15, 2}}));
    EXPECT_THAT(shape.topAt(-1, 1), Optional(15));
    EXPECT_THAT(shape.topAt(-1, -1), Optional(12));
    EXPECT_EQ(shape.topAt(0, 0), std::nullopt);
    EXPECT_EQ(shape.topAt(9, 0), std::nullopt);
}

TEST(Shape, MirrorsAboutTheObjectsX) {
    EXPECT_EQ(Shape::box({0, 0, 0}, {1, 2, 3}).bounds({{10, 0, 0}, true}),
              (Box{{9, 0, 0}, {10, 2, 3}}));
}

TEST(Shape, HasASliceForEachDistinctHeight) {
    const Shape shape = terrace();
    ASSERT_EQ(shape.sliceCount(), 2U);
    EXPECT_EQ(shape.slice(0).top, 12);
    EXPECT_THAT(shape.slice(0).columns,
                ElementsAre(DepthRange{-1, 2}, std::nullopt, DepthRange{-1, 2}));
    EXPECT_EQ(shape.slice(1).top, 15);
    EXPECT_THAT(shape.slice(1).columns,
                ElementsAre(DepthRange{1, 2}, std::nullopt, DepthRange{-1, 0}));
}

TEST(Shape, BoxCoversItsHeightPlusItsDepthOnScreen) {
    const auto covered = [](Vec3 size) {
        return support::outlineOf(Shape::box({}, size)).bounds();
    };
    EXPECT_EQ(covered({4, 5, 3}), (Rect{0, -8, 4, 0}));
    EXPECT_EQ(covered({4, 5, 0}), (Rect{0, -5, 4, 0}));
    EXPECT_EQ(covered({4, 0, 3}), (Rect{0, -3, 4, 0}));
}

TEST(Shape, RefusesInvalidSizes) {
    EXPECT_THROW(Shape::box({}, {-1, 1, 1}), std::invalid_argument);
    EXPECT_THROW(Shape::box({}, {maxArtSide + 1, 1, 1}), std::invalid_argument);
    EXPECT_THROW(Shape::heightmap(std::vector<std::uint16_t>(4), 2, {}), std::invalid_argument);
    EXPECT_THROW(Shape::heightmap(std::vector<std::uint16_t>(5, 1), 2, {}), std::invalid_argument);
}

/// Walks along the line of sight, voxel by voxel, without any precomputed depth image.
std::optional<int> castRay(const Shape& shape, int x, int row) {
    for (int z = shape.bounds().min.z; z < shape.bounds().max.z; ++z) {
        const int y = row - z;
        if (const auto top = shape.topAt(x, z); top && y >= 0 && y <= *top) {
            return 4 * z + (y == *top ? 3 : 1);
        }
    }
    return std::nullopt;
}

TEST(Shape, DepthImageMatchesRayCasting) {
    support::Random random(1);
    for (int round = 0; round < 40; ++round) {
        const Shape shape = support::heightmap(
            9, 12, [&](int, int) { return random.chance(60) ? 0 : random.between(1, 7); });
        for (int x = -6; x < 6; ++x) {
            for (int row = -10; row < 18; ++row) {
                ASSERT_EQ(surfaceDepth(shape, {}, {x, -row - 1}), castRay(shape, x, row));
                ASSERT_EQ(surfaceDepth(shape, {{}, true}, {-x - 1, -row - 1}),
                          castRay(shape, x, row));
            }
        }
    }
}

TEST(Shape, SharedGroundHasTheTopsOverCommonColumns) {
    const Shape steps = support::stairs(20, 3, 5, 4);
    const Shape card = support::block(6, 30, 0);
    EXPECT_THAT(sharedGround(card, {{0, 0, -6}}, steps, {}), Optional(SharedGround{30, 5}));
    EXPECT_THAT(sharedGround(card, {{0, 2, 3}}, steps, {}), Optional(SharedGround{32, 15}));
    EXPECT_EQ(sharedGround(card, {{0, 0, 6}}, steps, {}), std::nullopt);
    EXPECT_EQ(sharedGround(card, {{13, 0, 0}}, steps, {}), std::nullopt);
}

TEST(DepthBuffer, HidesWhatIsFartherAndShowsArtWithoutASurface) {
    const Shape crate = support::block(4, 4, 2);
    DepthBuffer buffer({-10, -20, 10, 10});
    buffer.cover(crate, {}, {0, -3});
    EXPECT_FALSE(buffer.shows(crate, {{0, 0, 2}}, {0, -3}));
    EXPECT_TRUE(buffer.shows(crate, {{0, 3, -2}}, {0, -3}));
    EXPECT_TRUE(buffer.shows(crate, {{8, 0, 2}}, {0, -3}));
    EXPECT_THROW(buffer.cover(crate, {}, {10, 0}), std::invalid_argument);
}

TEST(Mask, CoversThePixelsWithAnyAlphaAndIsTrimmed) {
    support::Random random(2);
    const Vec2 size{5, 150};
    std::vector<std::uint8_t> alpha(std::size_t{8} * size.y);
    for (int y = 3; y < 140; ++y) {
        alpha[y * 8 + random.between(1, 3)] = static_cast<std::uint8_t>(random.between(1, 255));
    }
    const Mask mask = Mask::fromAlpha(alpha, size, 8, {2, 100});
    EXPECT_EQ(mask.bounds(), (Rect{-1, -97, 2, 40}));
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            ASSERT_EQ(mask.covers({x - 2, y - 100}), alpha[y * 8 + x] != 0);
        }
    }
    EXPECT_THROW(Mask::fromAlpha(alpha, {5, 151}, 8, {}), std::invalid_argument);
}

TEST(Mask, UnitesFrames) {
    const Mask both =
        Mask::united(std::vector{Mask::filled({0, 0, 2, 2}), Mask(), Mask::filled({5, 1, 6, 90})});
    EXPECT_EQ(both.bounds(), (Rect{0, 0, 6, 90}));
    EXPECT_TRUE(both.covers({1, 1}));
    EXPECT_TRUE(both.covers({5, 89}));
    EXPECT_FALSE(both.covers({3, 1}));
}

} // namespace
} // namespace sortcore
