#include "editor/support/yard.hpp"

#include "walk/walk.hpp"

#include <QPainter>

namespace upstage {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

constexpr Intent goLeft{-1, 0};
constexpr Intent goRight{1, 0};
constexpr Intent goAway{0, 1};
constexpr Intent goNear{0, -1};
constexpr Intent standStill{};

/// The first object walks. A man is 30 high, so he steps up 7 and jumps 30, and walks a little more
/// than a pixel in a tick.
class WalkTest : public Yard {
protected:
    Level field(std::vector<Object> objects, std::vector<Pin> pins = {}) const {
        Level level = levelOf(std::move(objects), std::move(pins));
        level.settings.walk.area = QRect(-300, -300, 601, 601);
        return level;
    }

    void begin(Level level, const QString& player = {}) {
        walk.reset();
        const QString id = player.isEmpty() ? level.layers[0].objects[0].id : player;
        open(std::move(level));
        walk.emplace(document(), scene(), id);
    }
    void begin(std::vector<Object> objects, std::vector<Pin> pins = {}) {
        begin(field(std::move(objects), std::move(pins)));
    }

    /// Returns the player's position after each tick. A jump is asked for in the first tick only.
    std::vector<Vec3> go(Intent intent, int ticks) {
        std::vector<Vec3> path;
        for (; ticks > 0; --ticks, intent.jump = false) {
            walk->tick(intent);
            path.push_back(at());
        }
        return path;
    }

    static Intent jumping(Intent intent) { return {intent.x, intent.z, true}; }
    static int highest(const std::vector<Vec3>& path) {
        return std::ranges::max(path, {}, &Vec3::y).y;
    }
    Vec3 at() const { return object(walk->player().id).at; }

