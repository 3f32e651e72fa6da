#include "editor/support/yard.hpp"
#include "formats/bundle_format.hpp"
#include "model/clip.hpp"
#include "model/layer_edits.hpp"
#include "model/object_edits.hpp"
#include "model/pin_edits.hpp"
#include "model/selection.hpp"
#include "model/tile_edits.hpp"
#include "model/tile_props.hpp"

namespace upstage {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// A man behind a crate, which is a tile. A second tile layer of the same name has a flag there.
class TilePins : public Yard {
protected:
    TilePins() {
        Layer walls = tileLayer({}, SortMode::Graph);
        walls.tiles[{0, 0}] = {"yard/crate"};
        level.layers.push_back(walls);
        walls.tiles[{0, 0}] = {"yard/flag"};
        level.layers.push_back(walls);
    }

    void openWith(std::vector<Pin> made) {
        level.pins = std::move(made);
        open(level);
        live->validate();
    }
    bool isBehind(const QString& first, const QString& second) const {
        return order().contains(first) && order().indexOf(first) < order().indexOf(second);
    }
    Edits renamed(int index, const QString& name) const {
        return changeLayer(document(), index, [&](LayerSettings& layer) { layer.name = name; });
    }
    Edits painted(int layer, const Stamp& stamp) const {
        return stampTiles(document(), layer, {Cell()}, stamp);
    }

