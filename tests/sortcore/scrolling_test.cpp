#include "support/random.hpp"

#include <sortcore/scrolling.hpp>

#include <gtest/gtest.h>

namespace sortcore {
namespace {

TEST(Scrolling, ALayerMovesAsInTiled) {
    const Scrolling far{parallaxOf(0.25, 0), {100, 50}};
    EXPECT_EQ(far.shiftAt({100, 50}), Vec2());
    EXPECT_EQ(far.shiftAt({200, -50}), (Vec2{75, -100}));
    EXPECT_EQ(Scrolling().shiftAt({12'345, -678}), Vec2());
    EXPECT_EQ(Scrolling{parallaxOf(-100, 100)}.shiftAt({INT32_MAX, INT32_MAX}),
              (Vec2{2 * maxCoordinate, -2 * maxCoordinate}));
}

TEST(Scrolling, ExactlyTheCopiesInViewAreDrawn) {
    support::Random random(1);
    for (int round = 0; round < 500; ++round) {
        const int left = random.between(-99, 99);
        const int start = random.between(-300, 300);
        const Scrolling layer{parallaxOf(random.between(-20, 20) / 10.0, 1),
                              {},
                              {random.between(5, 60), 0},
                              {left, 0, left + random.between(1, 90), 9}};
        const Rect view{start, 0, start + random.between(1, 200), 9};
        const Vec2 camera{start, 0};
        std::vector<int> drawn;
        forEachPass(
            0, 1, camera, view, [&](int) { return layer; },
            [&](const ScrollPass& pass) { drawn.push_back(pass.shift.x); });
        std::vector<int> expected;
        for (int copy = -400; copy <= 400; ++copy) {
            if (const int shift = layer.shiftAt(camera).x + copy * layer.repeat.x;
                layer.art.placed({shift, 0}, false).overlaps(view)) {
                expected.push_back(shift);
            }
        }
        ASSERT_EQ(drawn, expected) << round;
    }
}

TEST(Scrolling, OnlyNeighboursThatMoveAlikeShareAPass) {
    const std::vector<Scrolling> layers{{}, {}, {parallaxOf(2, 1)}, {}};
    const auto startsWith = [&](std::optional<Vec2> camera) {
        std::vector<int> starts;
        forEachPass(
            0, 4, camera, everywhere, [&](int layer) { return layers[layer]; },
            [&](const ScrollPass& pass) { starts.push_back(pass.firstLayer); });
        return starts;
    };
    EXPECT_EQ(startsWith(Vec2()), (std::vector{0, 2, 3}));
    EXPECT_EQ(startsWith(std::nullopt), std::vector{0});
}

} // namespace
} // namespace sortcore
