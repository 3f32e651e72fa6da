#include "pair_rule.hpp"
#include "stage.hpp"
#include "support/random.hpp"

#include <sortcore/depth_buffer.hpp>

#include <gmock/gmock.h>

#include <set>

namespace sortcore {
namespace {

using namespace support;

struct PlacedShape {
    Shape shape;
    Placement at;
};

std::optional<Verdict> compare(const PlacedShape& a, const PlacedShape& b, bool vector = true) {
    return detail::compareSolids(detail::Solid::place(a.shape.data(), a.at),
                                 detail::Solid::place(b.shape.data(), b.at),
                                 detail::Kernels::choose(vector));
}

MATCHER_P(InFrontBy, reason, "") {
    return arg && arg->firstInFront && arg->reason == reason;
}

MATCHER_P(BehindBy, reason, "") {
    return arg && !arg->firstInFront && arg->reason == reason;
}

PlacedShape fighterAt(Vec3 position) {
    return {block(10, 30, 0), {position}};
}

TEST(PairRule, BoxesDecideByDepthThenByHeight) {
    const PlacedShape crate{block(20, 20, 10), {}};
    EXPECT_THAT(compare(fighterAt({0, 0, -5}), crate), InFrontBy(Reason::Nearer));
    EXPECT_THAT(compare(fighterAt({0, 40, 5}), crate), BehindBy(Reason::Nearer));
    EXPECT_THAT(compare(fighterAt({0, 20, 4}), crate), InFrontBy(Reason::Above));
    EXPECT_THAT(compare(fighterAt({0, 0, 8}), {block(40, 0, 30), {}}), InFrontBy(Reason::Above));
}

TEST(PairRule, ATestThatHoldsBothWaysGivesNoAnswer) {
    EXPECT_EQ(compare(fighterAt({0, 0, 0}), fighterAt({3, 5, 0})), std::nullopt);
    EXPECT_EQ(compare({block(40, 0, 30), {}}, {block(40, 0, 30), {{5, 0, 5}}}), std::nullopt);
}

TEST(PairRule, SlicesFollowASlantedWall) {
    const PlacedShape wall{slantedWall(80, 40, 6), {}};
    EXPECT_THAT(compare(fighterAt({-34, 0, -20}), wall), BehindBy(Reason::Slices));
    EXPECT_THAT(compare(fighterAt({34, 0, 20}), wall), InFrontBy(Reason::Slices));
}

TEST(PairRule, SlicesAreCutAtTheUpperObjectsBase) {
    const auto verdict = compare(fighterAt({0, 12, -3}), {stairs(40, 4, 6, 8), {}});
    EXPECT_THAT(verdict, InFrontBy(Reason::Slices));
    EXPECT_EQ(verdict->sliceY, 12);
}

PlacedShape roofWithParapet() {
    return {heightmap(60, 40,
                      [](int x, int z) { return x < 2 || x > 57 || z < 2 || z > 37 ? 44 : 40; }),
            {}};
}

TEST(PairRule, TheVoteKeepsAPersonOnARoofInFrontOfItsParapet) {
    const auto verdict = compare(fighterAt({0, 40, -17}), roofWithParapet());
    EXPECT_THAT(verdict, InFrontBy(Reason::Vote));
    EXPECT_EQ(verdict->votesAgainst, 30);
    EXPECT_EQ(verdict->votesFor, 270);
}

TEST(PairRule, ARugWinsOverTheRoofThatItLiesOn) {
    EXPECT_THAT(compare({block(20, 0, 30), {{0, 40, -2}}}, roofWithParapet()),
                InFrontBy(Reason::Vote));
}

TEST(PairRule, AFighterBesideACarIsInFrontUntilHeIsPastIt) {
    const PlacedShape car{cylinder(60, 20, 30), {}};
    EXPECT_THAT(compare(fighterAt({36, 0, 2}), car), InFrontBy(Reason::NearestColumns));
    EXPECT_THAT(compare(fighterAt({36, 0, 9}), car), BehindBy(Reason::NearestColumns));
}

TEST(PairRule, AJumpBesideOrBehindNeverSwapsBackAndForth) {
    int jumps = 0;
    for (const Shape& shape : {block(30, 24, 20), slantedWall(30, 30, 5), stairs(30, 4, 7, 6),
                               ramp(30, 28, 20), cylinder(30, 26, 20), roofWithParapet().shape}) {
        for (int x = -44; x <= 44; x += 2) {
            for (int z = -24; z <= 30; ++z) {
                const PlacedShape onGround{block(10, 30, 2), {{x, 0, z}}};
                if (sharedGround(onGround.shape, onGround.at, shape, {})) {
                    continue;
                }
                ++jumps;
                bool wasInFront = false;
                for (PlacedShape jumper = onGround; jumper.at.position.y < 70;
                     ++jumper.at.position.y) {
                    const auto verdict = compare(jumper, {shape, {}});
                    const bool inFront = verdict && verdict->firstInFront;
                    ASSERT_GE(inFront, wasInFront) << x << ' ' << jumper.at.position.y << ' ' << z;
                    // The one swap that there may be comes when the solids no longer share a pixel.
                    ASSERT_TRUE(inFront == wasInFront || jumper.at.position.y == 0 ||
                                verdict->reason == Reason::Above);
                    wasInFront = inFront;
                }
            }
        }
    }
    EXPECT_GT(jumps, 10'000);
}

PlacedShape randomSolid(Random& random) {
    const Vec3 size{random.between(2, 24), random.between(1, 30), random.between(2, 20)};
    const auto rough = [&](int x, int z) {
        return x + z > 0 && random.chance(35) ? 0 : random.between(1, size.y);
    };
    const std::vector<std::function<Shape()>> makers{
        [&] { return block(size.x, size.y, size.z); },
        [&] { return block(size.x, size.y, 0); },
        [&] { return block(size.x, 0, size.z); },
        [&] { return cylinder(size.x, size.y, size.z); },
        [&] { return slantedWall(size.z, size.y, 3); },
        [&] { return ramp(size.x, size.y, size.z); },
        [&] { return heightmap(size.x, size.z, rough); },
        [&] { return heightmap(30, size.z, [&](int x, int) { return x % 27 < 3 ? size.y : 0; }); }};
    const Vec3 position{random.between(-12, 12), random.chance(50) ? 0 : random.between(0, 20),
                        random.between(-6, 6)};
    return {random.pick(makers)(), {position, random.chance(50)}};
}

template <typename Check>
void forRandomPairs(Check check) {
    Random random(7);
    for (int round = 0; round < 6000 && !testing::Test::HasFailure(); ++round) {
        const PlacedShape a = randomSolid(random);
        const PlacedShape b = randomSolid(random);
        SCOPED_TRACE(round);
        check(a, b, compare(a, b));
    }
}

TEST(PairRule, IsAntisymmetric) {
    forRandomPairs([](const PlacedShape& a, const PlacedShape& b, std::optional<Verdict> verdict) {
        if (verdict) {
            verdict->firstInFront = !verdict->firstInFront;
        }
        EXPECT_EQ(compare(b, a), verdict);
    });
}

TEST(PairRule, IsTheSameInAMirror) {
    forRandomPairs([](const PlacedShape& a, const PlacedShape& b, std::optional<Verdict> verdict) {
        const auto mirror = [](const PlacedShape& solid) {
            return PlacedShape{solid.shape, {mirrored(solid.at.position, true), !solid.at.flipX}};
        };
        EXPECT_EQ(compare(mirror(a), mirror(b)), verdict);
    });
}

TEST(PairRule, IsTheSameAnywhere) {
    forRandomPairs([](const PlacedShape& a, const PlacedShape& b, std::optional<Verdict> verdict) {
        const Vec3 offset{-99'999'000, 99'999'000, 99'999'000};
        const auto moved = [&](const PlacedShape& solid) {
            return PlacedShape{solid.shape, {solid.at.position + offset, solid.at.flipX}};
        };
        if (verdict && verdict->reason == Reason::Slices) {
            verdict->sliceY += offset.y;
        }
        EXPECT_EQ(compare(moved(a), moved(b)), verdict);
    });
}

TEST(PairRule, IsTheSameWithoutVectorInstructions) {
    forRandomPairs([](const PlacedShape& a, const PlacedShape& b, std::optional<Verdict> verdict) {
        EXPECT_EQ(compare(a, b, false), verdict);
    });
}

TEST(PairRule, AgreesWithThePerPixelTruth) {
    std::set<Reason> seen;
    forRandomPairs([&](const PlacedShape& a, const PlacedShape& b, std::optional<Verdict> verdict) {
        std::int64_t forFirst = 0;
        std::int64_t forSecond = 0;
        for (int x = -30; x < 30; ++x) {
            for (int y = -70; y < 20; ++y) {
                const auto own = surfaceDepth(a.shape, a.at, {x, y});
                const auto other = surfaceDepth(b.shape, b.at, {x, y});
                forFirst += own && other && *own < *other;
                forSecond += own && other && *other < *own;
            }
        }
        if (!verdict) {
            EXPECT_EQ(forFirst, forSecond);
            return;
        }
        seen.insert(verdict->reason);
        if (!verdict->firstInFront) {
            std::swap(forFirst, forSecond);
        }
        // Every step but the vote is right about every pixel.
        EXPECT_EQ(forSecond, verdict->votesAgainst);
        EXPECT_TRUE(verdict->reason != Reason::Vote || forFirst == verdict->votesFor);
        EXPECT_GE(forFirst, forSecond);
    });
    EXPECT_EQ(seen.size(), 5U);
}

} // namespace
} // namespace sortcore
