#include "editor/support/yard.hpp"
#include "model/holding.hpp"
#include "model/layer_edits.hpp"
#include "model/object_edits.hpp"
#include "model/pin_edits.hpp"
#include "model/properties.hpp"

namespace upstage {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

using ObjectEdits = Yard;
using PinEdits = Yard;
using LayerEdits = Yard;
using Holding = Yard;

TEST_F(ObjectEdits, AddMoveAndChange) {
    open(threeMen());
    perform(addObjects(document(), 0, {makeObject("d", "crate"), makeObject("e", "rug")}));
    EXPECT_THAT(idsIn(0), ElementsAre("a", "b", "c", "d", "e"));
    perform(moveObjects(document(), {"a", "e"}, Vec3{5, 6, 7}));
    EXPECT_EQ(object("a").at, (Vec3{5, 6, 9}));
    EXPECT_EQ(object("b").at, (Vec3{1, 0, 1}));
    perform(changeObjects(document(), {"a", "b"}, [](Object& o) { o.prop = "yard/rug"; }));
    EXPECT_EQ(object("b").prop, "yard/rug");
}

TEST_F(ObjectEdits, AMoveStopsAtTheEdgeOfTheWorld) {
    open({makeObject("a", "man", {sortcore::maxCoordinate - 1, 0, 0})});
    perform(moveObjects(document(), {"a"}, Vec3{50, 0, 0}));
    EXPECT_EQ(object("a").at.x, sortcore::maxCoordinate);
}

TEST_F(ObjectEdits, AGroupFlipsAboutItsMiddle) {
    open(threeMen());
    perform(flipObjects(document(), {"a", "b", "c"}));
    EXPECT_THAT((std::array{object("a").at.x, object("b").at.x, object("c").at.x}),
                ElementsAre(4, 3, 0));
    EXPECT_TRUE(object("b").flipX);
}

TEST_F(ObjectEdits, RemovingTakesPinsAndHeldObjectsAlong) {
    open({makeHeldObject("box", "crate", "h"), makeObject("a", "man"), makeObject("h", "hero"),
          makeObject("b", "man")},
         {{"a", "box"}, {"a", "b"}, {"h", "b"}});
    perform(removeObjects(document(), {"h"}));
    EXPECT_THAT(idsIn(0), ElementsAre("a", "b"));
    EXPECT_THAT(pins(), ElementsAre("a<b"));
    EXPECT_EQ(document().locate("b")->index, 1);
    EXPECT_EQ(document().object("box"), nullptr);
}

TEST_F(ObjectEdits, RestackingKeepsTheOrderOfWhatMoves) {
    open(threeMen());
    perform(restackObjects(document(), {"b", "a"}, true));
    EXPECT_THAT(idsIn(0), ElementsAre("c", "a", "b"));
    EXPECT_THAT(restackObjects(document(), {"a", "b"}, true), IsEmpty());
    perform(restackObjects(document(), {"b"}, false));
    EXPECT_THAT(idsIn(0), ElementsAre("b", "c", "a"));
}

TEST_F(ObjectEdits, AllThatNamesAnObjectFollowsItsNewId) {
    const auto linkTo = [](const char* id) {
        return Json::Members{{"target", typedValue(PropertyType::Object, id)}, {"word", "h"}};
    };
    Level level = levelOf(
        {makeObject("a", "man"), makeObject("h", "hero"), makeHeldObject("box", "crate", "h")},
        {{"a", "h"}});
    level.layers[0].objects[0].properties = level.layers[0].settings.properties =
        level.settings.properties = linkTo("h");
    open(level);
    perform(renameObject(document(), "h", "hero"));
    EXPECT_THAT(idsIn(0), ElementsAre("a", "hero", "box"));
    EXPECT_THAT(pins(), ElementsAre("a<hero"));
    EXPECT_EQ(object("box").heldBy->holder, "hero");
    EXPECT_TRUE(object("a").properties == linkTo("hero"));
    EXPECT_TRUE(document().layer(0).settings.properties == linkTo("hero"));
    EXPECT_TRUE(document().level().settings.properties == linkTo("hero"));
    EXPECT_THAT(messages(), IsEmpty());
}

TEST_F(PinEdits, AChainReplacesThePinsBetweenItsNeighbours) {
    open(threeMen(), {{"b", "a"}, {"b", "c"}});
    perform(pinChain(document(), {"a", "b", "c"}));
    EXPECT_THAT(pins(), ElementsAre("b<c", "a<b"));
    EXPECT_TRUE(pinsWithChain(document(), {"a", "b"}) == document().level().pins);
    EXPECT_EQ(findPin(document(), "a", "b"), 1);
    EXPECT_EQ(findPin(document(), "b", "a"), -1);
}

TEST_F(PinEdits, ReverseAndRemove) {
    open(threeMen(), {{"a", "b"}, {"b", "c"}, {"a", "c"}});
    perform(reversePins(document(), {1}));
    EXPECT_THAT(pins(), ElementsAre("a<b", "c<b", "a<c"));
    perform(removePins(document(), {0}));
    EXPECT_THAT(pins(), ElementsAre("c<b", "a<c"));
    perform(removePinsOf(document(), {"b"}));
    EXPECT_THAT(pins(), ElementsAre("a<c"));
}

TEST_F(LayerEdits, AddMoveChangeAndRemove) {
    open(threeMen(), {{"a", "b"}});
    perform(addLayer(document(), 0, {{.name = "Main"}}));
    EXPECT_EQ(document().layer(0).settings.name, "Main 2");
    EXPECT_EQ(document().locate("a")->layer, 1);
    perform(moveLayer(document(), 1, 0));
    EXPECT_EQ(document().locate("a")->layer, 0);
    EXPECT_THAT(moveLayer(document(), 1, 2), IsEmpty());
    perform(changeLayer(document(), 1, [](LayerSettings& layer) { layer.locked = true; }));
    EXPECT_FALSE(document().layer(1).settings.editable());
    perform(removeLayer(document(), 0));
    EXPECT_EQ(document().objectCount(), 0);
    EXPECT_THAT(pins(), IsEmpty());
    perform(removeLayer(document(), 0));
    EXPECT_THAT(order(), IsEmpty());
}

TEST_F(LayerEdits, ABackdropLiesLockedUnderEverything) {
    open({makeObject("a", "man", {0, 0, 500})});
    perform(addBackdrop(document(), scratch.path("rug.png"), {40, 20}));
    EXPECT_TRUE(document().layer(0).settings.locked);
    EXPECT_THAT(order(), ElementsAre(idsIn(0).front(), "a"));
    EXPECT_EQ(scene().boundsOf(idsIn(0).front()), QRect(0, -20, 40, 20));
}

TEST_F(Holding, AHeldObjectMovesAndFlipsWithItsHolder) {
    open({makeObject("h", "hero", {100, 0, 10}), makeObject("box", "crate")});
    perform(holdObject(document(), "box", {"h", "grip"}));
    EXPECT_EQ(placementOf(document(), object("box")), (Placement{{106, 12, 10}}));
    perform(moveObjects(document(), {"h", "box"}, Vec3{10, 0, 0}));
    perform(flipObjects(document(), {"box", "h"}));
    const Placement expected{{104, 12, 10}, true};
    EXPECT_EQ(placementOf(document(), object("box")), expected);
    EXPECT_EQ(scene().spritesOf("box").front().placement, expected);
    perform(releaseObjects(document(), {"box"}));
    EXPECT_FALSE(object("box").heldBy);
    EXPECT_EQ(scene().spritesOf("box").front().placement, expected);
    perform(holdObject(document(), "box", {"h", "grip"}));
    EXPECT_EQ(placementOf(document(), object("box")), expected);
}

TEST_F(Holding, AnObjectThatIsMovedAloneIsLetGo) {
    open({makeObject("h", "hero"), makeHeldObject("box", "crate", "h")});
    document().commit("Move", moveObjects(document(), {"box"}, Vec3{}));
    EXPECT_TRUE(object("box").heldBy);
    perform(moveObjects(document(), {"box"}, Vec3{1, 0, 0}));
    EXPECT_FALSE(object("box").heldBy);
    EXPECT_EQ(object("box").at, (Vec3{7, 12, 0}));
}

TEST_F(Holding, HolderAndHeldStayInOneScene) {
    Level level = levelOf({makeObject("h", "hero")});
    level.layers.push_back(
        {{.name = "Top", .sort = SortMode::Fixed}, {makeObject("box", "crate")}});
    open(level);
    perform(holdObject(document(), "box", {"h", "grip"}));
    EXPECT_THAT(idsIn(0), ElementsAre("h", "box"));
    perform(moveToLayer(document(), {"h"}, 1));
    EXPECT_THAT(idsIn(1), ElementsAre("h", "box"));
    EXPECT_NE(holderOf(document(), object("box")), nullptr);
    perform(moveToLayer(document(), {"box"}, 0));
    EXPECT_FALSE(object("box").heldBy);
    EXPECT_EQ(object("box").at, (Vec3{6, 12, 0}));
}

TEST_F(Holding, RemovingTheHoldersLayerLetsGo) {
    Level level = levelOf({makeObject("h", "hero", {50, 0, 0})});
    level.layers.push_back({{.name = "Top"}, {makeHeldObject("box", "crate", "h")}});
    open(level);
    perform(removeLayer(document(), 0));
    EXPECT_EQ(object("box").at, (Vec3{56, 12, 0}));
    EXPECT_THAT(messages(), IsEmpty());
}

TEST_F(Holding, AChainNeitherClosesNorGrowsTooLong) {
    std::vector chain{makeObject("free", "hero"), makeObject("0", "hero")};
    for (int i = 1; i <= 8; ++i) {
        chain.push_back(makeHeldObject(QString::number(i), "hero", QString::number(i - 1)));
    }
    open(chain);
    EXPECT_THAT(messages(), IsEmpty());
    EXPECT_TRUE(canHold(document(), "7", "free"));
    EXPECT_FALSE(canHold(document(), "8", "free"));
    EXPECT_TRUE(canHold(document(), "free", "1"));
    EXPECT_FALSE(canHold(document(), "free", "0"));
    EXPECT_FALSE(canHold(document(), "7", "6"));
    EXPECT_FALSE(canHold(document(), "free", "free"));
    EXPECT_THAT(withHeld(document(), {"6"}), ElementsAre("6", "7", "8"));
    EXPECT_THAT(withoutHeld(document(), {"8", "2", "free"}), ElementsAre("2", "free"));
}

TEST_F(Holding, ABrokenHoldCanCloseACycleToo) {
    Level level = levelOf({makeObject("a", "hero")});
    level.layers.push_back({{.sort = SortMode::Fixed}, {makeHeldObject("b", "hero", "a")}});
    open(level);
    EXPECT_FALSE(canHold(document(), "b", "a"));
}

} // namespace
} // namespace upstage
