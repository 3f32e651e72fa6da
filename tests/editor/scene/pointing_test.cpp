#include "editor/scene/yard.hpp"
#include "model/object_edits.hpp"
#include "scene/arranging.hpp"
#include "scene/picking.hpp"
#include "scene/walk/riding.hpp"

namespace upstage {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

using Picking = Yard;
using Riding = Yard;
using Arranging = Yard;

TEST_F(Picking, GoesByOpaquePixelsFrontFirst) {
    open({thing("flag", "flag", {0, 0, -6}), thing("box", "crate"),
          thing("arch", "arch", {0, 0, 9})});
    EXPECT_THAT(objectsAt(scene(), {2, -10}), ElementsAre("flag", "box"));
    EXPECT_THAT(objectsAt(scene(), {2, -2}), ElementsAre("box"));
    EXPECT_THAT(objectsAt(scene(), {0, -30}), IsEmpty());
    EXPECT_THAT(objectsAt(scene(), {15, -45}), ElementsAre("arch"));
    EXPECT_THAT(objectsIn(scene(), {-10, -35, 20, 10}), IsEmpty());
    EXPECT_THAT(objectsIn(scene(), {-99, -99, 200, 200}), testing::SizeIs(3));
}

TEST_F(Picking, PassesOverTilesAndLockedOrHiddenLayers) {
    Level level = levelOf({thing("a", "crate")});
    level.layers.push_back({{.visible = false}, {thing("hidden", "crate")}});
    level.layers.push_back({{.locked = true}, {thing("locked", "crate")}});
    level.layers.push_back(tileLayer());
    level.layers.back().tiles = {{{0, 0}, {"yard/tile"}}};
    open(level);
    EXPECT_THAT(objectsAt(scene(), {1, 1}), ElementsAre("a"));
    EXPECT_THAT(objectsIn(scene(), {0, 0, 9, 9}), ElementsAre("a"));
}

TEST_F(Picking, OffersNoSocketThatWouldCloseACircle) {
    Object turned = thing("other", "hero", {50, 0, 0});
    turned.flipX = true;
    open({thing("h", "hero"), heldThing("child", "hero", "h"), turned});
    const QRect everywhere(-99, -99, 200, 200);
    const auto spots = socketsIn(scene(), everywhere, "h");
    ASSERT_EQ(spots.size(), 1U);
    EXPECT_EQ(spots[0].hold.holder, "other");
    EXPECT_EQ(spots[0].position, (Vec3{44, 12, 0}));
    EXPECT_EQ(socketsIn(scene(), everywhere, "child").size(), 2U);
    EXPECT_EQ(socketsIn(scene(), everywhere, {}).size(), 3U);
}

TEST_F(Riding, ClimbsStacksAndStepsAndFallsOffThem) {
    open({thing("man", "man"), thing("low", "crate", {100, 0, 0}),
          thing("high", "crate", {100, 16, 0}), thing("step", "step", {200, 0, 0}),
          thing("card", "man", {300, 0, 0}), thing("percher", "crate", {208, 12, 0})});
    const Riders alone(scene(), {"man"});
    EXPECT_EQ(alone.lift({100, 0, 0}), 32);
    EXPECT_EQ(alone.lift({100, 0, 20}), 0);
    EXPECT_EQ(alone.lift({190, 0, 0}), 4);
    EXPECT_EQ(alone.lift({300, 0, 0}), 0);
    EXPECT_EQ(alone.lift({100, 50, 0}), -18);
    EXPECT_EQ(Riders(scene(), {"percher"}).lift({}), 0);
    EXPECT_EQ(Riders(scene(), {"percher"}).lift({50, 0, 0}), -12);
}

TEST_F(Riding, PassesUnderAnArchAndThroughWhatIsCarried) {
    open({thing("h", "hero"), heldThing("box", "crate", "h"), thing("pinned", "crate", {0, 20, 0}),
          thing("arch", "arch", {100, 0, 0})},
         {{"h", "pinned"}});
    const Riders hero(scene(), {"h"});
    EXPECT_EQ(hero.lift({1, 0, 0}), 0);
    EXPECT_EQ(hero.lift({100, 0, 0}), 0);
    EXPECT_EQ(hero.lift({116, 0, 0}), 44);
}

TEST_F(Riding, FindsTheSurfaceUnderAPoint) {
    open({thing("step", "step")});
    EXPECT_EQ(surfaceUnder(scene(), {0, 40, 0}, {}), 12);
    EXPECT_EQ(surfaceUnder(scene(), {0, 40, 0}, "step"), 0);
    EXPECT_EQ(surfaceUnder(scene(), {0, 40, 4}, {}), 0);
    perform(flipObjects(document(), {"step"}));
    EXPECT_EQ(surfaceUnder(scene(), {0, 40, 0}, {}), 4);
}

TEST_F(Arranging, LinesUpArtAcrossAndShapesInDepth) {
    const std::vector<std::tuple<Arrangement, int Vec3::*, std::array<int, 3>>> cases{
        {Arrangement::AlignLeft, &Vec3::x, {0, 3, 15}},
        {Arrangement::AlignRight, &Vec3::x, {115, 112, 100}},
        {Arrangement::AlignCentres, &Vec3::x, {57, 57, 57}},
        {Arrangement::SpreadAcross, &Vec3::x, {0, 42, 100}},
        {Arrangement::AlignNear, &Vec3::z, {0, 4, 10}},
        {Arrangement::AlignFar, &Vec3::z, {70, 66, 60}},
        {Arrangement::SpreadInDepth, &Vec3::z, {0, 25, 60}},
        {Arrangement::AlignHeights, &Vec3::y, {2, 2, 2}}};
    for (const auto& [arrangement, axis, expected] : cases) {
        open({thing("a", "man", {0, 2, 0}), thing("b", "crate", {20, 9, 10}),
              thing("c", "rug", {100, 5, 60})});
        perform(arrangeObjects(scene(), {"c", "a", "b"}, arrangement));
        EXPECT_EQ((std::array{object("a").at.*axis, object("b").at.*axis, object("c").at.*axis}),
                  expected);
    }
    EXPECT_THAT(arrangeObjects(scene(), {"a"}, Arrangement::SpreadAcross), IsEmpty());
}

} // namespace
} // namespace upstage
