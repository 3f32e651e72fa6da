#include "editor/export/export_fixture.hpp"
#include "model/kinds.hpp"

namespace upstage {
namespace {

using testing::HasSubstr;

TEST_F(Exporting, ATiledMapHasParallaxAndTheDefaultsOfKinds) {
    Level level = levelOf(threeMen());
    level.settings.bounds = QRect(-16, -32, 48, 32);
    level.settings.kinds = standardKinds();
    level.layers[0].settings.markers = {
        {"start", Marker::Shape::Point, QList{QPointF(1, 2)}, {{"class", "spawn"}}}};
    level.layers.push_back(
        {{.name = "Near", .parallax = {1.5, 1}, .repeat = {70, 0}}, {makeObject("post", "crate")}});
    const std::string text = tiledText(level).toStdString();
    for (const char* part :
         {R"(parallaxoriginx="16" parallaxoriginy="32")",
          R"(name="Near" draworder="index" parallaxx="1.5" parallaxy="1")",
          R"(name="upstage.repeat")", R"(type="spawn")", R"(name="facing" value="right")"}) {
        EXPECT_THAT(text, HasSubstr(part));
    }
}

} // namespace
} // namespace upstage
