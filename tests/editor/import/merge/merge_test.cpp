#include "editor/import/pipeline_fixture.hpp"

namespace upstage {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

TEST_F(ImportPipeline, AnUnchangedMapChangesNoByteWhateverWasEdited) {
    map().layers[2].objects[0].properties = {{"weight", 2.0}};
    map().layers[2].settings.markers = {
        {"door-9", Marker::Shape::Point, QList<QPointF>{{0.1, 1.0 / 3}}}};
    request.graphLayers = QStringList{"Up"};
    run();
    EXPECT_THAT(run().files, IsEmpty());
    makeTreeProp();
    edit([](Level& level) {
        level.layers[0].tiles.erase({0, 0});
        level.layers[3].objects.pop_back();
        level.layers[3].objects[0].at = {1, 2, 3};
        std::swap(level.layers[0], level.layers[3]);
        level.layers.erase(level.layers.begin() + 2);
    });
    for (const char* name : {"out/town.level.json", "out/town-land.props.json"}) {
        scratch.write(name, scratch.read(name).replace("\n", "\r\n"));
    }
    const ImportPlan again = run();
    EXPECT_TRUE(again.updates);
    EXPECT_THAT(again.files, IsEmpty());
    EXPECT_THAT(again.notes, IsEmpty());
}

TEST_F(ImportPipeline, ATileKeepsItsPinsUntilTheMapErasesOrChangesIt) {
    map().layers[0].settings.name = "Low";
    map().layers[0].tiles = {
        {{0, 0}, {"land/grass"}}, {{0, 1}, {"land/grass"}}, {{0, 2}, {"land/grass"}}};
    run();
    edit([](Level& level) {
        level.pins = {{"Low@0,0", "rock-1"}, {"rock-1", "Low@1,0"}, {"Low@0,0", "Low@2,0"}};
    });
    EXPECT_THAT(run().files, IsEmpty());

    map().layers[0].settings.name = "Meadow";
    map().layers[0].tiles = {{{0, 0}, {"land/grass"}}, {{0, 1}, {"land/trunk"}}};
    EXPECT_THAT(run().notes,
                ElementsAre("Pins removed with objects or tiles that are gone from town: 2."));
    EXPECT_TRUE(stored().pins == (std::vector<Pin>{{"Meadow@0,0", "rock-1"}}));
}

TEST_F(ImportPipeline, ThePinsOfAnImportFollowALayerThatWasRenamedInUpstage) {
    map().layers[0].settings.name = "Low";
    map().layers[0].tiles = {{{0, 0}, {"land/grass"}}, {{0, 1}, {"land/grass"}}};
    map().pins = {{"Low@0,0", "rock-1"}};
    run();
    edit([](Level& level) {
        level.layers[0].settings.name = "Mine";
        level.pins = {{"Mine@0,0", "rock-1"}};
    });
    map().layers[0].tiles[{0, 0}] = {"land/trunk"};
    map().pins.push_back({"Low@1,0", "rock-1"});
    EXPECT_THAT(run().notes, IsEmpty());
    EXPECT_TRUE(stored().pins ==
                (std::vector<Pin>{{"Mine@0,0", "rock-1"}, {"Mine@1,0", "rock-1"}}));
}

TEST_F(ImportPipeline, AChangedMapKeepsTheEditsMadeInUpstage) {
    run();
    const ShapeSpec box{.min = {-3, 0, -2}, .size = {6, 9, 4}};
    edit([&](Level& level) {
        level.propSets[0].props[3].parts[0].shape = box;
        level.layers[2].settings.sort = SortMode::Graph;
        level.layers[2].objects[0].at.y = 20;
        level.layers[2].objects.push_back({"hero", "land/rock"});
        level.layers[0].tiles[{7, 7}] = {"land/rock"};
        level.layers.insert(level.layers.begin() + 1, Layer{{.name = "Mine"}});
        level.pins = {{"hero", "rock-1"}};
    });
    source.sets[0].props[3].parts[0].art.region->moveLeft(0);
    map().layers[0].tiles = {{{0, 1}, {"land/trunk"}}, {{0, 2}, {"land/grass"}}};
    map().layers[2].settings.name = "Props";
    map().layers[2].objects[0] = {"boulder-1", "land/rock", {40, 0, -30}};
    map().layers[2].objects.push_back({"rock-3", "land/rock"});
    map().layers.push_back(mapLayer("Sky", "4"));
    EXPECT_THAT(run().notes, IsEmpty());

    const Level level = stored();
    ASSERT_EQ(level.layers.size(), 5U);
    EXPECT_TRUE(level.layers[0].tiles == (std::map<Cell, Tile>{{{0, 1}, {"land/trunk"}},
                                                               {{0, 2}, {"land/grass"}},
                                                               {{7, 7}, {"land/rock"}}}));
    EXPECT_EQ(level.layers[1].settings.name, "Mine");
    EXPECT_EQ(level.layers[3].settings.name, "Props");
    EXPECT_EQ(level.layers[3].settings.sort, SortMode::Graph);
    EXPECT_THAT(idsOf(level.layers[3]), ElementsAre("rock-1", "rock-2", "rock-3", "hero"));
    EXPECT_EQ(level.layers[3].objects[0].at, (Vec3{40, 20, -30}));
    EXPECT_EQ(level.pins.size(), 1U);
    EXPECT_TRUE(level.propSets[0].props[3].parts[0].shape == box);
    EXPECT_EQ(level.propSets[0].props[3].parts[0].art.region, QRect(0, 0, 16, 16));
    EXPECT_THAT(run().files, IsEmpty());
}

TEST_F(ImportPipeline, TheMapWinsAConflictAndItsRemovedObjectsLoseTheirPins) {
    run();
    edit([](Level& level) {
        level.layers[0].tiles[{0, 0}] = {"land/rock"};
        level.layers[2].objects[0].at.x = 99;
        level.pins = {{"rock-1", "rock-2"}};
    });
    map().layers[0].tiles[{0, 0}] = {"land/trunk"};
    map().layers[2].objects = {{"rock-1", "land/rock", {50, 0, -8}}};
    EXPECT_THAT(run().notes,
                ElementsAre("Pins removed with objects or tiles that are gone from town: 1.",
                            "Changed both here and in town.tmx, which took precedence: 2 of the "
                            "tiles, objects and settings."));
    const Level level = stored();
    EXPECT_EQ(level.layers[0].tiles.at({0, 0}).prop, "land/trunk");
    EXPECT_THAT(idsOf(level.layers[2]), ElementsAre("rock-1"));
    EXPECT_EQ(level.layers[2].objects[0].at.x, 50);
    EXPECT_THAT(level.pins, IsEmpty());
}

TEST_F(ImportPipeline, ANewObjectOfTheMapNeverTakesAnIdThatIsInUseHere) {
    run();
    edit([](Level& level) { level.layers[2].objects.push_back({"rock-3", "land/grass"}); });
    map().layers[2].objects.insert(map().layers[2].objects.begin(), {"rock-3", "land/rock"});
    run();
    map().layers[2].objects[0].at.x = 70;
    run();
    const Document document(stored());
    EXPECT_THAT(idsOf(document.layer(2)), ElementsAre("new-rock-3", "rock-1", "rock-2", "rock-3"));
    EXPECT_EQ(document.object("new-rock-3")->at.x, 70);
    EXPECT_TRUE(*document.object("rock-3") == (Object{"rock-3", "land/grass"}));
}

TEST_F(ImportPipeline, ALayerThatOneSideRemovedLosesNothingThatTheOtherAdded) {
    run();
    edit([](Level& level) {
        level.layers[0].objects = {{"hero", "land/rock"}};
        level.layers.pop_back();
    });
    map().layers[2].objects.push_back({"rock-3", "land/rock"});
    map().layers = {map().layers[2]};
    run();
    const Level level = stored();
    ASSERT_EQ(level.layers.size(), 2U);
    EXPECT_THAT(idsOf(level.layers[0]), ElementsAre("hero"));
    EXPECT_THAT(level.layers[0].tiles, IsEmpty());
    EXPECT_EQ(level.layers[1].settings.name, "New objects");
    EXPECT_THAT(idsOf(level.layers[1]), ElementsAre("rock-3"));
}

TEST_F(ImportPipeline, APropMadeFromTilesFollowsTheMap) {
    run();
    makeTreeProp();
    map().layers[1].tiles[{3, 7}] = {"land/crown"};
    map().layers[1].tiles[{4, 7}] = {"land/trunk"};
    map().layers[1].settings.visible = false;
    map().layers[1].settings.locked = true;
    run();
    EXPECT_THAT(idsOf(stored().layers[1]), ElementsAre("tree-c4r1", "tree-c7r4"));
    EXPECT_THAT(stored().layers[1].tiles, IsEmpty());
    EXPECT_FALSE(stored().layers[1].settings.visible);
    EXPECT_EQ(stored().pins.size(), 1U);

    map().layers[1].settings.visible = true;
    map().layers[1].tiles.erase({0, 4});
    map().layers[1].tiles.erase({1, 4});
    run();
    EXPECT_THAT(idsOf(stored().layers[1]), ElementsAre("tree-c7r4"));
}

} // namespace
} // namespace upstage
