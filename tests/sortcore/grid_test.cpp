#include "spatial_grid.hpp"
#include "support/random.hpp"

#include <gmock/gmock.h>

#include <limits>

namespace sortcore::detail {
namespace {

Rect randomRect(support::Random& random) {
    const int reach = random.chance(90) ? 400 : 90'000'000;
    const int size = random.chance(85) ? 120 : random.chance(70) ? 2'000 : 60'000;
    const Vec2 corner{random.between(-reach, reach), random.between(-reach, reach)};
    return Rect{0, 0, random.between(0, size), random.between(0, size)}.placed(corner, false);
}

class GridTest : public testing::TestWithParam<bool> {};

TEST_P(GridTest, FindsEachOverlapOnceWhateverTheHistory) {
    support::Random random(3);
    SpatialGrid grid(Kernels::choose(GetParam()));
    std::vector<Rect> rects(700);
    std::size_t overlaps = 0;
    for (int round = 0; round < 8000; ++round) {
        const std::uint32_t id = random.below(rects.size());
        const Rect to = random.chance(50) ? randomRect(random) : rects[id].placed({2, -1}, false);
        grid.move(id, rects[id], to);
        rects[id] = to;

        const Rect area = randomRect(random);
        IdList found;
        grid.collect(area, found);
        for (std::uint32_t other = 0; other < rects.size(); ++other) {
            const bool overlapping = rects[other].overlaps(area);
            const bool mayRound = std::max(rects[other].width(), rects[other].height()) > 256;
            const auto times = std::ranges::count(found, other);
            ASSERT_TRUE(times == overlapping || (times == 1 && mayRound)) << round;
            overlaps += overlapping;
        }
    }
    EXPECT_GT(overlaps, 100'000U);
}

TEST_P(GridTest, AnswersForTheWholePlane) {
    SpatialGrid grid(Kernels::choose(GetParam()));
    grid.insert(4, {-maxCoordinate, 0, 10 - maxCoordinate, 300});
    grid.insert(9, {maxCoordinate, -50, maxCoordinate + 200, 50});
    using Limits = std::numeric_limits<std::int32_t>;
    IdList found;
    grid.collect({Limits::min(), Limits::min(), Limits::max(), Limits::max()}, found);
    EXPECT_THAT(std::vector(found.begin(), found.end()), testing::UnorderedElementsAre(4, 9));
}

INSTANTIATE_TEST_SUITE_P(WithAndWithoutVectorInstructions, GridTest, testing::Bool());

} // namespace
} // namespace sortcore::detail