    Level level = levelOf({makeObject("man", "man", {8, 0, 2})});
};

TEST_F(TilePins, EveryCellHasOneNameWhateverItsLayerIsCalled) {
    level.layers.clear();
    for (const char* name : {"A", "A", "A#2", "A", "A@1,2", "", "A#2", "#,@"}) {
        level.layers.emplace_back(tileLayer()).settings.name = name;
    }
    level.layers.insert(level.layers.begin(), Layer{{.name = "A"}});
    const TileNames names(level);
    QStringList given;
    for (int layer = 1; layer < std::ssize(level.layers); ++layer) {
        const TileLocation tile{layer, {.row = -2, .column = 3}};
        given << names.nameOf(tile);
        EXPECT_TRUE(names.find(given.back()) == tile);
    }
    EXPECT_THAT(given, ElementsAre("A@3,-2", "A#3@3,-2", "A#2@3,-2", "A#4@3,-2", "A@1,2@3,-2",
                                   "@3,-2", "A#2#2@3,-2", "#,@@3,-2"));
    for (const char* name :
         {"A", "A@", "A@1", "A@,", "A@01,2", "A@1, 2", "A@1,2#top", "B@1,2", "A@99999999999,0"}) {
        EXPECT_FALSE(names.find(name)) << name;
    }
}

TEST_F(TilePins, APinOverrulesTheShapesOfTiles) {
    openWith({});
    EXPECT_THAT(order(), ElementsAre("man", "Floor#2@0,0", "Floor@0,0"));
    perform(pinChain(document(), {"Floor@0,0", "Floor#2@0,0", "man"}));
    EXPECT_THAT(order(), ElementsAre("Floor@0,0", "Floor#2@0,0", "man"));
    EXPECT_THAT(messages(), IsEmpty());
    open(parseBundle(bundleText({{}, document().level()}), "autosave").level);
    EXPECT_THAT(order(), ElementsAre("Floor@0,0", "Floor#2@0,0", "man"));
}

TEST_F(TilePins, AnObjectWithTheNameOfATileWins) {
    level.layers[0].objects.push_back(makeObject("Floor@0,0", "man", {9, 0, 1}));
    openWith({{"Floor@0,0", "man"}});
    EXPECT_EQ(scene().order().front().item->id, "Floor@0,0");
    EXPECT_FALSE(scene().order().back().item->id == u"man");
    perform(renamed(1, "Walls"));
    EXPECT_THAT(pins(), ElementsAre("Floor@0,0<man"));
}

TEST_F(TilePins, PaintingOverATileKeepsItsPinsAndErasingItRemovesThem) {
    openWith({{"Floor@0,0", "man"}, {"Floor#2@0,0", "man"}});
    perform(painted(1, {{{}, {"yard/step"}}}));
    EXPECT_TRUE(isBehind("Floor@0,0", "man"));
    perform(painted(1, {}));
    EXPECT_THAT(pins(), ElementsAre("Floor#2@0,0<man"));
    perform(removeProps(document(), {"yard/flag"}));
    EXPECT_THAT(pins(), IsEmpty());
}

TEST_F(TilePins, APinOnAnEmptyCellIsReportedAndWorksOnceItIsPainted) {
    level.layers.pop_back();
    level.layers[1].tiles.clear();
    openWith({{"Floor@0,0", "man"}});
    EXPECT_THAT(messages(), ElementsAre("The pin “Floor@0,0 behind man” has no effect: the level "
                                        "has no tile “Floor@0,0”."));
    perform(painted(1, {{{}, {"yard/crate"}}}));
    EXPECT_TRUE(isBehind("Floor@0,0", "man"));
    EXPECT_THAT(messages(), IsEmpty());
}

TEST_F(TilePins, PinsStayOnTheirTilesAsLayersChange) {
    openWith({{"Floor@0,0", "Floor#2@0,0"}, {"Floor#2@0,0", "man"}});
    perform(moveLayer(document(), 2, 0));
    EXPECT_THAT(pins(), ElementsAre("Floor#2@0,0<Floor@0,0", "Floor@0,0<man"));
    Layer copy = document().layer(0);
    copy.settings.name = "Floor#2";
    perform(addLayer(document(), 3, copy));
    EXPECT_THAT(pins(), ElementsAre("Floor#3@0,0<Floor@0,0", "Floor@0,0<man"));
    perform(renamed(0, "Flags"));
    EXPECT_THAT(pins(), ElementsAre("Floor@0,0<Flags@0,0", "Flags@0,0<man"));
    perform(removeLayer(document(), 2));
    EXPECT_THAT(pins(), ElementsAre("Flags@0,0<man"));
    EXPECT_TRUE(isBehind("Flags@0,0", "man"));
}

TEST_F(TilePins, APropMadeFromTilesTakesOverTheirPins) {
    openWith({{"Floor@0,0", "man"}, {"Floor@0,0", "Floor#2@0,0"}, {"Floor#2@0,0", "man"}});
    const TileProp made{.tiles = {{{}, {"yard/crate"}}, {{}, {"yard/flag"}}}};
    const Addition added = replaceTilesByProp(document(), *document().prop("yard/crate"), made, 0);
    perform(added.edits);
    ASSERT_EQ(added.references.size(), 1);
    EXPECT_THAT(pins(), ElementsAre(QString(added.references.front() + "<man")));
}

TEST_F(TilePins, ACopyOfAnObjectHasNoPinToATile) {
    openWith({{"Floor@0,0", "man"}});
    EXPECT_THAT(copyObjects(document(), {"man"}).pins, IsEmpty());
    perform(removeObjects(document(), {"man"}));
    EXPECT_THAT(pins(), IsEmpty());
}

TEST_F(TilePins, CyclesThroughTilesAreNamedAndFixed) {
    openWith({{"man", "Floor@0,0"}, {"Floor@0,0", "man"}});
    ASSERT_EQ(messages().size(), 1);
    EXPECT_TRUE(messages()[0].contains("The last pin, “Floor@0,0 behind man”, was dropped"));

    openWith({{"Floor@0,0", "man"}});
    ASSERT_EQ(messages().size(), 1);
    const auto cycle = live->problems.problems().front();
    EXPECT_THAT(cycle->objects, ElementsAre("man"));
    ASSERT_EQ(cycle->fixes.size(), 4U);
    for (const Fix& fix : cycle->fixes) {
        perform(fix.edits(document()));
        EXPECT_THAT(messages(), IsEmpty()) << fix.label.toStdString();
        document().history().undo();
    }
}

TEST_F(TilePins, TheSelectionNeverPassesToAnotherTile) {
    openWith({});
    Selection selection(document());
    selection.select({"Floor@0,0", "man", "Floor#2@0,0", "Floor@5,5"});
    EXPECT_THAT(selection.ids(), ElementsAre("man"));
    perform(painted(2, {}));
    EXPECT_THAT(selection.names(), ElementsAre("Floor@0,0", "man"));
    document().history().undo();
    perform(moveLayer(document(), 2, 0));
    EXPECT_THAT(selection.names(), ElementsAre("man"));
}

} // namespace
} // namespace upstage
