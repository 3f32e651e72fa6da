#include "editor/support/yard.hpp"

#include "scene/painting.hpp"
#include "walk/walk.hpp"

namespace upstage {
namespace {

/// Walks the example street as its hero.
class StreetFight : public Yard {
protected:
    /// Starts with the hero at a place, and lets `change` alter the level first.
    void begin(Vec3 hero, const std::function<void(Level&)>& change = {}) {
        Level level = LevelFiles().load(scratch.copyExample("street"));
        std::ranges::find(level.layers[1].objects, "hero", &Object::id)->at = hero;
        if (change) {
            change(level);
        }
        open(level);
        walk.emplace(document(), scene(), "hero");
    }

    void go(Intent intent, int ticks) {
        for (; ticks > 0; --ticks, intent.jump = false) {
            walk->tick(intent);
            scene().setTime(walk->milliseconds());
        }
        scene().validate();
    }

    bool isBehind(const QString& first, const QString& second) const {
        return order().indexOf(first) < order().indexOf(second);
    }
    static Prop& propOf(Level& level, const QString& name) {
        return level.propSets[0].props[indexByName(level.propSets[0].props, name).value()];
    }

    /// It is left of the first enemy, and within reach of him.
    static constexpr Vec3 besideEnemy{250, 0, 104};
    std::optional<Walk> walk;
};

TEST_F(StreetFight, TheHeroWalksThroughAnEnemyAndHisShadowStaysOnTheGround) {
    begin(besideEnemy);
    go({.x = 1, .jump = true}, 12);
    EXPECT_GT(object("hero").at.y, 10);
    EXPECT_EQ(scene().spritesOf("hero-shadow").front().placement.position.y, 0);
    go({.x = 1}, 40);
    EXPECT_GT(object("hero").at.x, object("enemy-1").at.x + 12);
    EXPECT_EQ(walk->carried(), "") << "a shadow is no load";
}

TEST_F(StreetFight, AHitKnocksDownWithSparksAndTheWalkLeavesNothingBehind) {
    begin(besideEnemy);
    const qsizetype count = document().objectCount();
    EXPECT_EQ(walk->hit(), "");
    go({}, 5);
    EXPECT_EQ(object("enemy-1").animation, "down");
    EXPECT_EQ(object("hero").animation, "hit");
    EXPECT_EQ(document().objectCount(), count + 8);
    go({.x = 1, .z = 1}, 4);
    go({.x = 1}, 30);
    EXPECT_EQ(document().objectCount(), count);
    EXPECT_EQ(scene().spritesOf("enemy-1").front().frame, 3U) << "he stays down";
    go({}, 2 * ticksPerSecond);
    EXPECT_EQ(object("enemy-1").animation, "");

    go({.x = -1}, 25);
    walk->hit();
    walk.reset();
    EXPECT_EQ(document().objectCount(), count);
    EXPECT_EQ(object("hero").at, besideEnemy);
}

TEST_F(StreetFight, AGrappleWeavesTheTwoWithoutAPinAndEndsInAThrow) {
    begin(besideEnemy);
    const QStringList pinsBefore = pins();
    EXPECT_EQ(walk->grappleOrRelease(), "");
    go({}, 2);
    EXPECT_EQ(pins(), pinsBefore);
    EXPECT_EQ(object("enemy-1").animation, "grappled");
    EXPECT_TRUE(isBehind("enemy-1#body", "hero#body") && isBehind("hero#body", "enemy-1#arm"));

    EXPECT_EQ(walk->hit(), "");
    go({}, 10);
    EXPECT_EQ(object("enemy-1").animation, "thrown");
    EXPECT_GT(object("enemy-1").at.y, 10);
    go({}, 60);
    EXPECT_EQ(object("enemy-1").animation, "down");
    EXPECT_GT(object("enemy-1").at.x, besideEnemy.x + 30);
}

TEST_F(StreetFight, TheGateBlocksUntilItIsOpened) {
    begin({280, 0, 150});
    go({.z = 1}, 30);
    EXPECT_LT(object("hero").at.z, 164);
    EXPECT_EQ(walk->hit(), "");
    go({.z = 1}, 30);
    EXPECT_GT(object("hero").at.z, 170);
}

TEST_F(StreetFight, TheHeroKeepsHisSideInsideSceneryThatIsNotSolid) {
    begin({358, 0, 76}, [](Level& level) { propOf(level, "coupe").solid = false; });
    while (object("hero").at.z < 100) {
        go({.z = 1}, 1);
        ASSERT_TRUE(isBehind("coupe", "hero#body")) << object("hero").at;
    }
    go({.z = 1}, 20);
    EXPECT_TRUE(isBehind("hero#body", "coupe"));
}

TEST_F(StreetFight, ACrowdBringsItsShadowsAndTakesThemAway) {
    begin({200, 0, 90});
    const qsizetype count = document().objectCount();
    EXPECT_EQ(walk->addWalkers(5), "");
    go({}, 30);
    EXPECT_EQ(document().objectCount(), count + 10);
    walk->addWalkers(-5);
    EXPECT_EQ(document().objectCount(), count);
}

TEST_F(StreetFight, AWalkerPlaysTheAnimationForItsDirection) {
    begin({200, 0, 90}, [](Level& level) {
        Prop& hero = propOf(level, "hero");
        for (const char* name : {"Walk_Up", "Walk_Left", "idle-up"}) {
            hero.animations.push_back({name, {{}}});
        }
    });
    go({.x = 1}, 2);
    EXPECT_EQ(object("hero").animation, "Walk_Left");
    EXPECT_TRUE(object("hero").flipX);
    go({.z = 1}, 2);
    EXPECT_EQ(object("hero").animation, "Walk_Up");
    go({}, 2);
    EXPECT_EQ(object("hero").animation, "idle-up");
}

} // namespace
} // namespace upstage
