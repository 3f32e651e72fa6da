#include "editor/support/painted_town.hpp"
#include "editor/ui/editor_fixture.hpp"
#include "import/import_writing.hpp"
#include "import/sources.hpp"
#include "model/object_edits.hpp"

#include <QDialog>

namespace upstage {
namespace {

using testing::SizeIs;

/// The level has two trees side by side, a lone tree, and a house with a sign.
class JoinAndHangTest : public EditorTest {
protected:
    JoinAndHangTest() {
        support::PaintedTown town(scratch, {20, 14});
        town.plantTree({1, 1});
        town.plantTree({4, 1});
        town.plantTree({1, 8});
        town.buildHouse({10, 1, 6, 5});
        town.hangSign({12 * 16, 5 * 16 + 6});
        ImportRequest request{town.write(), scratch.path("town.level.json")};
        request.autoDepth = true;
        writeImport(planImport(readSource(request.source), request));
        launch({request.output});
    }

    QString idEndingIn(const char* ending) { return idWith(&QString::endsWith, ending); }
    QString signId() { return idWith(&QString::startsWith, "sign"); }

private:
    QString idWith(bool (QString::*has)(const QString&, Qt::CaseSensitivity) const,
                   const QString& text) {
        for (const Layer& layer : document().level().layers) {
            for (const Object& candidate : layer.objects) {
                if ((candidate.id.*has)(text, Qt::CaseSensitive)) {
                    return candidate.id;
                }
            }
        }
        return {};
    }
};

TEST_F(JoinAndHangTest, TheOverlayShadesTheCellsOfAThingAndNotTheLawn) {
    const QPoint besideTrunk(20, 76);
    const QPoint lawn(140, 180);
    const QImage before = picture();
    press("9");
    EXPECT_NE(colourAt(besideTrunk - QPoint(0, 16)), before.pixel(at(besideTrunk - QPoint(0, 16))));
    EXPECT_EQ(colourAt(lawn), before.pixel(at(lawn)));
}

TEST_F(JoinAndHangTest, TwoThingsAreJoinedAndSplitAndEachIsOneStep) {
    const Level before = document().level();
    const QString lone = idEndingIn("c2r11");
    select({idEndingIn("c2r4"), idEndingIn("c5r4")});
    onDialog([](QWidget&) {
        type("grove");
        press("Return");
    });
    press("J");
    ASSERT_THAT(selection(), SizeIs(1));
    EXPECT_EQ(object(selection().front()).prop, "own/grove");
    EXPECT_EQ(idEndingIn("c2r11"), lone);
    EXPECT_EQ(idEndingIn("c2r4"), "");

    press("Shift+J");
    EXPECT_EQ(countUses(document(), "own/grove"), 0);
    EXPECT_THAT(level().selection().names(), SizeIs(20));
    EXPECT_EQ(steps(), 2);
    press("Ctrl+Z");
    press("Ctrl+Z");
    EXPECT_EQ(document().level(), before);
}

TEST_F(JoinAndHangTest, AnObjectThatWasNeverTilesIsNotSplit) {
    select({signId()});
    press("Shift+J");
    EXPECT_EQ(steps(), 0);
}

TEST_F(JoinAndHangTest, APictureHangsOnTheWallThatItIsDraggedOnto) {
    const QString sign = signId();
    const QString house = idEndingIn("r5");
    const ShapeSpec thin{.min = {-6, 0, -8}, .size = {12, 9, 1}};
    document().commit({}, changeProp(document(), object(sign).prop, [&](Prop& prop) {
                              prop.parts.front().shape = thin;
                          }) + moveObjects(document(), {sign}, [](const QString&, Vec3) {
                              return atHeight({200, 140});
                          }));
    const QPoint onLawn = pixelOf(sign);

    dragAt(onLawn, onLawn + QPoint(20, -64));
    EXPECT_EQ(onScreen(object(sign).at), QPoint(220, 76));
    EXPECT_GT(object(sign).at.y, 0);
    EXPECT_TRUE(isBehind(house, sign));

    dragAt(onLawn + QPoint(20, -64), onLawn);
    EXPECT_EQ(object(sign).at, atHeight({200, 140}));
}

} // namespace
} // namespace upstage
