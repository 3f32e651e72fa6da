#include "editor/export/export_fixture.hpp"

namespace upstage {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

TEST_F(Exporting, ResolvesPropertiesForBothTargets) {
    Level level = levelOf({makeObject("a", "man"), makeObject("chest", "chest", {50, 0, 0})});
    addProp(level, "chest", noiseImage({4, 4}, 1)).properties = {{"gold", 5}, {"locked", true}};
    level.layers[0].objects[1].properties = {
        {"gold", qint64{1} << 40},
        {"owner", Json::Members{{"type", "object"}, {"value", "a"}}},
        {"loot", Json::Array{1, 2.5}},
        {"note", "<a>\n\"&"}};
    EXPECT_EQ(gameFile(level)["layers"][0]["objects"][1]["properties"], parsedJson(R"([
        {"name": "gold", "type": "int", "value": "1099511627776"},
        {"name": "locked", "type": "bool", "value": "true"},
        {"name": "owner", "type": "object", "value": "a"},
        {"name": "loot", "type": "json", "value": "[1, 2.5]"},
        {"name": "note", "type": "string", "value": "<a>\n\"&"}])"));
    EXPECT_THAT(tiledText(level).toStdString(),
                HasSubstr(R"(<property name="upstage.rank" type="int" value="1"/> )"
                          R"(<property name="upstage.zIndex" type="int" value="0"/> )"
                          R"(<property name="upstage.at" value="[50, 0, 0]"/> )"
                          R"(<property name="gold" value="1099511627776"/> )"
                          R"(<property name="locked" type="bool" value="true"/> )"
                          R"(<property name="owner" type="object" value="1"/> )"
                          R"(<property name="loot" value="[1, 2.5]"/> )"
                          R"(<property name="note" value="&lt;a&gt;&#10;&quot;&amp;"/>)"));
    EXPECT_THAT(warnings, IsEmpty());
    level.layers[0].objects[1].properties = {{"note", "a\1b"}};
    EXPECT_THAT(tiledText(level).toStdString(), HasSubstr(R"(value="ab")"));
    EXPECT_THAT(warnings, ElementsAre(HasSubstr("Control characters")));
}

} // namespace
} // namespace upstage