    /// Adds the prop "yard/ground", whose heights are given by x and z from 0 to 63.
    void addGround(Level& level, const std::function<int(int, int)>& height) const {
        QImage heights(64, 64, QImage::Format_Grayscale8);
        for (int pixel = 0; pixel < 64 * 64; ++pixel) {
            heights.scanLine(63 - pixel / 64)[pixel % 64] =
                static_cast<uchar>(height(pixel % 64, pixel / 64));
        }
        scratch.write("ground.height.png", heights);
        scratch.write("ground.png", support::plainImage({64, 128}, 0xFF80'8080));
        const QString path = scratch.write("ground.props.json", QByteArray(R"(
            {"format": "upstage-props", "version": 1, "props": {"ground": {
              "image": "ground.png", "origin": [0, 128],
              "shape": {"kind": "heightmap", "image": "ground.height.png", "origin": [0, 64]}}}})"));
        level.propSets[0].props.push_back(LevelFiles().loadSet(path).props[0]);
        level.layers[0].objects.push_back(makeObject("ground", "ground"));
    }

    static void addAnimations(Level& level, const QString& prop, const QStringList& names) {
        std::vector<Prop>& props = level.propSets[0].props;
        for (const QString& name : names) {
            props[*indexByName(props, prop)].animations.push_back({name, {{}, {}}});
        }
    }

    std::optional<Walk> walk;
};

TEST_F(WalkTest, FacingFollowsAndATapIsOnePixel) {
    begin({makeObject("p", "man")});
    go(goLeft, 60);
    EXPECT_EQ(at(), (Vec3{-64, 0, 0}));
    EXPECT_TRUE(object("p").flipX);
    go(goAway, 60);
    EXPECT_EQ(at(), (Vec3{-64, 0, 43}));
    EXPECT_TRUE(object("p").flipX);
    go({.x = 1, .creep = true}, 4);
    EXPECT_EQ(at().x, -63);
    EXPECT_FALSE(object("p").flipX);
    go(goNear, 600);
    EXPECT_EQ(at().z, -300) << "the edge of the area";
}

TEST_F(WalkTest, AWallStopsItAndADiagonalSlidesAlong) {
    begin({makeObject("p", "man", {0, 0, -20}), makeObject("c", "crate")});
    go(goAway, 60);
    EXPECT_EQ(at(), (Vec3{0, 0, -5}));
    for (const Vec3 step : go({1, 1}, 30)) {
        EXPECT_TRUE(step.z == -5 || step.x >= 13) << step;
    }
    EXPECT_GT(at().z, 0);
}

TEST_F(WalkTest, OneKeyFollowsASlantedWall) {
    Level level = field({makeObject("p", "man", {55, 0, 0})});
    addGround(level, [](int x, int z) { return z > 40 - x / 2 ? 60 : 0; });
    begin(level);
    go(goAway, 45);
    EXPECT_LT(at().x, 30);
    EXPECT_GT(at().z, 24);
    level.layers[0].objects[0].at = {-10, 0, 35};
    begin(level);
    go(goRight, 60);
    EXPECT_GT(at().x, 45);
    EXPECT_LT(at().z, 20);
}

TEST_F(WalkTest, RampsAndLowStepsAreWalkedUpAndDown) {
    Level level = field({makeObject("p", "man", {-10, 0, 30})});
    addGround(level, [](int x, int) { return x < 32 ? x + 1 : 32 + 7 * (x / 8 - 3); });
    begin(level);
    go(goRight, 66);
    EXPECT_EQ(at(), (Vec3{60, 60, 30}));
    for (int tick = 0; tick < 70; ++tick) {
        go(goLeft, 1);
        EXPECT_FALSE(walk->player().mover.airborne());
    }
    EXPECT_EQ(at().y, 0);

    level.settings.walk.step = 6;
    begin(level);
    go(goRight, 66);
    EXPECT_EQ(at(), (Vec3{27, 32, 30}));
}

TEST_F(WalkTest, ItJumpsOntoAPropAndFallsOffIt) {
    begin({makeObject("p", "man", {-13, 0, 0}), makeObject("c", "crate")});
    go(jumping(goRight), 20);
    go(standStill, 30);
    EXPECT_EQ(at().y, 16);
    EXPECT_THAT(order(), ElementsAre("c", "p"));
    const std::vector<Vec3> path = go(goRight, 50);
    EXPECT_EQ(at().y, 0);
    EXPECT_GT(std::ranges::count_if(path, [](Vec3 p) { return p.y > 0 && p.y < 16; }), 5);
}

TEST_F(WalkTest, ItPassesUnderARaisedPartAndBumpsItsHead) {
    begin({makeObject("p", "man", {0, 0, -20}), makeObject("a", "arch")});
    EXPECT_EQ(highest(go(jumping(standStill), 60)), 30);
    go(goAway, 28);
    ASSERT_EQ(at(), (Vec3{0, 0, 0}));
    EXPECT_EQ(highest(go(jumping(standStill), 20)), 6);
    EXPECT_EQ(go(goAway, 28).back(), (Vec3{0, 0, 20}));
}

TEST_F(WalkTest, AJumpJustBeforeLandingOrJustAfterAnEdgeCounts) {
    begin({makeObject("p", "man", {12, 16, 0}), makeObject("c", "crate")});
    go(goRight, 3);
    ASSERT_TRUE(walk->player().mover.airborne());
    EXPECT_EQ(highest(go(jumping(standStill), 30)), 46);
    EXPECT_LT(highest(go(jumping(standStill), 10)), 46) << "there is no second jump in the air";
    while (at().y > 6) {
        go(standStill, 1);
    }
    EXPECT_EQ(highest(go(jumping(standStill), 30)), 30);
}

TEST_F(WalkTest, EveryJumpAndFallStaysInsideTheJumpEnvelope) {
    for (const int jump : {0, 1, 5, 30, 90}) {
        for (const Intent intent : {goRight, Intent{1, 1}, Intent{1, -1}}) {
            for (const int jumpAt : {0, 5, 6, 8, 10, 999}) {
                Level level = field(
                    {makeObject("p", "man", {8, 216, 0}), makeObject("c", "crate", {0, 200})});
                level.settings.walk.jump = jump;
                level.settings.view = jumpAt % 2 == 0 ? View::TopDown : View::Isometric;
                begin(std::move(level));
                Vec3 takeoff = at();
                for (int tick = 0; at().y > 0; ++tick) {
                    go(tick == jumpAt ? jumping(intent) : intent, 1);
                    if (!walk->player().mover.airborne()) {
                        takeoff = at();
                    }
                    // A tick can end a pixel after the last one on the ground, and another past it.
                    const int distance =
                        std::abs(at().x - takeoff.x) + std::abs(at().z - takeoff.z) - 2;
                    ASSERT_LE(at().y, takeoff.y + jump - 2 * std::max(distance - jump, 0))
                        << jump << ' ' << jumpAt << ' ' << at();
                }
            }
        }
    }
}

TEST_F(WalkTest, WhatStartsInsideSomethingWalksOutAndNotBackIn) {
    begin({makeObject("p", "man", {0, 2, 0}), makeObject("c", "crate")});
    EXPECT_EQ(highest(go(goRight, 40)), 2);
    EXPECT_EQ(go(goLeft, 60).back(), (Vec3{13, 0, 0}));
    begin({makeObject("p", "man", {0, 14, 0}), makeObject("c", "crate")});
    EXPECT_EQ(go(standStill, 1).back().y, 16);
}

TEST_F(WalkTest, AnyObjectWalks) {
    for (const char* prop : {"crate", "rug", "arch", "step", "flag", "unknown"}) {
        begin({makeObject("p", prop, {0, 9, 0})});
        go(goRight, 60);
        EXPECT_GT(at().x, 30) << prop;
        EXPECT_EQ(at().y, 0) << prop;
    }
    begin({makeHeldObject("p", "flag", "h"), makeObject("h", "hero", {50, 0, 0})});
    EXPECT_EQ(at(), (Vec3{56, 12, 0}));
    EXPECT_EQ(go(goRight, 40).back().y, 0);
}

TEST_F(WalkTest, TilesAreWallsAndHiddenLayersAreNot) {
    Level level = field({makeObject("p", "man", {-40, 0, 0})});
    level.layers.push_back(tileLayer());
    level.layers[1].tiles[{0, 0}] = {"yard/crate"};
    const Vec3 wall = level.layers[1].settings.grid->anchorOf({0, 0}, false);
    level.layers[0].objects[0].at.z = wall.z;
    begin(level);
    EXPECT_EQ(go(goRight, 90).back().x, wall.x - 13);
    level.layers[1].settings.visible = false;
    begin(level);
    EXPECT_GT(go(goRight, 90).back().x, 40);
}

TEST_F(WalkTest, ASocketTakesWhatIsPickedUpAndItFallsWhereItIsDropped) {
    begin({makeObject("p", "hero"), makeObject("c", "crate", {40, 0, 0})});
    EXPECT_EQ(walk->pickUpOrDrop(), "Nothing is within reach");
    go(goRight, 40);
    EXPECT_EQ(walk->pickUpOrDrop(), "");
    EXPECT_EQ(object("c").heldBy, (Hold{"p", "grip"}));
    EXPECT_THAT(order(), ElementsAre("p#body", "c", "p#hand"));
    go(goLeft, 40);
    walk->pickUpOrDrop();
    EXPECT_EQ(object("c").at, at() + (Vec3{-14, 12, 0}));
    go(standStill, 30);
    EXPECT_EQ(object("c").at, at() + (Vec3{-14, 0, 0}));
    EXPECT_FALSE(object("c").heldBy);
}

TEST_F(WalkTest, WithoutASocketItGoesOverheadAndCanBeStacked) {
    begin({makeObject("p", "man"), makeObject("c", "crate", {14, 0, 0}),
           makeObject("d", "crate", {-40, 0, 0})});
    walk->pickUpOrDrop();
    go(goLeft, 60);
    EXPECT_EQ(object("c").at, (Vec3{-27, 30, 0}));
    EXPECT_LT(order().indexOf("p"), order().indexOf("c"));
    walk->pickUpOrDrop();
    go(standStill, 30);
    EXPECT_EQ(object("c").at, (Vec3{-41, 16, 0}));
    walk->pickUpOrDrop();
    EXPECT_EQ(walk->carried(), "c") << "the top of a stack";
}

TEST_F(WalkTest, WhatCannotBeLiftedOrPutDownSaysWhy) {
    begin({makeObject("p", "man", {-14, 0, 0}), makeObject("c", "crate"),
           makeObject("d", "crate", {0, 16, 0}), makeObject("e", "crate", {0, 32, 0})});
    EXPECT_EQ(walk->pickUpOrDrop(), "d is on c");
    begin({makeObject("p", "crate", {-30, 0, 0}), makeObject("a", "arch")});
    EXPECT_EQ(walk->pickUpOrDrop(), "a is too big to lift");
    EXPECT_EQ(walk->grappleOrRelease(), "No character is within reach");
    Level level = field({makeObject("p", "hero"), makeHeldObject("f", "flag", "p")});
    level.settings.walk.area = QRect(0, 0, 1, 1);
    begin(level);
    EXPECT_EQ(walk->pickUpOrDrop(), "There is no room to put f down");
    EXPECT_TRUE(object("f").heldBy);
}

TEST_F(WalkTest, WhatIsPinnedOnOrStandsOnThePlayerComesAlong) {
    begin({makeObject("p", "man"), makeObject("load", "crate", {0, 30, 0}),
           makeObject("hand", "flag", {4, 20, 0})},
          {{"p", "load"}, {"load", "hand"}});
    go(goLeft, 20);
    EXPECT_EQ(object("load").at, at() + (Vec3{0, 30, 0}));
    EXPECT_EQ(object("hand").at, at() + (Vec3{-4, 20, 0}));
    EXPECT_TRUE(object("hand").flipX);
    walk->pickUpOrDrop();
    go(standStill, 40);
    EXPECT_EQ(object("load").at.y, 0);
    EXPECT_THAT(pins(), IsEmpty());
    walk->pickUpOrDrop();
    EXPECT_THAT(pins(), ElementsAre("p<load", "load<hand"));

    begin({makeObject("p", "crate"), makeObject("rider", "man", {2, 16, 0})});
    go(goRight, 20);
    EXPECT_EQ(object("rider").at, at() + (Vec3{2, 16, 0}));
}

TEST_F(WalkTest, AGrappleOrdersItsPairAloneAndDragsTheOtherAlong) {
    begin({makeObject("p", "man"), makeObject("foe", "man", {-14, 0, -3})});
    EXPECT_EQ(walk->grappleOrRelease(), "");
    EXPECT_THAT(pins(), ElementsAre("foe<p"));
    EXPECT_EQ(highest(go(jumping(goRight), 30)), 0);
    EXPECT_EQ(object("foe").at, at() + (Vec3{-8, 0, 0}));
    EXPECT_TRUE(object("p").flipX && !object("foe").flipX);
    EXPECT_THAT(order(), ElementsAre("foe", "p"));
    walk->grappleOrRelease();
    EXPECT_THAT(pins(), IsEmpty());
    const Vec3 left = object("foe").at;
    EXPECT_LT(go(goLeft, 30).back().x, left.x - 10);
    EXPECT_EQ(object("foe").at, left);

    // Behind the player, the foe would be behind the player's load as well.
    begin({makeObject("p", "man"), makeObject("load", "crate", {0, 30, 0}),
           makeObject("foe", "man", {14, 0, 0})},
          {{"p", "load"}});
    walk->grappleOrRelease();
    EXPECT_THAT(pins(), ElementsAre("p<load", "p<foe"));
}

TEST_F(WalkTest, TheGripIsLostWhenTheOtherIsCaughtOnSomething) {
    begin({makeObject("p", "man"), makeObject("foe", "man", {12, 0, 0}),
           makeObject("c", "crate", {14, 0, 12})});
    walk->grappleOrRelease();
    go(goAway, 60);
    EXPECT_EQ(walk->grappled(), "");
    EXPECT_THAT(pins(), IsEmpty());
    EXPECT_EQ(object("foe").at.z, 7);
}

TEST_F(WalkTest, AnimationsSwitchWithoutASearchOfTheLevel) {
    Level level = field({makeObject("p", "hero"), makeObject("c", "crate", {0, 0, 10})});
    addAnimations(level, "hero", {"Idle", "walk", "jump", "carry"});
    begin(level);
    int searches = 0;
    QObject::connect(&scene(), &LevelScene::referencesChanged, [&] { ++searches; });
    const auto shownAfter = [&](Intent intent, int ticks) {
        go(intent, ticks);
        return object("p").animation;
    };
    EXPECT_EQ(shownAfter(goRight, 2), "walk");
    EXPECT_EQ(shownAfter(jumping(standStill), 9), "jump");
    EXPECT_EQ(shownAfter(standStill, 60), "Idle");
    EXPECT_EQ(searches, 0);
    walk->pickUpOrDrop();
    searches = 0;
    EXPECT_EQ(shownAfter(goRight, 20), "carry");
    EXPECT_EQ(scene().spritesOf("c").front().placement.position, at() + (Vec3{6, 12, 0}));
    EXPECT_EQ(searches, 0);

    level = field({makeObject("p", "hero")});
    level.layers[0].objects[0].animation = "lost";
    addAnimations(level, "hero", {"run"});
    begin(level);
    EXPECT_EQ(shownAfter(goRight, 1), "run");
    EXPECT_THAT(messages(), IsEmpty());
    EXPECT_EQ(shownAfter(standStill, 1), "lost");
    EXPECT_THAT(messages(), ElementsAre("The prop “yard/hero” has no animation “lost”."));
}

TEST_F(WalkTest, ACrowdWandersWithoutEnteringAnythingAndIsTheSameEachTime) {
    const auto runCrowd = [&] {
        begin({makeObject("p", "crate"), makeObject("walker", "arch", {0, 0, 14}),
               makeObject("s", "step", {-30, 0, 0})});
        EXPECT_EQ(walk->addWalkers(10), "");
        const std::vector<Object> first = document().layer(0).objects;
        for (int tick = 0; tick < 400; ++tick) {
            go(standStill, 1);
            const std::vector<DrawItem> all = scene().order();
            for (const DrawItem& a : all) {
                const auto isInside = [&](const DrawItem& b) {
                    const auto blocked =
                        sortcore::blockedSpanOf(a.shape(), a.placement, b.shape(), b.placement);
                    return a.item != b.item && a.shape().bounds().min.y == 0 && blocked &&
                           blocked->low < 0 && blocked->high > 0;
                };
                EXPECT_EQ(std::ranges::count_if(all, isInside), 0)
                    << a.item->id << " in tick " << tick;
            }
        }
        for (std::size_t i = 3; i < first.size(); ++i) {
            EXPECT_NE(object(first[i].id).at, first[i].at);
        }
        return document().level();
    };
    const Level once = runCrowd();
    EXPECT_EQ(once.layers[0].objects.size(), 13);
    EXPECT_TRUE(runCrowd() == once);
    walk->addWalkers(-7);
    EXPECT_THAT(idsIn(0), ElementsAre("p", "walker", "s", "walker-2", "walker-3", "walker-4"));
}

TEST_F(WalkTest, TheLevelIsRestoredAfterRandomInput) {
    for (unsigned seed = 1; seed <= 6; ++seed) {
        Level level =
            field({makeObject("p", seed % 2 == 0 ? "hero" : "man"), makeObject("m", "man", {14}),
                   makeObject("c", "crate", {-16}), makeObject("h", "hero", {0, 0, 9}),
                   makeHeldObject("f", "flag", "h"), makeObject("top", "crate", {14, 30})},
                  {{"m", "top"}, {"p", "m"}});
        level.settings.walk.area = QRect(-40, -20, 80, 40);
        addAnimations(level, "hero", {"walk", "jump"});
        begin(level, seed == 5 ? "f" : "p");
        std::minstd_rand random(seed);
        const auto randomSign = [&] { return static_cast<int>(random() % 3) - 1; };
        for (int move = 0; move < 150; ++move) {
            go({randomSign(), randomSign(), randomSign() == 0}, 6);
            const int action = randomSign();
            action < 0    ? walk->pickUpOrDrop()
            : action == 0 ? walk->grappleOrRelease()
                          : walk->addWalkers(2 * randomSign());
            ASSERT_TRUE(document().inGesture());
        }
        EXPECT_FALSE(document().level() == level);
        walk.reset();
        EXPECT_TRUE(document().level() == level) << seed;
        EXPECT_EQ(document().history().count(), 0);
        EXPECT_FALSE(document().inGesture());
        const QStringList after = order() + messages();
        open(level);
        EXPECT_EQ(after, order() + messages());
    }
}

} // namespace
} // namespace upstage
