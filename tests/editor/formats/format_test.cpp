#include "editor/support/yard.hpp"
#include "formats/bundle_format.hpp"

#include <QDirIterator>

namespace upstage {
namespace {

using testing::AllOf;
using testing::HasSubstr;

constexpr const char* sampleLevel =
    UPSTAGE_SOURCE_DIR "/tests/editor/formats/samples/every-key.level.json";
constexpr const char* sampleProps =
    UPSTAGE_SOURCE_DIR "/tests/editor/formats/samples/every-key.props.json";

TEST(Formats, EveryKeySurvivesKnownOrNot) {
    for (const char* path : {sampleLevel, sampleProps}) {
        EXPECT_EQ(canonicalText(path).toStdString(), readFile(path).toStdString());
    }
}

TEST(Formats, TheKeysOfALevelMeanWhatTheySay) {
    const Level level = LevelFiles().load(sampleLevel);
    EXPECT_EQ(level.settings.bounds, QRect(-10, -200, 640, 360));
    EXPECT_EQ(level.settings.view, View::Isometric);
    EXPECT_EQ(level.settings.unknown.size(), 1U);
    EXPECT_TRUE(level.propSets[1].missing);
    const Layer& floor = level.layers[0];
    EXPECT_TRUE(floor.settings ==
                (LayerSettings{"Floor",
                               SortMode::Fixed,
                               false,
                               true,
                               0.25,
                               TileGrid{TileGrid::Kind::Hexagonal, {32, 28}, true, true, 16},
                               {1, 2, 3},
                               noTint,
                               {},
                               {},
                               {{"speed", Json::Decimal{"0.50"}}},
                               {{"x-layer", {}}}}));
    EXPECT_TRUE(floor.tiles.at({.row = -4, .column = 1}).flipX);
    const Object& hero = level.layers[1].objects[0];
    EXPECT_TRUE(hero == (Object{"hero",
                                "all/hero",
                                {1, 2, 3},
                                true,
                                "walk",
                                {},
                                {{"hp", 10}},
                                {{"x-seed", Json::Decimal{"123456789012345678901234567890"}}}}));
    EXPECT_TRUE(level.layers[1].objects[1].heldBy == (Hold{"hero", "grip", {{"x-hold", true}}}));
    const LayerSettings& dust = level.layers[2].settings;
    EXPECT_EQ(dust.sort, SortMode::Point);
    EXPECT_EQ(dust.tint, 0xFFFF'8040);
    EXPECT_EQ(dust.source, "7");
    EXPECT_EQ(dust.markers.at(0).shape, Marker::Shape::Rectangle);
    EXPECT_EQ(dust.markers.at(0).points.boundingRect(), QRectF(0, 0, 8.5, 4));
    EXPECT_EQ(level.settings.grid.order, TileGrid::Order::LeftUp);
    EXPECT_TRUE(level.settings.tileProps.at(0).tiles.at(1) ==
                (TileProp::Piece{{.row = 1, .column = 2}, {"all/card", true}}));
}

TEST(Formats, TheKeysOfAPropMeanWhatTheySay) {
    const Document document(LevelFiles().load(sampleLevel));
    const auto shapeOf = [&](const char* name) { return *document.prop(name)->parts[0].shape; };
    EXPECT_THAT(shapeOf("all/painted").heights.values,
                testing::ElementsAre(0, 65535, 65535, 65535, 1, 2, 3, 3));
    EXPECT_EQ(shapeOf("all/stairs").rises, ShapeSpec::Direction::Toward);
    EXPECT_EQ(shapeOf("all/oblique").kind, ShapeSpec::Kind::ObliqueBox);
    EXPECT_EQ(shapeOf("all/mapped").min.y, 7);
    EXPECT_TRUE(document.prop("all/box")->parts[0].art.image.endsWith("/formats/sheet.png"));

    const Prop& hero = *document.prop("all/hero");
    const std::vector<AnimationFrame> frames = hero.framesOf({});
    ASSERT_EQ(frames.size(), 3U);
    EXPECT_TRUE(hero.artOf(0, frames[1]) ==
                (Art{hero.parts[0].art.image, QRect(16, 0, 16, 32), {7, 32}}));
    EXPECT_EQ(hero.artOf(0, frames[2]).region, std::nullopt);
    EXPECT_EQ(hero.artOf(1, frames[2]).region, QRect(1, 2, 3, 4));
    EXPECT_EQ(hero.socketAt(0, frames[2]), (Vec3{5, 9, 0}));
    EXPECT_EQ(hero.orderOf(frames[0], true).front(), "hand");
    EXPECT_EQ(hero.orderOf(frames[2], false).front(), "grip");

    const Prop& turned = *document.prop("all/turned");
    const Adjustment adjust{0xFFFF'00FF, {-1, 1.5}, 22.5, {{"x-adjust", 1}}};
    EXPECT_TRUE(turned.artOf(0, turned.framesOf("settle")[0]).adjust == adjust);
    EXPECT_TRUE(turned.artOf(0, turned.framesOf("settle")[1]).adjust == Adjustment());
    EXPECT_EQ(document.prop("all/tower")->parts[0].art.pieces.at(1).origin, QPoint(4, 16));
}

TEST(Formats, ABundleHoldsALevelWithItsSets) {
    Level level = LevelFiles().load(sampleLevel);
    level.propSets.push_back({.key = "own", .props = level.propSets[0].props});
    const Bundle bundle = parseBundle(bundleText({sampleLevel, level}), "autosave");
    EXPECT_EQ(bundle.path, sampleLevel);
    EXPECT_TRUE(bundle.level == level);
    EXPECT_THAT(fileErrorOf([] { parseBundle(readFile(sampleLevel), "autosave"); }),
                HasSubstr("autosave:2: format: expected \"upstage-bundle\""));
}

TEST(Formats, TheExamplesAreCanonicalAndHaveNoProblems) {
    int levels = 0;
    for (QDirIterator file(UPSTAGE_SOURCE_DIR "/resources/examples",
                           {"*.level.json", "*.props.json"}, QDir::Files,
                           QDirIterator::Subdirectories);
         file.hasNext();) {
        const QString path = file.next();
        EXPECT_TRUE(canonicalText(path) == readFile(path)) << path;
        if (path.endsWith(".level.json")) {
            ++levels;
            const LiveLevel example(LevelFiles().load(path));
            for (const auto& problem : example.problems.problems()) {
                EXPECT_EQ(problem->severity, Problem::Severity::Hint) << path << problem->message;
            }
        }
    }
    EXPECT_GT(levels, 0);
}

struct Mistake {
    const char* right;
    const char* wrong;
    const char* complaint;
};

void expectComplaints(const char* sample, std::initializer_list<Mistake> mistakes) {
    const support::Scratch scratch;
    for (const Mistake& mistake : mistakes) {
        QByteArray text = readFile(sample);
        const qsizetype at = text.indexOf(mistake.right);
        ASSERT_GE(at, 0) << mistake.right;
        const QString path = scratch.write(
            "bad.json", text.replace(at, QByteArrayView(mistake.right).size(), mistake.wrong));
        EXPECT_THAT(fileErrorOf([&] { canonicalText(path); }),
                    AllOf(HasSubstr(path.toStdString()), HasSubstr(mistake.complaint)));
    }
}

TEST(Formats, AMistakeInALevelIsNamedByLineKeyAndCause) {
    expectComplaints(
        sampleLevel,
        {{R"("version": 1)", R"("version": 2)",
          ":3: version: the file is in version 2 of its format, from a newer Upstage"},
         {"upstage-level", "tiled", R"(:2: format: expected "upstage-level", found "tiled")"},
         {R"("layers")", R"("Layers")", ":1: “layers” is missing"},
         {"640, 360", "0, 360", ":4: bounds: the width and the height"},
         {"[32, 16]", "[32, 0]", ":6: grid.size: a cell must be at least 1 pixel"},
         {R"("far":)", R"("a/b":)", ":11: propSets.a/b: the key of a prop set cannot"},
         {"../elsewhere/far", "./every-key", ":11: propSets.far: is the same file as “all”"},
         {"0.25", "25", ":14: layers[0].opacity: 25 is not between 0 and 1"},
         {"[7, 2,", "[1, -4,", ":17: layers[0].tiles[2][2]: column 1 of row -4 is filled twice"},
         {R"("graph")", R"("Graph")",
          R"(:19: layers[1].sort: "Graph" is not one of graph, point, fixed)"},
         {R"("at": [1, 2, 3])", R"("at": [1, 2])",
          ":20: layers[1].objects[0].at: expected [x, y, z], found [1, 2]"},
         {"[0, 0, 0]", "[0, 0.5, 0]", ":21: layers[1].objects[1].at[1]: 0.5 is not a whole number"},
         {"[0, 0, 0]", "[0, 0, 1e20]", "at[2]: 1e20 is not between -100000000 and 100000000"},
         {"[0, 0, 0]", R"(["0", 0, 0])", R"(at[0]: expected a number, found "0")"},
         {R"("id": "load")", R"("id": "hero")",
          ":21: layers[1].objects[1].id: the id “hero” is already used on line 20"},
         {R"("id": "load")", R"("id": "")", "id: must not be empty"},
         {R"("id": "load")", R"("id": 7)", "id: expected text in quotes, found 7"},
         {"#ff8040", "orange", ":23: layers[2].tint: expected a colour such as"},
         {", [0, 4]]", "]", ":24: layers[2].markers[0].points: expected four corners"},
         {R"("front")", R"("ahead")", ":28: pins[0]: “front” is missing"}});
}

TEST(Formats, AMistakeInAPropSetIsNamedByLineKeyAndCause) {
    expectComplaints(
        sampleProps,
        {{R"("version": 1)", R"("version": 9)", ":3: version: the file is in version 9"},
         {R"("origin": [4, 8], "x)", R"("x)", ":5: props.card: “origin” is missing"},
         {R"("kind": "box")", R"("kind": "cone")",
          R"(:6: props.box.shape.kind: "cone" is not one of box, )"},
         {"[8, 6, 4]", "[8, -6, 4]", ":6: props.box.shape.size: no size can be negative"},
         {", [4, 6]]", "]", ":12: props.polygon.shape.points: a polygon needs at least three"},
         {"65535*3", "65536*3", ":15: props.painted.shape.rows[0]: “65536*3” is not a height"},
         {"0 65535*3", "", "rows[0]: a row needs at least one height"},
         {"3*2", "3", ":16: props.painted.shape.rows[1]: has 3 heights, and the row before it 4"},
         {R"("follows": "body")", R"("follows": "hand")",
          ":20: props.hero.parts[1]: a part can only follow"},
         {R"("name": "grip")", R"("name": "hand")", "already has a part or socket “hand”"},
         {R"(["body", "grip", "hand"])", R"(["body", "hand"])",
          "order: must list each of these once: body, hand, grip"},
         {R"("animation": "walk")", R"("animation": "run")", "animation: the prop has no “run”"},
         {"[-1, 1.5]", "[0, 1.5]", ":36: props.turned.adjust.scale: a factor cannot be 0"},
         {R"("duration": 80)", R"("duration": 0)",
          ":23: props.hero.animations.walk.frames[0].duration: 0 is not between"},
         {R"("duration": 80)",
          R"("duration": 80, "adjust": {}, "collage": [{"image": "a", "origin": [0, 0]}])",
          "cannot apply to a collage"},
         {R"({"grip": [5)", R"({"grab": [5)",
          ":25: props.hero.animations.walk.frames[2].sockets.grab: the prop has no"}});
}

} // namespace
} // namespace upstage
