#include "editor/support/yard.hpp"
#include "model/clip.hpp"
#include "model/grouping.hpp"
#include "model/layer_folders.hpp"
#include "model/object_edits.hpp"
#include "model/object_transform.hpp"
#include "model/pin_edits.hpp"
#include "model/prefabs.hpp"

#include <gmock/gmock.h>

namespace upstage {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class Prefabs : public Yard {
protected:
    /// The prefab "camp" has a hero who holds a crate, a man, and a rug that is pinned behind the
    /// man. Its second copy is flipped.
    Prefabs() {
        open({makeObject("hero", "hero", {10, 0, 10}), makeHeldObject("load", "crate", "hero"),
              makeObject("man", "man", {30, 0, 10}), makeObject("rug", "rug", {20, 0, 20})},
             {{"rug", "man"}});
        perform(savePrefab(document(), {"hero", "man", "rug"}, "camp").edits);
        const Addition added =
            placePrefab(document(), *findPrefab(document(), "camp"), 0, {{200, 0, 0}, true});
        perform(added.edits);
        copy = added.references;
    }

    QStringList copy;
};

TEST_F(Prefabs, ACopyHasThePinsAndHoldsAndIsOneGroup) {
    ASSERT_EQ(copy.size(), 4);
    EXPECT_EQ(object(copy[2]).at, (Vec3{180, 0, 0}));
    EXPECT_TRUE(object(copy[2]).flipX);
    EXPECT_EQ(object(copy[1]).heldBy->holder, copy[0]);
    EXPECT_THAT(pins(), ElementsAre("rug<man", QString(copy[3] + '<' + copy[2])));
    EXPECT_EQ(withGroups(document(), {copy[0]}), copy);
    EXPECT_EQ(LevelFiles().load(saved(document().level())), document().level());
}

TEST_F(Prefabs, CopiesFollowMovesAdditionsRemovalsAndPins) {
    perform(moveObjects(document(), copy, Vec3{0, 0, 50}));
    perform(moveObjects(document(), {"hero"}, Vec3{3, 0, 4}));
    perform(removeObjects(document(), {"load"}));
    perform(addObjects(document(), 0, {makeObject("flag", "flag", {0, 0, 10})}));
    perform(removePins(document(), {0}));
    perform(pinChain(document(), {"flag", "rug"}));
    perform(updatePrefab(document(), {"man", "flag"}));
    EXPECT_EQ(object(copy[0]).at, (Vec3{197, 0, 54}));
    EXPECT_EQ(object(copy[2]).at, (Vec3{180, 0, 50}));
    EXPECT_EQ(document().object(copy[1]), nullptr);
    const QString flag = withGroups(document(), {copy[0]}).back();
    EXPECT_EQ(object(flag).at, (Vec3{210, 0, 50}));
    EXPECT_THAT(pins(), ElementsAre("flag<rug", QString(flag + '<' + copy[3])));
}

TEST_F(Prefabs, WhatWasChangedOrDeletedInACopyStays) {
    perform(changeObjects(document(), {copy[2]}, [](Object& man) {
        man.properties = {{"says", "mine"}};
        man.at.z = 7;
    }));
    perform(removeObjects(document(), {copy[3]}));
    perform(changeObjects(document(), {"man"}, [](Object& man) {
        man.properties = {{"says", "all"}, {"health", 3}};
        man.at.x += 5;
        man.prop = "yard/flag";
    }));
    perform(updatePrefab(document(), {"man"}));
    EXPECT_EQ(object(copy[2]).properties, (Json::Members{{"says", "mine"}, {"health", 3}}));
    EXPECT_EQ(object(copy[2]).at, (Vec3{180, 0, 7}));
    EXPECT_EQ(object(copy[2]).prop, "yard/flag");
    EXPECT_EQ(withGroups(document(), {copy[0]}).size(), 3);
}

TEST_F(Prefabs, PastingBringsThePrefabAndAPartStandsAlone) {
    const auto noSet = [](const QString&) { return std::nullopt; };
    const Addition part = pasteObjects(document(), copyObjects(document(), {"man"}), {}, 0, noSet);
    perform(part.edits);
    EXPECT_EQ(object(part.references[0]).group, "");
    const Level clip = copyObjects(document(), copy);
    open(Level::blank(View::HeadOn));
    const Addition whole = pasteObjects(document(), clip, {}, 0, noSet);
    perform(whole.edits);
    perform(placePrefab(
                document(),
                *findPrefab(document(), firstInPrefab(document(), whole.references)->prefab), 0, {})
                .edits);
    EXPECT_EQ(document().objectCount(), 8);
    EXPECT_THAT(messages(), IsEmpty());
}

TEST_F(Prefabs, TheyFollowTheirPropsAndCanBeRemoved) {
    perform(renameProp(document(), "yard/man", "guard"));
    perform(removeProps(document(), {"yard/hero"}));
    perform(placePrefab(document(), *findPrefab(document(), "camp"), 0, {{0, 0, 99}}).edits);
    EXPECT_THAT(messages(), IsEmpty());
    perform(removePrefab(document(), "camp"));
    EXPECT_EQ(object("man").prefab, "");
    EXPECT_THAT(withGroups(document(), {"man"}), ElementsAre("man", "rug"));
}

class Transforms : public Yard {
protected:
    sortcore::Box solidOf(const QString& id) const {
        return scene().spritesOf(id).front().shape().bounds();
    }
    void turn(const QStringList& ids, ObjectTransform to) const {
        perform(
            transformObjects(document(), ids, [=](ObjectTransform& transform) { transform = to; }));
    }
};

TEST_F(Transforms, AShapeFollowsWhereThatHasAMeaning) {
    open({makeObject("rug", "rug"), makeObject("crate", "crate"), makeObject("man", "man"),
          makeObject("step", "step")});
    turn({"rug", "crate", "man"}, {90});
    turn({"step"}, {0, {50, 200}});
    EXPECT_EQ(scene().boundsOf("rug"), QRect(-10, -20, 20, 40));
    EXPECT_EQ(solidOf("rug"), (sortcore::Box{{-10, -1, -20}, {10, 0, 20}}));
    EXPECT_EQ(solidOf("crate"), (sortcore::Box{{-8, 0, -4}, {8, 16, 4}}));
    EXPECT_EQ(scene().boundsOf("man"), QRect(0, -5, 30, 10));
    EXPECT_EQ(solidOf("man").max.x, 30);
    EXPECT_EQ(solidOf("step"), (sortcore::Box{{-4, 0, -8}, {4, 24, 8}}));
    EXPECT_THAT(messages(), IsEmpty());
}

TEST_F(Transforms, SocketsScaleAndAFlippedObjectTurnsAsItIsSeen) {
    open({{"hero", "yard/hero", {}, true}, makeHeldObject("load", "crate", "hero")});
    turn({"hero"}, {0, {200, 200}});
    EXPECT_EQ(scene().spritesOf("load").front().placement.position, (Vec3{-12, 24, 0}));
    turn({"hero"}, {90});
    EXPECT_GT(scene().boundsOf("hero").center().x(), 10);
}

TEST_F(Transforms, TheObjectStillFollowsItsPropAndIsSavedWithKeys) {
    open({makeObject("crate", "crate")});
    turn({"crate"}, {-30, {200, 200}});
    perform(
        changeProp(document(), "yard/crate", [](Prop& prop) { prop.parts[0].shape->size.y = 20; }));
    EXPECT_EQ(solidOf("crate").max.y, 40);
    perform(renameProp(document(), "yard/crate", "box"));
    EXPECT_EQ(countUses(document(), "yard/box"), 1);
    EXPECT_EQ(LevelFiles().load(saved(document().level())).layers, document().level().layers);
    EXPECT_TRUE(
        scratch.read("test.level.json")
            .contains(
                R"("prop": "yard/box", "at": [0, 0, 0], "rotation": 330, "scalePercent": [200, 200])"));
    turn({"crate"}, {360});
    EXPECT_EQ(object("crate").prop, "yard/box");
}

TEST_F(Yard, AFolderMovesWithItsLayersAndPinsStayOnTheirTiles) {
    Level level = levelOf(threeMen());
    Layer walls = tileLayer({}, SortMode::Graph);
    walls.tiles[{0, 0}] = {"yard/crate"};
    walls.settings.name = "Town/Walls";
    level.layers = {walls, {{.name = "Town/Roofs/Red"}}, level.layers[0], {{.name = "Top"}}};
    level.layers[2].settings.name = "Men";
    level.pins = {{"a", "Town/Walls@0,0"}};
    open(level);
    const auto names = [&] {
        QStringList all;
        for (const LayerRow& row : layerRowsOf(document().level())) {
            all << row.name;
        }
        return all;
    };
    ASSERT_THAT(names(),
                ElementsAre("Top", "Men", "Town", "Town/Roofs", "Town/Roofs/Red", "Town/Walls"));
    perform(moveLayerRow(document(), layerRowsOf(document().level())[2], 4, "City"));
    EXPECT_THAT(names(),
                ElementsAre("City", "City/Roofs", "City/Roofs/Red", "City/Walls", "Top", "Men"));
    EXPECT_THAT(pins(), ElementsAre("a<City/Walls@0,0"));
    EXPECT_EQ(document().layer(2).tiles.size(), 1U);
}

} // namespace
} // namespace upstage
