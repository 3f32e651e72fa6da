#include "cli/command_line.hpp"
#include "editor/import/pipeline_fixture.hpp"

#include <QTextStream>

namespace upstage {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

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

TEST_F(ImportPipeline, WhatAnEarlierReleaseLeftOutWaitsUntilTheSourceChanges) {
    run();
    const Level before = stored();
    map().layers[0].settings.parallax = {0.5, 1};
    source.sets[0].props[0].weight = 3;
    for (int time = 0; time < 2; ++time) {
        EXPECT_THAT(run().notes.join(u" ").toStdString(), HasSubstr("with the next change"));
        EXPECT_EQ(stored(), before);
    }
    scratch.write("town.tmx", QByteArray("<map />"));
    EXPECT_THAT(run().notes, IsEmpty());
    EXPECT_EQ(stored().layers[0].settings.parallax, QPointF(0.5, 1));
    EXPECT_EQ(stored().propSets[0].props[0].weight, 3);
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
    EXPECT_THAT(fileErrorOf([&] { run(); }),
                HasSubstr("town.tmx: has no layer “Tree”, only “Ground”, “Up/Trees”, “Things”"));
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
        EXPECT_THAT(fileErrorOf([&] { run(); }), HasSubstr("is another program's file"));
    }
    request.output = scratch.path("town.level.json");
    source.images["sheet.png"] = support::plainImage({4, 4}, rugColour);
    source.sets[0].props[0].parts[0].art = {
        scratch.write("town.art/link.png", support::plainImage({4, 4}, manColour))};
    ASSERT_TRUE(QFile::link(scratch.path("town.art/link.png"), scratch.path("town.art/sheet.png")));
    EXPECT_THAT(fileErrorOf([&] { run(); }), HasSubstr("is being imported"));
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
      <layer id="1" name="Walls" width="2" height="1" mode="add"><data encoding="csv">1,0</data></layer></map>)";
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
        {{scratch.write("a.aseprite", QByteArray("x")), "-o", request.output},
         "a.aseprite: byte 0: the data is cut short"},
        {{scratch.write("a.json", QByteArray("{\n,")), "-o", request.output}, "a.json:2: "}};
    for (const auto& [arguments, complaint] : wrong) {
        EXPECT_EQ(call(arguments), 2);
        EXPECT_THAT(errors.toStdString(), HasSubstr(complaint));
    }
}

} // namespace
} // namespace upstage
