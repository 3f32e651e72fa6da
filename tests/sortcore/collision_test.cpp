#include "support/c_world.hpp"
#include "support/heap.hpp"
#include "support/random.hpp"
#include "support/solids.hpp"

#include <sortcore/collision/carrying.hpp>
#include <sortcore/collision/ground.hpp>
#include <sortcore/collision/motion.hpp>

#include <algorithm>
#include <array>
#include <string>
#include <vector>

namespace sortcore {
namespace {

/// The character is 4 wide, 20 high and 2 deep. It steps up 5 and jumps 20.
class Collision : public testing::Test {
protected:
    static constexpr Vec3 right{1, 0, 0};
    static constexpr Vec3 left{-1, 0, 0};
    static constexpr Vec3 away{0, 0, 1};
    static constexpr Rect field{-500, -500, 500, 500};

    Collision() { terrain.reset(body, 0, field); }

    static Body blockBody(int width, int height, int depth) {
        return Body(Look(support::block(width, height, depth), {}));
    }

    /// Adds a box that covers the ground from z = -50 to 50.
    void addSlab(int fromX, int toX, int bottom, int top) {
        terrain.addScenery(Shape::box({fromX, bottom, -50}, {toX - fromX, top - bottom, 100}), {});
    }

    Motion startAt(Vec3 position) {
        Motion motion(defaultWalkLimits(body), position);
        motion.settle(terrain);
        return motion;
    }

    /// Steps until the way is blocked, at most `pixels` times, and returns the position.
    Vec3 walk(Motion& motion, Vec3 direction, int pixels) {
        while (pixels > 0 && motion.step(direction, terrain)) {
            --pixels;
        }
        return motion.position();
    }

    std::vector<FreeSpan> freeSpansAt(int x, int z) {
        const auto spans = terrain.freeSpansAt(x, z);
        return {spans.begin(), spans.end()};
    }

