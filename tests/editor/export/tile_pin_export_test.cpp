#include "editor/export/export_fixture.hpp"

namespace upstage {
namespace {

class ExportingTilePins : public Exporting {
protected:
    Level pinnedLevel() const {
        Level level = pavedLevel();
        level.layers[0].settings.sort = SortMode::Graph;
        level.layers.pop_back();
        level.pins = {{"Floor@0,-1", "mat"}};
        return level;
    }
};

TEST_F(ExportingTilePins, OnlyAGameFileThatNeedsThemHasTheLaterVersion) {
    Level level = pinnedLevel();
    const QJsonValue file = gameFile(level);
    EXPECT_EQ(file["version"].toInt(), 2);
    EXPECT_EQ(file["pins"][0]["behind"].toString(), "Floor@0,-1");
    EXPECT_TRUE(file["layers"][0]["tiles"][0]["name"].isUndefined());
    EXPECT_EQ(file["layers"][0]["tiles"][1]["name"].toString(), "Floor@0,-1");
    level.pins[0].front = "nothing";
    EXPECT_EQ(gameFile(level)["version"].toInt(), 1);
}

TEST_F(ExportingTilePins, ATiledMapHasAnObjectForEachEnd) {
    EXPECT_TRUE(tiledText(pinnedLevel()).contains(R"(name="Floor@0,-1")"));
}

} // namespace
} // namespace upstage
