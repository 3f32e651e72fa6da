#include "cli/command_line.hpp"
#include "editor/support/yard.hpp"
#include "import/import_plan.hpp"
#include "import/import_record.hpp"
#include "model/tile_props.hpp"

#include <QDirIterator>

namespace upstage {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// Stands in for a reader: `map` is what the source gives, and a test changes it as a painter
/// would.
class ImportPipeline : public testing::Test {
protected:
    ImportPipeline() {
        const QString sheet = scratch.write("sheet.png", support::plainImage({64, 16}, manColour));
        PropSet set{.key = "land"};
        for (const char* name : {"grass", "crown", "trunk", "rock"}) {
            const QRect region(16 * static_cast<int>(set.props.size()), 0, 16, 16);
            set.props.push_back({name, {{.art = {sheet, region, {8, 8}}}}});
        }
        Level level;
        level.layers = {mapLayer("Ground", "1"), mapLayer("Up/Trees", "2"),
                        mapLayer("Things", "3")};
        level.layers[0].tiles = {{{0, 0}, {"land/grass"}}, {{0, 1}, {"land/grass"}}};
        level.layers[1].tiles = {{{0, 4}, {"land/crown"}}, {{1, 4}, {"land/trunk"}}};
        level.layers[2].settings.grid.reset();
        level.layers[2].objects = {{"rock-1", "land/rock", {8, 0, -8}},
                                   {"rock-2", "land/rock", {12, 0, -10}}};
        source = {.levels = {{.level = level}}, .sets = {set}};
    }

    static Layer mapLayer(const QString& name, const QString& key) {
        return {{.name = name, .sort = SortMode::Fixed, .grid = TileGrid(), .source = key}};
    }

    Level& map() { return source.levels.front().level; }
    Level stored() const { return LevelFiles().load(request.output); }

    ImportPlan run() {
        ImportPlan plan = planImport(source, request);
        EXPECT_THAT(plan.obstacles, IsEmpty());
        writeImport(plan);
        return plan;
    }

    /// As a designer does in the editor.
    void edit(const std::function<void(Level&)>& change) const {
        LevelFiles files;
        Level level = files.load(request.output);
        change(level);
        files.save(level, request.output);
    }

    static QStringList idsOf(const Layer& layer) {
        QStringList ids;
        for (const Object& object : layer.objects) {
            ids << object.id;
        }
        return ids;
    }

    QStringList namesOf(QStringList paths) const {
        for (QString& path : paths) {
            path = QDir(scratch.path()).relativeFilePath(path);
        }
        return paths;
    }

    QStringList filesIn(const QString& folder) const {
        QStringList paths;
        for (QDirIterator file(scratch.path(folder), QDir::Files, QDirIterator::Subdirectories);
             file.hasNext();) {
            paths << file.next();
        }
        paths.sort();
        return namesOf(paths);
    }

    void makeTreeProp() const {
        edit([](Level& level) {
            const TileProp tree{"land/tree", {{{0, 4}, {"land/crown"}}, {{1, 4}, {"land/trunk"}}}};
            level.settings.tileProps = {tree};
            level.propSets[0].props.push_back({"tree", level.propSets[0].props[1].parts});
            level.layers[1].objects = takeOccurrences(level, tree);
            level.pins = {{"rock-1", level.layers[1].objects.at(0).id}};
        });
    }