    const Body body = blockBody(4, 20, 2);
    Terrain terrain;
};

TEST_F(Collision, ABodyHasBothFacingsAndNoFollowingParts) {
    const Part trunk{Shape::box({0, -3, 0}, {6, 13, 2}), {}};
    const Part hand{Shape::box({0, 0, 0}, {30, 30, 2}), {}, {}, 0};
    const Body lopsided(Look({trunk, hand}));
    EXPECT_EQ(lopsided.bounds(), (Box{{-6, -3, 0}, {6, 10, 2}}));
    EXPECT_EQ(lopsided.height(), 10);
    terrain.reset(lopsided, 0, field);
    addSlab(-10, 0, 0, 8);
    EXPECT_EQ(freeSpansAt(5, 0).front().floor, 8);
    EXPECT_EQ(freeSpansAt(6, 0).front().floor, 0);
}

TEST_F(Collision, CarriedObjectsAndFlatSceneryOfOtherLayersBlockNobody) {
    const Part crate{support::block(8, 8, 8), {}};
    const Part card{support::block(8, 8, 0), {}};
    const Part rug{support::block(8, 0, 8), {}};
    EXPECT_TRUE(isObstacle(card, {}));
    EXPECT_TRUE(isObstacle(crate, {.sortsWithCharacter = false}));
    EXPECT_FALSE(isObstacle(card, {.sortsWithCharacter = false}));
    EXPECT_FALSE(isObstacle(rug, {.sortsWithCharacter = false}));
    EXPECT_FALSE(isObstacle(crate, {.carried = true}));
    EXPECT_FALSE(isObstacle({crate.shape, {}, {}, 0}, {}));
}

TEST_F(Collision, FreeSpansLieBetweenObstaclesAndInsideTheArea) {
    addSlab(0, 10, 0, 4);
    addSlab(0, 10, 30, 35);
    addSlab(0, 10, 54, 60);
    EXPECT_THAT(freeSpansAt(5, 0), testing::ElementsAre(FreeSpan{4, 10}, FreeSpan{60, openSky}));
    EXPECT_THAT(freeSpansAt(499, 0), testing::ElementsAre(FreeSpan{0, openSky}));
    EXPECT_THAT(freeSpansAt(500, 0), testing::IsEmpty());
}

TEST_F(Collision, ASolidClimbsOutOfAStackOrFallsOntoIt) {
    std::array<BlockedSpan, 3> stack{{{40, 60}, {5, 26}, {-10, 10}}};
    EXPECT_EQ(liftToRest(stack, 100), 26);
    std::array<BlockedSpan, 1> below{{{-30, -12}}};
    EXPECT_EQ(liftToRest(below, 100), -12);
    EXPECT_EQ(liftToRest(below, 7), -7);
}

TEST_F(Collision, ABodyStepsUpLowLedgesAndFallsOffHighOnes) {
    addSlab(10, 40, 0, 5);
    addSlab(20, 40, 0, 11);
    Motion motion = startAt({});
    EXPECT_EQ(walk(motion, right, 50), (Vec3{18, 5, 0}));
    EXPECT_EQ(walk(motion, left, 18), (Vec3{0, 0, 0}));
    EXPECT_FALSE(motion.airborne());

    motion = startAt({30, 11, 0});
    EXPECT_EQ(walk(motion, left, 12), (Vec3{18, 11, 0}));
    ASSERT_TRUE(motion.airborne());
    motion.flyTo(-100, true);
    EXPECT_EQ(motion.position().y, 5);
    EXPECT_FALSE(motion.airborne());
}

TEST_F(Collision, ABodyNeedsHeadRoomToStepUpAndToJump) {
    addSlab(-20, 8, 23, 30);
    addSlab(11, 40, 0, 4);
    Motion motion = startAt({});
    EXPECT_EQ(walk(motion, right, 20), (Vec3{9, 0, 0}));
    motion.takeOff();
    EXPECT_FALSE(motion.flyTo(3, false));
    EXPECT_TRUE(motion.flyTo(4, false));
    EXPECT_EQ(motion.position().y, 3);
}

TEST_F(Collision, AJumpStaysInsideItsEnvelope) {
    addSlab(-10, 0, 0, 30);
    Motion motion = startAt({1, 30, 0});
    motion.takeOff();
    motion.flyTo(1'000, false);
    EXPECT_EQ(walk(motion, right, 100), (Vec3{21, 50, 0}));
    motion.flyTo(40, true);
    EXPECT_EQ(walk(motion, right, 100), (Vec3{26, 40, 0}));
    motion.flyTo(0, false);
    EXPECT_EQ(walk(motion, right, 100).x, 1 + motion.limits().jumpDistance(30));
}

TEST_F(Collision, ABodySlidesPastACornerButNotAlongAStraightWall) {
    terrain.addScenery(Shape::box({-30, 0, 1}, {30, 40, 10}), {});
    Motion motion = startAt({-15, 0, 0});
    EXPECT_FALSE(motion.step(away, terrain));
    EXPECT_FALSE(motion.slide(away, terrain));
    motion = startAt({});
    EXPECT_FALSE(motion.step(away, terrain));
    EXPECT_TRUE(motion.slide(away, terrain));
    EXPECT_EQ(motion.position(), (Vec3{2, 0, 1}));
}

TEST_F(Collision, ABodyLeavesTheSceneryAndTheCharactersThatItIsInside) {
    addSlab(-10, 10, 0, 30);
    EXPECT_EQ(terrain.freeSpanAt({0, 2, 0}, 5), std::nullopt);
    terrain.allowEscapeFrom({0, 2, 0}, 5);
    EXPECT_EQ(terrain.freeSpanAt({0, 2, 0}, 5), (FreeSpan{2, openSky}));

    terrain.reset(body, 0, field);
    const Shape trunk = Shape::box({0, 0, -1}, {4, 20, 2});
    terrain.addCharacter(trunk, {}, 1);
    terrain.addCharacter(trunk, {10, 0, 0}, 1);
    terrain.addCharacter(trunk, {30, 0, 0}, 2);
    terrain.allowEscapeFrom({}, 5);
    Motion motion = startAt({});
    EXPECT_EQ(walk(motion, right, 50), (Vec3{24, 0, 0})) << "the other one blocks in both facings";
}

TEST_F(Collision, ALoadIsLiftedOverheadAndPutDownWhereItFits) {
    EXPECT_TRUE(canLift(body, blockBody(30, 4, 4)));
    EXPECT_FALSE(canLift(body, blockBody(4, 31, 4)));
    const Body load = blockBody(6, 6, 6);
    EXPECT_EQ(overheadOffset(body, load), (Vec3{0, 20, 0}));

    const auto candidates = dropCandidates(body, {{}, true}, load, 12);
    EXPECT_THAT(candidates, testing::ElementsAre(Vec3{-6, 12, 0}, Vec3{0, 12, -5}, Vec3{0, 12, 5},
                                                 Vec3{6, 12, 0}));
    terrain.reset(load, 0, field);
    addSlab(-20, -4, 0, 16);
    addSlab(4, 20, 0, 15);
    EXPECT_EQ(dropPosition(body, {}, candidates[0], terrain), std::nullopt);
    EXPECT_EQ(dropPosition(body, {}, candidates[1], terrain), candidates[1]);
    EXPECT_EQ(dropPosition(body, {}, candidates[3], terrain), (Vec3{6, 15, 0}));
}

TEST_F(Collision, AStepAllocatesNothingOnceTheTerrainHasGrown) {
    const Shape ramp = support::ramp(40, 20, 40);
    const Shape other = support::block(4, 20, 2);
    const auto run = [&] {
        Motion motion(defaultWalkLimits(body), {-30, 0, 0});
        for (int frame = 0; frame < 45; ++frame) {
            terrain.reset(body, 0, field);
            terrain.addScenery(ramp, {});
            terrain.addCharacter(other, {-30, 0, 0}, 1);
            terrain.allowEscapeFrom(motion.position(), motion.limits().step);
            motion.settle(terrain);
            if (!motion.step(right, terrain)) {
                motion.slide(right, terrain);
            }
        }
        return motion.position();
    };
    EXPECT_GT(run().y, 10);
    const std::size_t before = support::heapUse().allocations;
    run();
    EXPECT_EQ(support::heapUse().allocations, before);
}

// A game asks for the ground under each pixel of a character's feet, at the height of its head.
TEST_F(Collision, GetGroundAgreesWithTheBlockedSpansOfABody) {
    support::Random random(12);
    const support::CWorld world;
    int layer = -1;
    EXPECT_OK(sortcore_add_layer(world, SORTCORE_SORT_GRAPH, &layer));
    std::vector<std::pair<Shape, Placement>> solids;
    for (int index = 0; index < 30; ++index) {
        std::array<std::uint16_t, 48> heights{};
        std::ranges::generate(heights, [&] {
            return static_cast<std::uint16_t>(random.chance(30) ? 0 : random.between(1, 25));
        });
        const sortcore_part part{{{-2, 0, -3}, {8, 0, 6}}, heights.data(), {-2, -30, 8, 33}};
        const std::string prop = std::to_string(index);
        EXPECT_OK(sortcore_define(world, prop.c_str(), "", &part, 1, nullptr, 0));
        const Vec3 at{random.between(-25, 25), random.between(0, 40), random.between(-15, 15)};
        const bool flipX = random.chance(50);
        sortcore_object object = 0;
        EXPECT_OK(sortcore_add(world, prop.c_str(), layer, at.x, at.y, at.z, &object));
        EXPECT_OK(sortcore_flip(world, object, flipX));
        solids.emplace_back(Shape::heightmap(heights, 8, {2, 3}), Placement{at, flipX});
    }
    int aboveBareGround = 0;
    for (int trial = 0; trial < 500; ++trial) {
        const Vec3 at{random.between(-30, 30), random.between(0, 30), random.between(-20, 20)};
        std::vector<BlockedSpan> blocked;
        for (const auto& [shape, placement] : solids) {
            body.findBlockedSpans(at.x, at.z, shape, placement, blocked);
        }
        int expected = 0;
        for (const BlockedSpan span : blocked) {
            expected = span.low < at.y ? std::max(expected, span.high) : expected;
        }
        const Box box = body.boundsAt(at);
        int highest = 0;
        for (int z = box.min.z; z < box.max.z; ++z) {
            for (int x = box.min.x; x < box.max.x; ++x) {
                sortcore_ground ground;
                EXPECT_OK(sortcore_get_ground(world, x, box.max.y - 1, z, 0, &ground));
                highest = std::max(highest, ground.height);
            }
        }
        ASSERT_EQ(highest, expected) << "in trial " << trial;
        aboveBareGround += highest > 0 ? 1 : 0;
    }
    EXPECT_GT(aboveBareGround, 100);
}

} // namespace
} // namespace sortcore
