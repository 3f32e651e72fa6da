#include "editor/ui/editor_fixture.hpp"
#include "formats/level_files.hpp"

#include <QAbstractButton>
#include <QLabel>

namespace upstage {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// A red post stands behind two wall tiles, green and blue, which overlap each other.
class TilePinTest : public EditorTest {
protected:
    TilePinTest() {
        Level made = Level::blank(View::HeadOn);
        made.propSets = {{.key = "own"}};
        for (const auto& [name, colour] :
             {std::pair{"post", red}, std::pair{"hedge", green}, std::pair{"wall", blue}}) {
            const Art art{.image = scratch.write(QString(name) + ".png",
                                                 support::plainImage({24, 40}, colour)),
                          .origin = {12, 40}};
            made.propSets[0].props.push_back({.name = name, .parts = {{.art = art}}});
        }
        made.layers[0].objects = {{"post", "own/post", {-8, 0, 0}}};
        Layer walls{{.name = "Walls", .grid = TileGrid()}};
        walls.tiles = {{{0, 0}, {"own/hedge"}}, {{1, 1}, {"own/wall"}}};
        made.layers.push_back(walls);
        LevelFiles().save(made, scratch.path("walls.level.json"));
        launch({scratch.path("walls.level.json")});
    }

    static constexpr QRgb red = 0xFFC0'0000;
    static constexpr QRgb green = 0xFF00'C000;
    static constexpr QRgb blue = 0xFF00'00C0;
    static constexpr QPoint onPost{-14, -20};
    static constexpr QPoint onHedge{8, -26};
    static constexpr QPoint onWall{30, 10};
    static constexpr QPoint onPostAndHedge{0, -8};
    static constexpr QPoint onBothTiles{16, 3};
};

TEST_F(TilePinTest, AnObjectIsPinnedInFrontOfATileAndThePinIsReversedAndRemoved) {
    EXPECT_EQ(colourAt(onPostAndHedge), green);
    clickAt(onPost);
    clickAt(onHedge, Qt::ShiftModifier);
    EXPECT_TRUE(find<QLabel>("reason").text().startsWith("Walls@0,0 is in front of post"));
    support::click(find("Pin post in front"));
    settle();
    EXPECT_THAT(rows("Pins"), ElementsAre("Walls@0,0"));
    press("Ctrl+Shift+A");
    EXPECT_EQ(colourAt(onPostAndHedge), red);

    clickRow("Pins", 0);
    EXPECT_THAT(level().selection().names(), ElementsAre("Walls@0,0", "post"));
    for (QAbstractButton* button : window->findChildren<QAbstractButton*>()) {
        if (button->text() == "Reverse Pin") {
            support::click(*button);
        }
    }
    EXPECT_THAT(rows("Pins", 1), ElementsAre("Walls@0,0"));
    clickRow("Pins", 0);
    press("Del");
    EXPECT_THAT(rows("Pins"), IsEmpty());
}

TEST_F(TilePinTest, TwoTilesArePinnedWithTheKeyAndErasingOneRemovesThePin) {
    EXPECT_EQ(colourAt(onBothTiles), blue);
    clickAt(onWall);
    clickAt(onHedge, Qt::ShiftModifier);
    press("Ctrl+P");
    press("Ctrl+Shift+A");
    EXPECT_THAT(level().selection().names(), IsEmpty());
    EXPECT_EQ(colourAt(onBothTiles), green);

    clickAt(onWall);
    command("Remove Its Pins");
    EXPECT_THAT(rows("Pins"), IsEmpty());
    press("Ctrl+Z");

    level().selection().setLayer(1);
    press("E");
    clickAt({24, 24});
    EXPECT_THAT(rows("Pins"), IsEmpty());
    press("Ctrl+Z");
    EXPECT_THAT(rows("Pins"), ElementsAre("Walls@1,1"));
}

TEST_F(TilePinTest, AClickPrefersTheObjectAndAltClickReachesTheTile) {
    clickAt(onPostAndHedge);
    EXPECT_THAT(level().selection().names(), ElementsAre("post"));
    clickAt(onPostAndHedge, Qt::AltModifier | Qt::ShiftModifier);
    EXPECT_THAT(level().selection().names(), ElementsAre("post", "Walls@0,0"));
}

} // namespace
} // namespace upstage
