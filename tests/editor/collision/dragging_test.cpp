#include "collision/dragging.hpp"
#include "editor/support/yard.hpp"
#include "model/object_edits.hpp"

namespace upstage {
namespace {

using DragCollision = Yard;

TEST_F(DragCollision, ClimbsStacksAndStepsAndFallsOffThem) {
    open({makeObject("man", "man"), makeObject("low", "crate", {100, 0, 0}),
          makeObject("high", "crate", {100, 16, 0}), makeObject("step", "step", {200, 0, 0}),
          makeObject("card", "man", {300, 0, 0}), makeObject("percher", "crate", {208, 12, 0})});
    const DraggedObjects alone(scene(), {"man"});
    EXPECT_EQ(alone.lift({100, 0, 0}), 32);
    EXPECT_EQ(alone.lift({100, 0, 20}), 0);
    EXPECT_EQ(alone.lift({190, 0, 0}), 4);
    EXPECT_EQ(alone.lift({300, 0, 0}), 0);
    EXPECT_EQ(alone.lift({100, 50, 0}), -18);
    EXPECT_EQ(DraggedObjects(scene(), {"percher"}).lift({}), 0);
    EXPECT_EQ(DraggedObjects(scene(), {"percher"}).lift({50, 0, 0}), -12);
}

TEST_F(DragCollision, PassesUnderAnArchAndThroughWhatIsCarried) {
    open({makeObject("h", "hero"), makeHeldObject("box", "crate", "h"),
          makeObject("pinned", "crate", {0, 20, 0}), makeObject("arch", "arch", {100, 0, 0})},
         {{"h", "pinned"}});
    const DraggedObjects hero(scene(), {"h"});
    EXPECT_EQ(hero.lift({1, 0, 0}), 0);
    EXPECT_EQ(hero.lift({100, 0, 0}), 0);
    EXPECT_EQ(hero.lift({116, 0, 0}), 44);
}

TEST_F(DragCollision, FollowsAChainOfPinsOnlyThroughHigherObjects) {
    open({makeObject("man", "man"), makeObject("first", "crate", {100, 4, 0}),
          makeObject("second", "crate", {200, 4, 0}), makeObject("low", "crate", {300, 0, 0}),
          makeObject("beyond", "crate", {400, 4, 0})},
         {{"first", "second"}, {"man", "first"}, {"man", "low"}, {"low", "beyond"}});
    const DraggedObjects man(scene(), {"man"});
    EXPECT_EQ(man.lift({200, 0, 0}), 0);
    EXPECT_EQ(man.lift({300, 0, 0}), 16);
    EXPECT_EQ(man.lift({400, 0, 0}), 20);
}

TEST_F(DragCollision, FindsTheSurfaceUnderAPoint) {
    open({makeObject("step", "step")});
    EXPECT_EQ(surfaceUnder(scene(), {0, 40, 0}, {}), 12);
    EXPECT_EQ(surfaceUnder(scene(), {0, 40, 0}, "step"), 0);
    EXPECT_EQ(surfaceUnder(scene(), {0, 40, 4}, {}), 0);
    perform(flipObjects(document(), {"step"}));
    EXPECT_EQ(surfaceUnder(scene(), {0, 40, 0}, {}), 4);
}

} // namespace
} // namespace upstage
