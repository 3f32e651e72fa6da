#include "authoring/tile_collage.hpp"
#include "editor/support/grove.hpp"
#include "editor/support/yard.hpp"
#include "import/merge/level_merge.hpp"
#include "model/animation_edits.hpp"
#include "model/shape_edits.hpp"
#include "model/tile_props.hpp"
#include "scene/art_picture.hpp"
#include "scene/painting.hpp"

namespace upstage {
namespace {

using grove::crowns;
using grove::plant;
using grove::trunks;
using testing::ElementsAre;

class TileProps : public Yard {
protected:
    std::vector<MarkedLayer> under(const std::vector<Cell>& cells) const {
        const Level& level = document().level();
        return layersUnder(level, live->appearances,
                           {level.settings.grid, {}, {cells.begin(), cells.end()}});
    }

    QStringList chosenUnder(const std::vector<Cell>& cells) const {
        QStringList names;
        for (const MarkedLayer& marked : under(cells)) {
            names << (marked.chosen ? document().layer(marked.layer).settings.name : "-");
        }
        return names;
    }

    /// Gives the ids of the objects.
    QStringList make(const std::vector<MarkedLayer>& layers, bool partial = false,
                     const QString& name = "tree") const {
        const Level& level = document().level();
        Prop prop = propFromTiles(scene(), layers);
        prop.name = name;
        TileProp made = patternOf(level, layers);
        made.partial = partial;
        const Addition added = replaceTilesByProp(
            document(), prop, made, replacementLayerFor(level, findOccurrences(level, made)));
        perform(added.edits);
        return added.references;
    }

    /// Opens the map and makes a prop, which must not change the picture.
    QStringList makeUnseen(const std::vector<Cell>& cells) {
        open(map);
        const QImage before = picture();
        QStringList ids = make(under(cells));
        EXPECT_EQ(differenceOf(before, picture(), 1).pixels, 0);
        return ids;
    }

    QImage picture() const { return renderLevel(scene(), extentOf(scene())); }
    qsizetype tilesIn(int layer) const { return std::ssize(document().layer(layer).tiles); }

    QStringList layerNames() const {
        QStringList names;
        for (const Layer& layer : document().level().layers) {
            names << layer.settings.name + QString(std::ssize(layer.objects), u'*');
        }
        return names;
    }

