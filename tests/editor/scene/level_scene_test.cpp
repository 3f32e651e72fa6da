#include "editor/support/yard.hpp"
#include "model/layer_edits.hpp"
#include "problems/explanation.hpp"
#include "scene/painting.hpp"

namespace upstage {
namespace {

using testing::ElementsAre;

using Order = Yard;
using Pictures = Yard;

class Explanations : public Yard {
protected:
    QString why(const QString& a, const QString& b) const {
        const auto pairs = explainSprites(scene(), scene().spritesOf(a), scene().spritesOf(b));
        return pairs.at(0).reasonWord() + ": " + pairs.at(0).text;
    }
};

TEST_F(Order, EachModeOfALayerHasItsOwn) {
    open({makeObject("man", "man", {0, 0, 5}), makeObject("box", "crate", {0, 0, 12}),
          makeObject("rug", "rug")});
    EXPECT_EQ(order().back(), "man");
    perform(changeLayer(document(), 0, [](LayerSettings& l) { l.sort = SortMode::Point; }));
    EXPECT_THAT(order(), ElementsAre("box", "man", "rug"));
    perform(changeLayer(document(), 0, [](LayerSettings& l) { l.sort = SortMode::Fixed; }));
    EXPECT_THAT(order(), ElementsAre("man", "box", "rug"));
}

TEST_F(Order, NeighbouringLayersOfOneModeSortTogether) {
    Level level = levelOf({makeObject("near", "man")});
    level.layers.push_back({{.name = "Top"}, {makeObject("far", "man", {0, 0, 5})}});
    open(level);
    EXPECT_THAT(order(), ElementsAre("far", "near"));
    perform(addLayer(document(), 1, {{.sort = SortMode::Fixed}}));
    EXPECT_THAT(order(), ElementsAre("near", "far"));
}

TEST_F(Order, AManCanStandInsideAnArch) {
    open({makeObject("arch", "arch"), makeObject("man", "man", {-12, 0, 6})});
    EXPECT_LT(order().indexOf("man"), order().indexOf("arch#left"));
    open({makeObject("arch", "arch"), makeObject("man", "man", {-12, 0, -6})});
    EXPECT_GT(order().indexOf("man"), order().indexOf("arch#left"));
    EXPECT_EQ(scene().spritesOf("arch")[1].bounds(), QRect(12, -40, 8, 44));
}

TEST_F(Order, WhatIsHeldFollowsFacingAndFrame) {
    Object hero = makeObject("h", "hero");
    open({makeHeldObject("box", "crate", "h"), hero});
    EXPECT_THAT(order(), ElementsAre("h#body", "box", "h#hand"));
    hero.flipX = true;
    hero.animation = "lift";
    perform({edit::ChangeObjects{{hero}}});
    EXPECT_THAT(order(), ElementsAre("box", "h#body", "h#hand"));
    scene().setTime(150 + 100);
    EXPECT_THAT(order(), ElementsAre("h#hand", "box", "h#body"));
    EXPECT_EQ(scene().spritesOf("box")[0].placement.position, (Vec3{0, 30, 0}));
}

TEST_F(Pictures, ArtIsMirroredAboutItsObject) {
    Object flag = makeObject("f", "flag", {100, 3, 4});
    open({flag});
    EXPECT_EQ(extentOf(scene()), QRect(100, -27, 10, 10));
    flag.flipX = true;
    flag.prop = "yard/man";
    perform({edit::ChangeObjects{{flag}}});
    const QImage picture = renderLevel(scene(), {95, -37, 11, 30});
    EXPECT_EQ(picture.pixel(0, 0), manColour);
    EXPECT_NE(picture.pixel(9, 0), manColour);
    EXPECT_EQ(picture.pixel(10, 0), 0U);
}

TEST_F(Pictures, ShowLayersAsTheyAreSet) {
    open({makeObject("a", "crate")});
    perform(changeLayer(document(), 0, [](LayerSettings& layer) { layer.opacity = 0.5; }));
    EXPECT_NEAR(qAlpha(renderLevel(scene(), {0, 0, 1, 1}).pixel(0, 0)), 128, 1);
    perform(changeLayer(document(), 0, [](LayerSettings& layer) { layer.visible = false; }));
    EXPECT_EQ(renderLevel(scene(), {0, 0, 1, 1}).pixel(0, 0), 0U);
    EXPECT_EQ(extentOf(scene()), QRect(0, 0, 1, 1));
}

TEST_F(Pictures, DepthAgreesWithTheOrderUnlessSolidsPassThroughEachOther) {
    // The area is tall enough for several bands, and the edge of one band crosses the objects.
    const QRect area(-30, -520, 60, 600);
    const auto wrongPixels = [&] {
        return differenceOf(renderLevel(scene(), area), renderByDepth(scene(), area), 1).pixels;
    };
    open({makeObject("man", "man", {3, 0, 6}), makeObject("box", "crate"),
          makeObject("rug", "rug")});
    EXPECT_EQ(wrongPixels(), 0);
    // The rug cuts through the man, and hides him on half of the rows that they share.
    open({makeObject("man", "man"), makeObject("rug", "rug", {0, 20, 0})});
    EXPECT_EQ(wrongPixels(), 10 * 10);
}

TEST_F(Explanations, NameTheStepThatDecided) {
    open({makeObject("box", "crate"), makeObject("near", "man", {0, 0, -6}),
          makeObject("top", "crate", {0, 16, 0}), makeObject("twin", "man", {0, 0, -6}),
          makeObject("away", "man", {99, 0, 9})});
    EXPECT_EQ(why("box", "near"),
              "nearer: near is in front of box: it is wholly nearer: it ends at "
              "z = -6, and the other starts at z = -4.");
    EXPECT_EQ(why("near", "box"), why("box", "near"));
    EXPECT_EQ(why("box", "top"),
              "above: top is in front of box: it is wholly above: its base is at "
              "y = 16, and the other's top at y = 16.");
    EXPECT_TRUE(why("near", "twin").startsWith("listedOrder: twin is in front of near"));
    EXPECT_TRUE(why("away", "box").startsWith("nearer: box and away do not overlap"));

    open({makeObject("step", "step"), makeObject("man", "man", {-5, 4, 0}),
          makeObject("rug", "rug", {0, 20, 0})});
    EXPECT_TRUE(why("step", "man").startsWith("slices: man is in front of step"))
        << why("step", "man");
    EXPECT_EQ(why("rug", "man"),
              "pointOrder: rug is in front of man: its reference point is higher.");
    open({makeObject("man", "man"), makeObject("rug", "rug", {0, 20, 3})});
    EXPECT_EQ(why("rug", "man"), "vote: man is in front of rug: its solid is nearer on 100 pixels, "
                                 "and the other's on 70 pixels.");
}

TEST_F(Explanations, MentionPinsCyclesHoldersAndLayers) {
    Level level = levelOf(threeMen(), {{"c", "a"}});
    level.layers.push_back({{.name = "Top", .sort = SortMode::Point},
                            {makeObject("h", "hero"), makeHeldObject("box", "crate", "h")}});
    open(level);
    EXPECT_EQ(why("a", "c"), "pin: a is in front of c: a pin says so.");
    EXPECT_TRUE(
        why("b", "c").contains("b is drawn in front of c to break a cycle, at a cost of 203 "
                               "pixels. Otherwise c would be in front"));
    EXPECT_TRUE(why("h", "box").startsWith("attachment: box is in front of h#body"));
    EXPECT_EQ(why("box", "a"),
              "layers: box is in front of a: its layer, Top, is drawn after Main.");
    EXPECT_EQ(pixelCount(1) + pixelCount(1200), "1 pixel1,200 pixels");
}

} // namespace
} // namespace upstage
