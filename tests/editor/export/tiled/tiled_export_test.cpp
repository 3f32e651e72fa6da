#include "editor/export/export_fixture.hpp"
#include "scene/painting.hpp"

#include <QProcess>
#include <QStandardPaths>

namespace upstage {
namespace {

using testing::HasSubstr;

TEST_F(Exporting, TiledDrawsWhatTheCommandLineDoes) {
    const QString rasterizer = QStandardPaths::findExecutable("tmxrasterizer");
    ASSERT_FALSE(rasterizer.isEmpty()) << "this test needs tmxrasterizer, which comes with Tiled";
    for (const Level& level : sampleLevels()) {
        open(level);
        const QImage truth = renderLevel(scene(), extentOf(scene()), QImage::Format_ARGB32);
        const QString map = exported(level, tiledTarget(), "a: b & ü");
        ASSERT_EQ(QProcess::execute(rasterizer, {"-platform", "offscreen", "--no-smoothing", map,
                                                 scratch.path("t.png")}),
                  0);
        EXPECT_TRUE(QImage(scratch.path("t.png")) == truth) << truth.width();
    }
}

TEST_F(Exporting, ACutSpriteStaysOneNamedObjectAndItsMovedPiecesAreExtra) {
    const QString map = tiledText(support::withPenAndPost(levelOf({}), scratch.path()));
    EXPECT_EQ(map.count(R"(name="pen")"), 1);
    EXPECT_EQ(map.count(R"(<property name="upstage.pieceOf" value="pen"/>)"), 1);
    EXPECT_EQ(map.count(R"(name="upstage.prop" value="yard/pen")"), 1);
}

TEST_F(Exporting, AMapHasTileLayersAnimationsAndMarkers) {
    Level level = pavedLevel();
    level.layers[1].objects.push_back({"hero", "yard/hero", {}, false, "lift"});
    level.layers[1].settings.markers = {
        {"turned", Marker::Shape::Ellipse, QPolygonF({{0, 0}, {0, 10}, {-4, 10}, {-4, 0}})},
        {"slanted", Marker::Shape::Rectangle, QPolygonF({{0, 0}, {8, 4}, {0, 8}, {-8, 4}})},
        {"spawn", Marker::Shape::Point, QPolygonF({QPointF(1.5, -2)})}};
    const std::string map = tiledText(level).toStdString();
    for (const char* piece :
         {R"(width="3" height="2" tilewidth="16" tileheight="16")",
          R"(<property name="upstage.origin" value="[16, 32]"/>)",
          R"(<data encoding="csv"> 1,0,0, 0,2,2147483649 </data>)",
          R"(<frame tileid="2" duration="50"/> </animation>)",
          R"x(name="Main (data)" draworder="index" visible="0")x",
          R"(name="turned" x="16" y="32" width="10" height="4" rotation="90"> <ellipse/>)",
          R"(name="slanted" x="16" y="32"> <polygon points="0,0 8,4 0,8 -8,4"/>)",
          R"(name="spawn" x="17.5" y="30"> <point/>)"}) {
        EXPECT_THAT(map, HasSubstr(piece));
    }
}

} // namespace
} // namespace upstage
