#include "authoring/rejoining.hpp"
#include "authoring/tile_collage.hpp"
#include "cli/command_line.hpp"
#include "editor/support/block_art.hpp"
#include "editor/support/painted_town.hpp"
#include "formats/level_files.hpp"
#include "import/import_plan.hpp"
#include "import/sources.hpp"
#include "model/object_edits.hpp"
#include "problems/live_level.hpp"
#include "scene/painting.hpp"
#include "support/random.hpp"

#include <QTextStream>
#include <gmock/gmock.h>

namespace upstage {
namespace {

using testing::IsEmpty;
using testing::SizeIs;

class Depth : public testing::Test {
protected:
    static constexpr QRgb figureColour = 0xFFFF'00FF;

    Depth() {
        town.plantTree({1, 1});
        town.plantTree({20, 9});
        town.buildHouse({6, 1, 6, 5});
        town.buildFence({12, 3, 6, 6}); // It touches the house.
        town.layPath({1, 10, 9, 4});
        town.sowFlowers({12, 12});
        town.hangSign({8 * 16, 5 * 16 + 6});
    }

    void import(const QStringList& flags, const QString& source = {}) {
        map = source.isEmpty() ? town.write() : source;
        QString text;
        QTextStream stream(&text);
        ASSERT_EQ(runCommandLine(QStringList{"import", map, "-o", output} + flags, stream, stream),
                  0)
            << text;
    }

    Level stored() const { return LevelFiles().load(output); }

    void edit(const std::function<void(Level&)>& change) const {
        LevelFiles files;
        Level level = files.load(output);
        change(level);
        files.save(level, output);
    }

    static QImage pictureOfLevel(Level level) {
        LiveLevel live(std::move(level));
        return renderLevel(live.scene, extentOf(live.scene));
    }

    bool keepsPicture() const {
        Imported flat = readSource(map);
        flat.levels.front().level.propSets = flat.sets;
        return pictureOfLevel(flat.levels.front().level) == pictureOfLevel(stored());
    }

    /// Returns how many of the 10 x 24 pixels of a figure show, with its feet at this pixel.
    int shownOfFigureAt(QPoint feet) const {
        Level level = stored();
        const Art art{.image =
                          scratch.write("figure.png", support::plainImage({10, 24}, figureColour)),
                      .origin = {5, 24}};
        const ShapeSpec body{.min = {-5, 0, 0}, .size = {10, 22, 2}};
        level.propSets.push_back(
            {.key = "own", .props = {{"figure", {{.art = art, .shape = body}}}}});
        level.layers[characterLayerOf(level).value()].objects.push_back(
            {"figure", "own/figure", atHeight(feet)});
        const QImage picture = pictureOfLevel(std::move(level));
        const auto* pixels = reinterpret_cast<const QRgb*>(picture.constBits());
        return static_cast<int>(
            std::count(pixels, pixels + picture.width() * picture.height(), figureColour));
    }

    static std::vector<Object> objectsOf(const Level& level, const QString& propStart) {
        std::vector<Object> found;
        for (const Layer& layer : level.layers) {
            std::ranges::copy_if(
                layer.objects, std::back_inserter(found),
                [&](const Object& object) { return object.prop.startsWith(propStart); });
        }
        return found;
    }

    /// Returns the joined object that stands in a cell.
    Object thingIn(const char* cell) const {
        const std::vector<Object> things = objectsOf(stored(), "things/");
        const auto found =
            std::ranges::find_if(things, [&](const Object& o) { return o.id.endsWith(cell); });
        return found == things.end() ? Object() : *found;
    }

    void split(const QString& id) const {
        edit([&](Level& level) {
            Document document(level);
            document.commit({}, splitThings(document, {id}).edits);
            level = document.level();
        });
    }

    void join(const QStringList& names) const {
        edit([&](Level& level) {
            Document document(level);
            const Join join(document, names);
            LiveLevel loose(join.looseLevel());
            Prop prop = propFromTiles(loose.scene, join.markedLayers());
            prop.name = "whole";
            const TileProp made = patternOf(join.looseLevel(), join.markedLayers());
            document.commit({}, join.result(prop, made, std::nullopt).edits);
            level = document.level();
        });
    }

