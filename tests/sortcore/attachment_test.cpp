#include "fighter_look.hpp"
#include "stage.hpp"
#include "support/town.hpp"

#include <gmock/gmock.h>

namespace sortcore {
namespace {

using namespace support;
using testing::AnyOf;

class Holding : public testing::Test {
protected:
    Holding() { stage.attach(barrel, hero, 0); }

    Stage stage;
    Handle barrel = stage.put("barrel", cylinder(16, 20, 10), {900, 0, 900});
    Handle hero = stage.put("hero", fighterLook(), {});
};

TEST_F(Holding, TheObjectFollowsItsHolder) {
    stage.move(hero, {100, 5, 20});
    EXPECT_EQ(stage.placement(barrel), (Placement{{108, 17, 14}, false}));
    stage.flip(hero, true);
    stage.setFrame(hero, 1);
    EXPECT_EQ(stage.placement(barrel), (Placement{{78, 21, 26}, true}));
    stage.remove(hero);
    EXPECT_EQ(stage.placement(barrel), (Placement{{78, 21, 26}, true}));
    EXPECT_EQ(stage.text(), "barrel");
}

TEST_F(Holding, TheStatedOrderDiffersByFacingAndFrame) {
    EXPECT_EQ(stage.text(), "hero barrel hero1");
    stage.flip(hero, true);
    EXPECT_EQ(stage.text(), "hero barrel hero1");
    stage.setFrame(hero, 1);
    EXPECT_EQ(stage.text(), "hero1 barrel hero");
    EXPECT_EQ(stage.explain({hero}, {barrel}).verdict, (Verdict{true, Reason::Attachment}));
    stage.flip(hero, false);
    EXPECT_EQ(stage.text(), "hero barrel hero1");
}

TEST_F(Holding, APasserByIsNeverDrawnBetween) {
    const Handle passer = stage.put("passer", block(30, 40, 0), {});
    for (int z = -14; z <= 14; ++z) {
        stage.move(passer, {6, 0, z});
        EXPECT_EQ(stage.text(), z < 0 ? "hero barrel hero1 passer" : "passer hero barrel hero1");
    }
}

TEST_F(Holding, TheObjectTakesItsHoldersOrderWhereOnlyItOverlaps) {
    // By its own place the barrel would be in front of this post, but the hero is behind it.
    const Handle post = stage.put("post", block(2, 60, 0), {14, 0, -2});
    EXPECT_EQ(stage.text(), "hero barrel hero1 post");
    EXPECT_GT(stage.explain({barrel}, {post}).sharedPixels, 0);
    stage.detach(barrel);
    EXPECT_EQ(stage.text(), "hero hero1 post barrel");
}

TEST_F(Holding, TwoHoldersNeverInterleave) {
    const Handle rival = stage.put("rival", fighterLook(), {});
    stage.attach(stage.put("crate", block(16, 16, 16), {}), rival, 0);
    for (int x = -20; x <= 20; x += 4) {
        for (int z = -10; z <= 10; ++z) {
            stage.move(rival, {x, 0, z});
            EXPECT_THAT(stage.text(), AnyOf("hero barrel hero1 rival crate rival1",
                                            "rival crate rival1 hero barrel hero1"));
        }
    }
}

TEST_F(Holding, AHolderCanBeHeldButNotInACircle) {
    const Handle giant = stage.put("giant", fighterLook(), {0, 0, 50});
    stage.attach(hero, giant, 0);
    EXPECT_EQ(stage.text(), "giant hero barrel hero1 giant1");
    EXPECT_EQ(stage.placement(barrel).position, (Vec3{16, 24, 38}));
    EXPECT_THROW(stage.attach(giant, hero, 0), std::invalid_argument);
    EXPECT_THROW(stage.attach(giant, barrel, 0), std::invalid_argument);
}

TEST_F(Holding, AChainOfHoldersHasALimit) {
    Handle top = hero;
    for (std::size_t depth = 1; depth < maxHoldingDepth; ++depth) {
        const Handle next = stage.put("x", fighterLook(), {});
        stage.attach(top, next, 0);
        top = next;
    }
    EXPECT_THROW(stage.attach(top, stage.put("x", fighterLook(), {}), 0), std::invalid_argument);
}

TEST_F(Holding, APinOnTheObjectCountsForItsHolder) {
    const Handle post = stage.put("post", block(20, 60, 0), {6, 0, -20});
    stage.pin(post, barrel);
    EXPECT_EQ(stage.text(), "post hero barrel hero1");
    stage.detach(barrel);
    EXPECT_EQ(stage.text(), "hero hero1 post barrel");
}

TEST_F(Holding, AnAnimationWithoutTheSocketDetachesTheObject) {
    stage.setLook(hero, lookOf(block(14, 40, 2)));
    stage.move(hero, {300, 0, 0});
    EXPECT_EQ(stage.placement(barrel).position, (Vec3{8, 12, -6}));
}

TEST(Look, RefusesPiecesThatDoNotFit) {
    const Part part{block(4, 4, 4), Mask()};
    const Part follower{part.shape, part.mask, {}, 1};
    EXPECT_THROW(Look(std::vector<Part>{}), std::invalid_argument);
    EXPECT_THROW(Look({part, follower}), std::invalid_argument);
    EXPECT_THROW(Look({part}, {Socket{0}}), std::invalid_argument);
    EXPECT_THROW(Look({part, part}, {}, {Frame{{}, {StatedEntry{}, StatedEntry{}}}}),
                 std::invalid_argument);
}

TEST(Animation, NoPairSwapsWhileHoldersLoopInPlace) {
    Scene scene;
    const Town town = Town::scaffold(300, 3);
    town.addTo(scene);
    Random random(1);
    std::vector<Handle> fighters;
    for (int i = 0; i < 80; ++i) {
        const Vec3 position{random.between(0, town.side), 0, random.between(0, town.side)};
        fighters.push_back(scene.add(fighterLook(), {position}));
        scene.attach(scene.add(lookOf(block(30, 8, 8)), {}), fighters.back(), 0);
    }
    const std::vector<Edge> before = scene.edges(everywhere);
    ASSERT_THAT(before, testing::Contains(testing::Field(&Edge::dropped, true)));
    for (int turn = 0; turn < 10; ++turn) {
        for (const Handle fighter : fighters) {
            scene.setFrame(fighter, random.below(2));
            // A step aside and back makes the scene sort the fighter again.
            const Vec3 home = scene.placement(fighter).position;
            scene.move(fighter, home + Vec3{1, 0, 0});
            scene.move(fighter, home);
        }
        EXPECT_EQ(scene.edges(everywhere), before);
    }
}

} // namespace
} // namespace sortcore