    Level map = grove::level(scratch);
};

TEST_F(TileProps, EveryPlaceBecomesAnObjectOnEveryKindOfGrid) {
    using Kind = TileGrid::Kind;
    for (const TileGrid& grid :
         {TileGrid{}, TileGrid{.size = {17, 17}}, TileGrid{Kind::Isometric, {64, 32}},
          TileGrid{Kind::Staggered, {32, 32}}, TileGrid{Kind::Staggered, {32, 32}, true, true},
          TileGrid{Kind::Hexagonal, {20, 24}, false, true, 12},
          TileGrid{Kind::Hexagonal, {24, 20}, true, false, 12}}) {
        SCOPED_TRACE(testing::Message() << static_cast<int>(grid.kind) << " " << grid.size.width());
        map = grove::level(scratch, grid);
        plant(map, {2, 3});
        const std::vector<Cell> marked = plant(map, {3, 8});
        plant(map, {8, 5}, true);
        plant(map, {9, 14}, true);
        const QStringList ids = makeUnseen(marked);
        ASSERT_EQ(ids.size(), 4);
        EXPECT_EQ(std::ranges::count(document().layer(3).objects, true, &Object::flipX), 2);
        EXPECT_EQ(tilesIn(0), 280);
        EXPECT_EQ(tilesIn(trunks), 4) << "only the blank tiles stay";
        EXPECT_EQ(tilesIn(crowns), 0);
    }
}

TEST_F(TileProps, ATreeStandsOnItsTrunkAndAManPassesOnBothSides) {
    const Object tree = object(makeUnseen(plant(map, {2, 2})).at(0));
    const QPoint corner =
        map.settings.grid.boundsOf(map.layers[crowns].tiles.begin()->first).topLeft();
    EXPECT_EQ(onScreen(tree.at), corner + QPoint(24, 40));
    const auto [min, max] = boundingBox(document().prop("own/tree")->parts[0].shape.value());
    EXPECT_EQ(min, (Vec3{-4, 0, -5}));
    EXPECT_EQ(max.x, 4);
    EXPECT_LE(max.z - min.z, 8);

    Level level = document().level();
    level.propSets.push_back(levelOf({}).propSets[0]);
    level.layers[3].objects = {makeObject("near", "man", tree.at + Vec3{-18, 0, -7}),
                               makeObject("far", "man", tree.at + Vec3{18, 0, 6}), tree};
    open(level);
    EXPECT_THAT(order().mid(order().size() - 3), ElementsAre("far", tree.id, "near"));
}

TEST_F(TileProps, PlacesThatTheEdgeCutsOffCount) {
    const std::vector<Cell> marked = plant(map, {5, 5});
    ASSERT_LT(plant(map, {13, 10}).size(), 9U);
    ASSERT_LT(plant(map, {5, 20}, true).size(), 9U);
    ASSERT_LT(plant(map, {-1, -1}).size(), 9U);
    EXPECT_EQ(makeUnseen(marked).size(), 4);
    EXPECT_EQ(tilesIn(crowns), 0);
}

TEST_F(TileProps, ACommonTileAtTheEdgeIsNotTakenForTheRestOfAProp) {
    map.layers[trunks].tiles = {{{5, 5}, {"map/rock"}},
                                {{5, 6}, {"map/tree-7"}},
                                {{1, 1}, {"map/rock"}},
                                {{2, 9}, {"map/rock"}},
                                {{9, 19}, {"map/rock"}}};
    EXPECT_EQ(makeUnseen({{5, 5}, {5, 6}}).size(), 1);
}

TEST_F(TileProps, PlacesThatArePaintedOverCountOnlyIfAsked) {
    const std::vector<Cell> marked = plant(map, {2, 2});
    const Cell spoilt = plant(map, {2, 8}).front();
    map.layers[crowns].tiles[spoilt] = {"map/rock"};
    const std::vector<Cell> stump = plant(map, {8, 8});
    for (const Cell cell : stump) {
        map.layers[crowns].tiles.erase(cell);
    }
    EXPECT_EQ(makeUnseen(marked).size(), 1);
    open(map);
    EXPECT_EQ(make(under(marked), true).size(), 2);
    EXPECT_THAT(document().layer(crowns).tiles, ElementsAre(testing::Key(spoilt)));
    EXPECT_EQ(document().layer(trunks).tiles.count(stump.back()), 1U);
}

TEST_F(TileProps, OffsetsBetweenLayersAreKeptEvenWhereTheLowestIsCutOff) {
    map.layers[trunks].settings.offset = {3, 0, -2};
    map.layers[crowns].settings.offset = {5, 0, -1};
    const std::vector<Cell> marked = plant(map, {2, 2});
    plant(map, {12, 8});
    plant(map, {6, 12}, true);
    EXPECT_EQ(makeUnseen(marked).size(), 2) << "the mirrored crown leans the other way";
}

TEST_F(TileProps, LockedHiddenAndDifferentlyTintedPlacesAreLeftAlone) {
    map.layers[trunks].settings.tint = map.layers[crowns].settings.tint = 0xFF80'C0FF;
    for (int other = 0; other < 3; ++other) {
        plant(map, {8, 2 + 5 * other});
        for (const int layer : {trunks, crowns}) {
            Layer moved{map.layers[layer].settings, {}, std::exchange(map.layers[layer].tiles, {})};
            moved.settings.locked = other == 0;
            moved.settings.visible = other != 1;
            moved.settings.tint = other == 2 ? noTint : moved.settings.tint;
            map.layers.push_back(moved);
        }
    }
    EXPECT_EQ(makeUnseen(plant(map, {2, 2})).size(), 1);
}

TEST_F(TileProps, GroundAndFaintLayersAreNotChosen) {
    const std::vector<Cell> marked = plant(map, {1, 1});
    open(map);
    EXPECT_THAT(chosenUnder(marked), ElementsAre("-", "Trunks", "Crowns"));
    EXPECT_THAT(chosenUnder({{9, 9}}), ElementsAre("Ground"));
    map.layers[0].settings.locked = true;
    open(map);
    EXPECT_THAT(chosenUnder(marked), ElementsAre("Trunks", "Crowns"));
    map.layers[crowns].settings.opacity = 0.5;
    open(map);
    EXPECT_THAT(chosenUnder(marked), ElementsAre("Trunks", "-"));
}

TEST_F(TileProps, ObjectsJoinAGraphLayerThatNothingHides) {
    const std::vector<Cell> marked = plant(map, {2, 2});
    const Level flat = map;
    const auto layersWithPeopleAt = [&](int index) {
        map = flat;
        map.layers.insert(map.layers.begin() + index, {{.name = "People"}});
        makeUnseen(marked);
        return layerNames();
    };
    EXPECT_THAT(layersWithPeopleAt(2), ElementsAre("Ground", "Trunks", "People*", "Crowns"));
    EXPECT_THAT(layersWithPeopleAt(1), ElementsAre("Ground", "People*", "Trunks", "Crowns"));
    EXPECT_THAT(layersWithPeopleAt(0),
                ElementsAre("People", "Ground", "Trunks", "Crowns", "Props*"));
    map = flat;
    map.layers[trunks].settings.sort = SortMode::Graph;
    makeUnseen(marked);
    EXPECT_THAT(layerNames(), ElementsAre("Ground", "Trunks", "Props*", "Crowns"));
}

TEST_F(TileProps, FlippedTurnedAndCollagedTilesKeepTheirLook) {
    std::vector<Prop>& props = map.propSets[0].props;
    Prop turned = props[0];
    turned.name = "turned";
    turned.parts[0].art.adjust = {.transparent = 0xFFFF'0000, .scale = {2, -1}, .rotation = 90};
    const Art pair{.origin = {3, -2}, .pieces = {props[1].parts[0].art, turned.parts[0].art}};
    props.push_back(turned);
    props.push_back({"pair", {{.art = pair}}});
    map.layers[trunks].tiles = {{{4, 4}, {"map/turned", true}},
                                {{4, 5}, {"map/pair", true}},
                                {{5, 5}, {"map/pair"}},
                                {{5, 4}, {"map/tree-3", true}}};
    EXPECT_EQ(makeUnseen(cellsBetween({4, 4}, {5, 5})).size(), 1);
}

TEST_F(TileProps, AnimatedTilesGoOnPlaying) {
    map.layers[trunks].tiles = {{{4, 4}, {"map/torch"}}, {{4, 5}, {"map/flag"}}};
    makeUnseen({{4, 4}, {4, 5}});
    const auto made = live->appearances.get("own/tree");
    EXPECT_THAT(made->frameEnds, ElementsAre(100, 150, 200, 300, 400, 450, 500, 600));
    const auto showsRockAt = [&](qint64 time, int x) {
        return made->picture(made->frameAt(time)).pixel(QPoint(x, 0) - made->bounds.topLeft()) ==
               grove::rockColour;
    };
    for (qint64 time = 0; time < 1'200; time += 50) {
        EXPECT_EQ(showsRockAt(time, -6), time / 100 % 2 == 1) << time;
        EXPECT_EQ(showsRockAt(time, 10), time / 150 % 2 == 1) << time;
    }
}

TEST_F(TileProps, ARepeatingPatternStartsWhereItWasMarkedAndUsesNoTileTwice) {
    for (int column = 2; column < 9; ++column) {
        map.layers[trunks].tiles[{4, column}] = {"map/rock"};
    }
    EXPECT_THAT(makeUnseen({{4, 3}, {4, 4}}), ElementsAre("tree-c4r4", "tree-c6r4", "tree-c8r4"));
    EXPECT_EQ(tilesIn(trunks), 1);
}

TEST_F(TileProps, ImportingAgainFollowsTheMapAfterARenameAndASave) {
    const std::vector<Cell> marked = plant(map, {2, 2});
    Level repainted = map;
    plant(map, {8, 2});
    plant(repainted, {8, 12}, true);
    repainted.layers[crowns].settings.locked = true;
    const QString kept = makeUnseen(marked).at(0);
    perform(renameProp(document(), "own/tree", "oak"));
    const Level reopened = LevelFiles().load(saved(document().level()));
    EXPECT_TRUE(reopened.settings.tileProps == document().level().settings.tileProps);

    open(repainted);
    const QImage expected = picture();
    open(mergeLevel(map, reopened, repainted).level);
    EXPECT_THAT(idsIn(3), ElementsAre(kept, testing::Truly([](const QString& id) {
                                          return id.startsWith("oak-");
                                      })));
    EXPECT_EQ(tilesIn(crowns), 0);
    EXPECT_EQ(differenceOf(expected, picture(), 1).pixels, 0);

    perform(removeProps(document(), {"own/oak"}));
    EXPECT_TRUE(document().level().settings.tileProps.empty());
}

TEST_F(TileProps, FramesFromASheetStandWhereACollageOrScaledArtDoes) {
    makeUnseen(plant(map, {2, 2}));
    const Art rock = document().prop("map/rock")->parts[0].art;
    const SheetRun run{rock.image, {{0, 0, 48, 32}}};
    const auto footOfArt = [&](const Art& art) {
        const ArtPicture shown = pictureOf(art, live->appearances.images());
        return shown.topLeft + QPoint(shown.image.width() / 2, shown.image.height());
    };
    Prop tree = *document().prop("own/tree");
    addAnimation(tree, "sway", run, {48, 48}, {-24, -40});
    EXPECT_EQ(footOfArt(tree.animations[0].frames[0].art.value()), footOfArt(tree.parts[0].art));
    Prop large{"large", {{.art = rock}}};
    large.parts[0].art.adjust.scale = {2, 3};
    addAnimation(large, "grow", run, {16, 16});
    EXPECT_EQ(footOfArt(large.animations[0].frames[0].art.value()), footOfArt(large.parts[0].art));
}

} // namespace
} // namespace upstage