    void expectTrueDepth() const {
        EXPECT_TRUE(keepsPicture());
        EXPECT_EQ(shownOfFigureAt({40, 54}), 0) << "behind the crown";
        EXPECT_EQ(shownOfFigureAt({40, 84}), 240) << "before the trunk";
        EXPECT_EQ(shownOfFigureAt({140, 100}), 240) << "before the house and its sign";
        EXPECT_EQ(shownOfFigureAt({150, 43}), 0) << "behind the house";
        EXPECT_EQ(shownOfFigureAt({240, 70}), 240) << "inside the ring, before its far side";
        EXPECT_LT(shownOfFigureAt({240, 138}), 240) << "inside the ring, behind its near side";
    }

    support::Scratch scratch;
    support::PaintedTown town{scratch, {24, 16}};
    QString map;
    QString output = scratch.path("town.level.json");
};

TEST_F(Depth, ATownGetsItsTrueDepthAndKeepsItsPicture) {
    import({"--auto-depth"});
    expectTrueDepth();
    EXPECT_EQ(shownOfFigureAt({80, 200}), 240) << "on the path";
    EXPECT_EQ(shownOfFigureAt({200, 198}), 240) << "on the flowers";
    EXPECT_EQ(stored().settings.bounds, QRect(0, 0, 384, 256));
    EXPECT_THAT(stored().pins, IsEmpty());
    EXPECT_THAT(LiveLevel(stored()).problems.problems(), IsEmpty());
}

TEST_F(Depth, ChosenLayersGetItTooAndTheirTilesStayTiles) {
    town.erase({1, 10, 9, 4});
    import({"--graph", "Middle", "--graph", "Above", "--graph", "Signs"});
    expectTrueDepth();
    EXPECT_THAT(objectsOf(stored(), ""), SizeIs(1));
}

TEST_F(Depth, WithChosenLayersACharacterGoesBehindTheTilesThatItWasDrawnOver) {
    town.write();
    const QByteArray text = scratch.read("town.tmx").replace(R"(name="sign")", R"(name="npc")");
    import({"--graph", "Middle", "--graph", "Above", "--graph", "Signs"},
           scratch.write("town.tmx", text));
    EXPECT_EQ(objectsOf(stored(), "town/").at(0).at.y, 0);
    EXPECT_THAT(stored().pins, IsEmpty());
    EXPECT_FALSE(keepsPicture());
}

TEST_F(Depth, EqualThingsBecomeOneProp) {
    import({"--auto-depth"});
    ASSERT_FALSE(thingIn("c2r4").prop.isEmpty());
    EXPECT_EQ(thingIn("c2r4").prop, thingIn("c21r12").prop);
    const Level level = stored();
    const auto house =
        std::ranges::find(level.settings.tileProps, thingIn("c9r5").prop, &TileProp::prop);
    ASSERT_NE(house, level.settings.tileProps.end());
    EXPECT_THAT(house->tiles, SizeIs(30)) << "the fence beside it is no part of it";
    EXPECT_TRUE(Document(level).prop(house->prop)->confidence);
}

TEST_F(Depth, TheCollisionShapesAndPropertiesOfTilesGoToTheirThing) {
    town.write();
    const QByteArray trunk =
        R"(<tile id="40"><properties><property name="wood" value="oak"/></properties>
        <objectgroup><object x="2" y="6" width="12" height="9"/></objectgroup></tile></tileset>)";
    import({"--auto-depth"},
           scratch.write("town.tmx", scratch.read("town.tmx").replace("</tileset>", trunk)));
    const Prop tree = *Document(stored()).prop(thingIn("c2r4").prop);
    ImageCache images;
    const int toTopOfArt = -Appearance::of(tree, {}, images).bounds.top() - 2;
    EXPECT_EQ(tree.parts[0].shape, ShapeSpec({.min = {-6, 0, -7}, .size = {12, toTopOfArt, 9}}));
    EXPECT_NE(findMember(tree.properties, u"wood"), nullptr);
}

TEST_F(Depth, ASignHangsOnItsWallAlsoAfterTheMapMovesIt) {
    import({"--auto-depth"});
    const Object sign = objectsOf(stored(), "town/").at(0);
    EXPECT_NEAR(sign.at.y, 10, 2);
    town.hangSign({10 * 16, 5 * 16});
    import({});
    EXPECT_THAT(objectsOf(stored(), "town/"), SizeIs(2));
    EXPECT_TRUE(keepsPicture());
}

TEST_F(Depth, ImportingAgainChangesNothingOrFollowsTheMapAndKeepsCorrections) {
    import({"--auto-depth"});
    EXPECT_THAT(planImport(readSource(map), {map, output}).files, IsEmpty());

    const QString tree = thingIn("c2r4").prop;
    const ShapeSpec corrected{.min = {-3, 0, -6}, .size = {6, 50, 5}};
    edit([&](Level& level) {
        for (Prop& prop : level.propSets.back().props) {
            if (tree.endsWith(prop.name)) {
                prop.parts.front().shape = corrected;
                prop.confidence.reset();
            }
        }
    });
    town.erase({1, 1, 3, 4});
    town.plantTree({14, 10});
    import({});
    EXPECT_THAT(thingIn("c2r4").id.toStdString(), IsEmpty());
    EXPECT_EQ(thingIn("c15r13").prop, tree);
    EXPECT_EQ(Document(stored()).prop(tree)->parts.front().shape, corrected);
    EXPECT_TRUE(keepsPicture());
}

TEST_F(Depth, ASplitHoldsForEqualThingsAndThroughTheNextImport) {
    import({"--auto-depth"});
    const Object tree = thingIn("c2r4");
    split(tree.id);
    EXPECT_THAT(objectsOf(stored(), tree.prop), IsEmpty());
    EXPECT_TRUE(keepsPicture());

    town.erase({1, 1, 3, 4});
    town.plantTree({14, 10});
    import({});
    EXPECT_THAT(objectsOf(stored(), tree.prop), IsEmpty());
    EXPECT_TRUE(keepsPicture());
}

TEST_F(Depth, AJoinOfTwoThingsLeavesEqualThingsAloneAndFollowsTheMap) {
    town.plantTree({17, 9});
    import({"--auto-depth"});
    const QString tree = thingIn("c2r4").prop;
    join({thingIn("c18r12").id, thingIn("c21r12").id});
    EXPECT_THAT(objectsOf(stored(), "own/whole"), SizeIs(1));
    EXPECT_THAT(objectsOf(stored(), tree), SizeIs(1));
    EXPECT_TRUE(keepsPicture());

    town.erase({17, 9, 6, 4});
    town.plantTree({17, 11});
    town.plantTree({20, 11});
    import({});
    EXPECT_THAT(objectsOf(stored(), "own/whole"), SizeIs(1));
    EXPECT_THAT(objectsOf(stored(), tree), SizeIs(1));
    EXPECT_TRUE(keepsPicture());

    split(objectsOf(stored(), "own/whole").at(0).id);
    town.erase({17, 11, 6, 4});
    import({});
    EXPECT_THAT(objectsOf(stored(), "own/whole"), IsEmpty());
    EXPECT_TRUE(keepsPicture());
}

TEST_F(Depth, WhatIsPaintedInTheWrongOrderIsPinned) {
    town.hangSign({300, 40});
    town.hangSign({309, 33}); // It is farther away, but is painted later.
    town.write();
    const QByteArray text =
        scratch.read("town.tmx").replace("<objectgroup ", R"(<objectgroup draworder="index" )");
    import({"--auto-depth"}, scratch.write("town.tmx", text));
    EXPECT_TRUE(keepsPicture());
    EXPECT_THAT(stored().pins, testing::Not(IsEmpty()));
    EXPECT_THAT(planImport(readSource(map), {map, output}).files, IsEmpty());
}

TEST_F(Depth, NoPaintingChanges) {
    for (int seed = 0; seed < 6; ++seed) {
        support::Random random(seed);
        for (int stroke = 0; stroke < 12; ++stroke) {
            const QRect cells(random.between(0, 16), random.between(0, 9), random.between(3, 7),
                              random.between(4, 6));
            town.plantTree({random.between(0, 20), random.between(0, 11)});
            town.hangSign({random.between(0, 360), random.between(16, 250)});
            const std::array paint{&support::PaintedTown::buildHouse,
                                   &support::PaintedTown::buildFence,
                                   &support::PaintedTown::layPath, &support::PaintedTown::erase};
            (town.*paint[random.between(0, 3)])(cells);
        }
        import({"--auto-depth", "--afresh"});
        EXPECT_TRUE(keepsPicture()) << seed;
        import({"--graph", "Middle", "--graph", "Above", "--graph", "Signs", "--afresh"});
        EXPECT_TRUE(keepsPicture()) << seed;
    }
}

TEST_F(Depth, ShiftedIsometricLayersAreStoreys) {
    const support::BlockArt block({{{}, {16, 16, 16}}}, View::Isometric);
    scratch.write("block.png", block.image());
    const QString source = scratch.write("tower.tmx", QByteArray(R"(
        <map orientation="isometric" width="2" height="2" tilewidth="32" tileheight="16">
        <tileset firstgid="1" name="t" tilewidth="32" tileheight="32" columns="0">
        <tile id="0"><image source="block.png"/></tile></tileset>
        <layer id="1" name="A" width="2" height="2"><data encoding="csv">1,1,1,1</data></layer>
        <layer id="2" name="B" width="2" height="2" offsety="-16"><data encoding="csv">1,0,0,0</data></layer>
        </map>)"));
    for (const QStringList& flags :
         {QStringList{"--auto-depth"}, QStringList{"--graph", "A", "--graph", "B"}}) {
        import(flags + QStringList{"--afresh"}, source);
        const Level level = stored();
        EXPECT_EQ(level.layers.at(1).settings.offset.y, 16);
        EXPECT_EQ(level.layers.at(1).tiles.size(), 1);
        EXPECT_THAT(level.pins, IsEmpty());
        EXPECT_TRUE(keepsPicture());
    }
}

TEST_F(Depth, ReportsProgressAndStopsWhenAsked) {
    map = town.write();
    const auto callsUntil = [&](int last) {
        int calls = 0;
        planImport(readSource(map), {.source = map, .output = output, .autoDepth = true},
                   [&](int done, int total) {
                       EXPECT_LE(done, total);
                       return ++calls < last;
                   });
        return calls;
    };
    EXPECT_GT(callsUntil(1000), 5);
    EXPECT_EQ(callsUntil(2), 2);
}

TEST_F(Depth, FitGivesShapesOnlyToPropsWithoutOne) {
    const support::BlockArt wall({{{}, {40, 20, 3}}}, View::Isometric);
    scratch.write("wall.png", wall.image());
    const QString path = scratch.write(
        "a.props.json", QByteArray(R"({"format": "upstage-props", "version": 1, "props": {
        "bare": {"image": "wall.png", "origin": [0, 0]},
        "lost": {"image": "lost.png", "origin": [0, 0]},
        "shaped": {"image": "wall.png", "origin": [0, 0], "shape": {"kind": "box", "min": [0, 0, 0], "size": [1, 2, 3]}}}})"));
    const QByteArray before = scratch.read("a.props.json");
    const auto fit = [&](const QStringList& flags) {
        scratch.write("a.props.json", before);
        QString text;
        QTextStream stream(&text);
        EXPECT_EQ(
            runCommandLine(QStringList{"fit", path, "--view", "isometric"} + flags, stream, stream),
            1);
        EXPECT_THAT(text.toStdString(),
                    testing::AllOf(testing::HasSubstr("bare: "), testing::HasSubstr("lost.png")));
        return LevelFiles().loadSet(path).props;
    };
    const std::vector<Prop> props = fit({});
    EXPECT_EQ(props[0].parts[0].shape.value().kind, ShapeSpec::Kind::IsometricBox);
    EXPECT_EQ(props[0].parts[0].art.origin, QPoint());
    EXPECT_GT(props[0].confidence, 80);
    EXPECT_FALSE(props[1].parts[0].shape);
    EXPECT_EQ(props[2].parts[0].shape.value().size, (Vec3{1, 2, 3}));
    EXPECT_FALSE(props[2].confidence);
    EXPECT_TRUE(buildShape(fit({"--move-origins"})[0].parts[0].shape.value()).topAt(0, 0));
}

} // namespace
} // namespace upstage
