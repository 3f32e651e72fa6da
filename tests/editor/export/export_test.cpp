#include "editor/export/export_fixture.hpp"

namespace upstage {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

TEST_F(Exporting, WarnsOfNumbersThatEnginesCannotHold) {
    const auto rangeOf = [&](int count) {
        Level level = levelOf({});
        level.layers[0].settings.sort = SortMode::Fixed;
        for (int i = 0; i < count; ++i) {
            level.layers[0].objects.push_back(makeObject(QString::number(i), "man", {i * 5, 0, 0}));
        }
        return gameFile(level)["zIndexRange"];
    };
    EXPECT_EQ(rangeOf(4'097), (QJsonArray{0, 4'096}));
    EXPECT_THAT(warnings, IsEmpty());
    EXPECT_EQ(rangeOf(8'193), (QJsonArray{-4'096, 4'096}));
    EXPECT_THAT(warnings, ElementsAre(HasSubstr("The ranks run to 8192")));
    EXPECT_EQ(rangeOf(8'194), (QJsonArray{-4'097, 4'096}));
    EXPECT_THAT(warnings, ElementsAre("The z indices run from -4097 to 4096, which is beyond "
                                      "Godot's z_index (-4096 to 4096)."));
    EXPECT_EQ(rangeOf(65'537), (QJsonArray{-32'768, 32'768}));
    EXPECT_THAT(warnings, ElementsAre(HasSubstr("Unity")));
}

TEST_F(Exporting, WarnsOnceOfEachFaultPlacedOrNot) {
    QFile::remove(scratch.path("man.png"));
    QFile::remove(scratch.path("rug.png"));
    exported(levelOf({makeObject("a", "man")}));
    EXPECT_THAT(warnings, ElementsAre(HasSubstr("man.png"), HasSubstr("rug.png")));
}

} // namespace
} // namespace upstage
