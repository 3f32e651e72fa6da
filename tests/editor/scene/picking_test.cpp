#include "editor/support/yard.hpp"
#include "scene/picking.hpp"

namespace upstage {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

using Picking = Yard;

TEST_F(Picking, GoesByOpaquePixelsFrontFirst) {
    open({makeObject("flag", "flag", {0, 0, -6}), makeObject("box", "crate"),
          makeObject("arch", "arch", {0, 0, 9})});
    EXPECT_THAT(objectsAt(scene(), {2, -10}), ElementsAre("flag", "box"));
    EXPECT_THAT(objectsAt(scene(), {2, -2}), ElementsAre("box"));
    EXPECT_THAT(objectsAt(scene(), {0, -30}), IsEmpty());
    EXPECT_THAT(objectsAt(scene(), {15, -45}), ElementsAre("arch"));
    EXPECT_THAT(objectsIn(scene(), {-10, -35, 20, 10}), IsEmpty());
    EXPECT_THAT(objectsIn(scene(), {-99, -99, 200, 200}), testing::SizeIs(3));
}

TEST_F(Picking, SkipsTilesAndLockedOrHiddenLayers) {
    Level level = levelOf({makeObject("a", "crate")});
    level.layers.push_back({{.visible = false}, {makeObject("hidden", "crate")}});
    level.layers.push_back({{.locked = true}, {makeObject("locked", "crate")}});
    level.layers.push_back(tileLayer());
    level.layers.back().tiles = {{{0, 0}, {"yard/tile"}}};
    open(level);
    EXPECT_THAT(objectsAt(scene(), {1, 1}), ElementsAre("a"));
    EXPECT_THAT(objectsIn(scene(), {0, 0, 9, 9}), ElementsAre("a"));
}

TEST_F(Picking, OffersNoSocketThatWouldCloseACycle) {
    Object turned = makeObject("other", "hero", {50, 0, 0});
    turned.flipX = true;
    open({makeObject("h", "hero"), makeHeldObject("child", "hero", "h"), turned});
    const QRect everywhere(-99, -99, 200, 200);
    const auto spots = socketsIn(scene(), everywhere, "h");
    ASSERT_EQ(spots.size(), 1U);
    EXPECT_EQ(spots[0].hold.holder, "other");
    EXPECT_EQ(spots[0].position, (Vec3{44, 12, 0}));
    EXPECT_EQ(socketsIn(scene(), everywhere, "child").size(), 2U);
    EXPECT_EQ(socketsIn(scene(), everywhere, {}).size(), 3U);
}

} // namespace
} // namespace upstage