    support::Scratch scratch;
    ImportRequest request{scratch.write("town.tmx", QByteArray("<map/>")),
                          scratch.path("out/town.level.json")};
    Imported source;
};

TEST_F(ImportPipeline, AllFilesLieBesideTheOutputUnderNamesThatAnyDiskTakes) {
    source.levels = {{"a", "First", map()}, {"b", "Cave: 1/2", map()}, {"c", "CAVE? 1*2", map()}};
    source.images["made.png"] = support::plainImage({4, 4}, rugColour);
    source.sets[0].props[3].parts[0].art = {"made.png"};
    EXPECT_THAT(namesOf(run().results),
                ElementsAre("out/town.level.json", "out/town-Cave_ 1_2.level.json",
                            "out/town-CAVE_ 1_2-2.level.json"));
    EXPECT_THAT(filesIn("out"),
                ElementsAre("out/town-CAVE_ 1_2-2.level.json", "out/town-Cave_ 1_2.level.json",
                            "out/town-land.props.json", "out/town.art/made.png",
                            "out/town.level.import.json", "out/town.level.json"));
    EXPECT_THAT(LiveLevel(stored()).problems.problems(), IsEmpty());
    EXPECT_EQ(findRecordOf(scratch.path("out/town-Cave_ 1_2.level.json")),
              scratch.path("out/town.level.import.json"));

    // A level keeps its file when it is renamed or moved, and a removed one is left alone.
    source.levels = {{"c", "Renamed", map()}, {"a", "First", map()}};
    const ImportPlan second = run();
    EXPECT_THAT(namesOf(second.results),
                ElementsAre("out/town-CAVE_ 1_2-2.level.json", "out/town.level.json"));
    EXPECT_THAT(second.notes, ElementsAre("town-Cave_ 1_2.level.json is no longer in the project, "
                                          "and was left as it is."));
    EXPECT_EQ(filesIn("out").size(), 6);
}

TEST_F(ImportPipeline, AnUnchangedMapChangesNoByteWhateverWasDoneHere) {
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

TEST_F(ImportPipeline, GraphLayersAreChosenByNameOrGroupAndTheirPropsAreFitted) {
    const auto shaped = [&] {
        QStringList names;
        const Level level = stored();
        for (const Prop& prop : level.propSets[0].props) {
            names << (prop.parts[0].shape ? QStringList{prop.name} : QStringList());
        }
        return names;
    };
    request.graphLayers = QStringList{"Up"};
    run();
    EXPECT_EQ(stored().layers[0].settings.sort, SortMode::Fixed);
    EXPECT_EQ(stored().layers[1].settings.sort, SortMode::Graph);
    EXPECT_THAT(shaped(), ElementsAre("crown", "trunk"));

    EXPECT_EQ(stored().layers[2].settings.name, "Characters");
    EXPECT_EQ(characterLayerOf(stored()), 2);

    edit([](Level& level) { level.layers[3].settings.name = "Renamed here"; });
    request.graphLayers = QStringList{"Things"};
    request.fit = false;
    run();
    EXPECT_EQ(characterLayerOf(stored()), 3);
    EXPECT_EQ(stored().layers.size(), 4U);
    EXPECT_THAT(shaped(), ElementsAre("crown", "trunk"));

    // A prop that is newly painted on a graph layer is fitted, though no layer is named.
    request = {request.source, request.output};
    map().layers[1].tiles[{5, 5}] = {"land/grass"};
    run();
    EXPECT_THAT(shaped(), ElementsAre("grass", "crown", "trunk"));

    request.graphLayers = QStringList{"Tree"};
    EXPECT_THAT(complaintOf([&] { run(); }),
                HasSubstr("town.tmx: has no layer “Tree”, only “Ground”, “Up/Trees”, “Things”"));
}

TEST_F(ImportPipeline, AChangedMapKeepsWhatWasDoneHere) {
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

TEST_F(ImportPipeline, TheMapWinsAClashAndTakesPinsAwayWithItsObjects) {
    run();
    edit([](Level& level) {
        level.layers[0].tiles[{0, 0}] = {"land/rock"};
        level.layers[2].objects[0].at.x = 99;
        level.pins = {{"rock-1", "rock-2"}};
    });
    map().layers[0].tiles[{0, 0}] = {"land/trunk"};
    map().layers[2].objects = {{"rock-1", "land/rock", {50, 0, -8}}};
    EXPECT_THAT(run().notes,
                ElementsAre("Pins removed with objects that are gone from town: 1.",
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

TEST_F(ImportPipeline, FilesThatItDidNotWriteAreObstacles) {
    scratch.write("out/town-land.props.json", QByteArray("mine"));
    scratch.write("out/town.level.json", QByteArray("mine"));
    ImportPlan plan = planImport(source, request);
    EXPECT_THAT(namesOf(plan.obstacles),
                ElementsAre("out/town.level.json", "out/town-land.props.json"));
    writeImport(plan);

    // Another map is no update of this one, but the same map in another folder is.
    map().layers[0].tiles.clear();
    request.source = scratch.write("moved/town.tmx", QByteArray("<map/>"));
    EXPECT_THAT(namesOf(planImport(source, request).obstacles),
                ElementsAre("out/town.level.json", "out/town.level.import.json"));
    QFile::remove(scratch.path("town.tmx"));
    EXPECT_TRUE(run().updates);
}

TEST_F(ImportPipeline, ALevelCanBeRenamedAlongWithItsRecord) {
    run();
    edit([](Level& level) { level.pins = {{"rock-1", "rock-2"}}; });
    request.output = scratch.path("out/city.level.json");
    QFile::rename(scratch.path("out/town.level.json"), request.output);
    QFile::rename(scratch.path("out/town.level.import.json"), recordPathFor(request.output));
    map().layers[0].tiles.clear();
    run();
    EXPECT_THAT(filesIn("out"), ElementsAre("out/city.level.import.json", "out/city.level.json",
                                            "out/town-land.props.json"));
    EXPECT_THAT(stored().layers[0].tiles, IsEmpty());
    EXPECT_EQ(stored().pins.size(), 1U);
}

TEST_F(ImportPipeline, AMadeImageThatWasPaintedOverIsNotLost) {
    source.levels.clear();
    request.output = scratch.path("out/cart.props.json");
    source.sets[0].props[0].parts[0].art = {"made.png"};
    for (const QRgb colour : {rugColour, crateColour}) {
        source.images["made.png"] = support::plainImage({4, 4}, colour);
        EXPECT_THAT(namesOf(run().results), ElementsAre("out/cart.props.json"));
        EXPECT_EQ(QImage(scratch.path("out/cart.art/made.png")).pixel(0, 0), colour);
    }
    scratch.write("out/cart.art/made.png", support::plainImage({4, 4}, manColour));
    EXPECT_THAT(run().files, IsEmpty());
    source.images["made.png"].fill(rugColour);
    EXPECT_THAT(namesOf(planImport(source, request).obstacles),
                ElementsAre("out/cart.art/made.png"));
}

TEST_F(ImportPipeline, ASourceIsNeverWritten) {
    request.afresh = true;
    for (const QString& output :
         {request.source, scratch.path("sheet.png"),
          scratch.write("tiles.json", QByteArray(R"({"tilewidth": 16})"))}) {
        request.output = output;
        EXPECT_THAT(complaintOf([&] { run(); }), HasSubstr("is another program's file"));
    }
    request.output = scratch.path("town.level.json");
    source.images["sheet.png"] = support::plainImage({4, 4}, rugColour);
    source.sets[0].props[0].parts[0].art = {
        scratch.write("town.art/link.png", support::plainImage({4, 4}, manColour))};
    ASSERT_TRUE(QFile::link(scratch.path("town.art/link.png"), scratch.path("town.art/sheet.png")));
    EXPECT_THAT(complaintOf([&] { run(); }), HasSubstr("is being imported"));
}

TEST_F(ImportPipeline, TheCommandImportsUpdatesAndOverwritesOnlyWhenForced) {
    QString out;
    QString errors;
    const auto call = [&](const QStringList& arguments) {
        out = errors = QString();
        QTextStream outStream(&out);
        QTextStream errorStream(&errors);
        return runCommandLine(QStringList{"import"} + arguments, outStream, errorStream);
    };
    QByteArray text =
        R"(<map orientation="orthogonal" width="2" height="1" tilewidth="16" tileheight="16">
      <tileset firstgid="1" name="land" tilewidth="16" tileheight="16" tilecount="4" columns="4">
        <image source="sheet.png" width="64" height="16"/></tileset>
      <layer id="1" name="Walls" width="2" height="1" parallaxx="0.5"><data encoding="csv">1,0</data></layer></map>)";
    scratch.write("town.tmx", text);
    scratch.write("out/town.level.json", QByteArray("mine"));
    const QStringList usual{request.source, "-o", request.output};
    EXPECT_EQ(call(usual), 2);
    EXPECT_THAT(errors.toStdString(), HasSubstr("town.level.json: is already there"));
    EXPECT_THAT(filesIn("out"), ElementsAre("out/town.level.json"));

    ASSERT_EQ(call(usual + QStringList{"--force", "--graph", "Walls"}), 0) << errors;
    EXPECT_EQ(out, request.output + u'\n');
    EXPECT_THAT(errors.toStdString(), HasSubstr("town.tmx: note: "));
    EXPECT_EQ(scratch.read("town.tmx"), text);

    scratch.write("town.tmx", text.replace("1,0", "1,2"));
    QFile::remove(scratch.path("sheet.png"));
    ASSERT_EQ(call(usual), 0) << errors;
    EXPECT_THAT(errors.toStdString(), HasSubstr("sheet.png"));
    EXPECT_EQ(stored().layers[0].tiles.size(), 2U);
    EXPECT_EQ(stored().layers[0].settings.sort, SortMode::Graph);

    ASSERT_EQ(call(usual + QStringList{"--force"}), 0) << errors;
    EXPECT_EQ(stored().layers[0].settings.sort, SortMode::Graph);
    EXPECT_EQ(call({scratch.write("copy.tmx", text), "-o", request.output}), 2);
    EXPECT_THAT(errors.toStdString(), HasSubstr("town.tmx. If that file has only been renamed"));
    ASSERT_EQ(call(usual + QStringList{"--afresh"}), 0) << errors;
    EXPECT_EQ(stored().layers[0].settings.sort, SortMode::Fixed);

    const std::vector<std::pair<QStringList, const char*>> wrong{
        {{request.source, "-o", scratch.path("a.props.json")}, "is a map, so it becomes"},
        {usual + QStringList{"--scale", "17"}, "--scale must be a whole number from 1 to 16"},
        {{scratch.path("none.tmx"), "-o", request.output}, "none.tmx: cannot be read"},
        {{scratch.write("a.aseprite", QByteArray("x")), "-o", request.output}, "sprite sheet"},
        {{scratch.write("a.json", QByteArray("{\n,")), "-o", request.output}, "a.json:2: "}};
    for (const auto& [arguments, complaint] : wrong) {
        EXPECT_EQ(call(arguments), 2);
        EXPECT_THAT(errors.toStdString(), HasSubstr(complaint));
    }
}

} // namespace
} // namespace upstage
