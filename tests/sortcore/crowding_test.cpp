#include "support/random.hpp"

#include <sortcore/crowding.hpp>

#include <gmock/gmock.h>

namespace sortcore {
namespace {

TEST(Crowding, AgreesWithCountingEveryPairAndPixel) {
    support::Random random(8);
    for (int round = 0; round < 200; ++round) {
        std::vector<Rect> rects(random.below(40));
        for (Rect& rect : rects) {
            const Vec2 corner{random.between(-8, 8), random.between(-8, 8)};
            rect = Rect{0, 0, random.between(0, 8), random.between(0, 8)}.placed(corner, false);
        }
        const auto over = [&](Vec2 pixel) {
            return std::ranges::count_if(rects, [&](const Rect& r) { return r.contains(pixel); });
        };
        std::int64_t pairs = 0;
        std::int64_t most = 0;
        for (const Rect& a : rects) {
            for (const Rect& b : rects) {
                pairs += &a < &b && a.overlaps(b) ? 1 : 0;
                most = std::max<std::int64_t>(most, over({a.left, b.top}));
            }
        }
        const Crowding found = crowdingOf(rects);
        ASSERT_EQ(found.overlaps, pairs) << round;
        ASSERT_EQ(found.onOneSpot, most) << round;
        ASSERT_EQ(over(found.spot), most) << round;
    }
}

TEST(Crowding, ALatticeHasTooManyPairsThoughNoSpotIsCrowded) {
    std::vector<Rect> bars;
    for (int i = 0; i < 10'000; ++i) {
        bars.insert(bars.end(), {{i, 0, i + 1, 10'000}, {0, i, 10'001, i + 1}});
    }
    EXPECT_EQ(crowdingOf(bars).excess(), "");
    bars.push_back({10'000, 0, 10'001, 1});
    EXPECT_EQ(crowdingOf(bars).onOneSpot, 2);
    EXPECT_EQ(crowdingOf(bars).excess(),
              "100000001 pairs of sprites overlap; the limit is 100000000");
}

} // namespace
} // namespace sortcore
