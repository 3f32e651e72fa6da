#include "editor/ui/stage_fixture.hpp"
#include "formats/project_format.hpp"
#include "model/kinds.hpp"
#include "model/marker_edits.hpp"
#include "model/marker_geometry.hpp"
#include "model/properties.hpp"

#include <gmock/gmock.h>

#include <QComboBox>

namespace upstage {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

TEST_F(StageTest, EveryShapeOfMarkerIsDrawnAsOneStep) {
    startLevel();
    press("O");
    clickAt({-50, -40});
    EXPECT_EQ(marker().shape, Marker::Shape::Point);
    press("Q");
    dragAt({40, 30}, {10, 10});
    EXPECT_EQ(marker().points.boundingRect().size(), QSizeF(30, 20));
    press("C");
    dragAt({-40, 10}, {-10, 30});
    EXPECT_EQ(marker().shape, Marker::Shape::Ellipse);
    press("G");
    for (const QPoint corner : {QPoint(0, -60), {40, -60}, {20, -30}, {0, -60}}) {
        clickAt(corner);
    }
    EXPECT_EQ(marker().points.size(), 3);
    press("L");
    clickAt({0, 60});
    clickAt({50, 60});
    press("Return");
    EXPECT_EQ(marker().shape, Marker::Shape::Polyline);
    EXPECT_EQ(steps(), 5);
    clickAt({0, 80});
    clickAt({50, 80});
    press("Esc");
    EXPECT_EQ(steps(), 5);
    press("Ctrl+Z");
    EXPECT_EQ(document().layer(0).settings.markers.size(), 4U);
    EXPECT_THAT(level().selection().markers(), IsEmpty());
}

TEST_F(StageTest, AMarkerIsSelectedMovedReshapedNamedCopiedAndDeleted) {
    startLevel();
    press("L");
    clickAt({0, 0});
    clickAt({40, 0});
    clickAt({40, 0});
    press("Esc");
    press("Esc");
    ASSERT_EQ(tool(), ToolKind::Select);
    const QPointF first = document().layer(0).settings.markers.at(0).points.front();
    dragAt({10, 1}, {10, 21});
    EXPECT_EQ(marker().points.front(), first + QPointF(0, 20));
    dragAt({20, 20}, {20, 40});
    ASSERT_EQ(marker().points.size(), 3);
    EXPECT_EQ(marker().points[1], first + QPointF(20, 40));
    clickAt({0, 20}, Qt::AltModifier);
    EXPECT_EQ(marker().points.front(), first + QPointF(20, 40));
    press("Left");
    EXPECT_EQ(marker().points.front(), first + QPointF(19, 40));
    enter("Id", "patrol");
    EXPECT_EQ(marker().id, "patrol");
    enter("Marker width", "60");
    EXPECT_EQ(marker().points.boundingRect().width(), 60);
    press("Alt+0");
    press("Ctrl+D");
    EXPECT_NE(marker().id, "patrol");
    dragAt({-80, -80}, {150, 90});
    EXPECT_EQ(level().selection().markers().size(), 2);
    press("Del");
    EXPECT_THAT(document().layer(0).settings.markers, IsEmpty());
}

TEST_F(StageTest, AKindGivesFieldsAndAReferenceIsPickedByAClick) {
    startLevel();
    const QString door = place("door", {80, 0});
    showPage("Palette page", "Markers");
    clickRow("Kinds of marker", 2);
    dragAt({-60, -30}, {-20, 10});
    ASSERT_EQ(kindOf(document(), marker().id)->name, "trigger");
    EXPECT_THAT(rows("Custom properties"), ElementsAre("target", "once"));
    const QImage before = picture();
    clickRow("Custom properties", 0, 1);
    ASSERT_EQ(tool(), ToolKind::Target);
    clickAt(pixelOf(door));
    EXPECT_EQ(tool(), ToolKind::Select);
    EXPECT_THAT(rows("Custom properties", 1), ElementsAre(door, ""));
    const QRect between(at({0, -40}), at({40, 20}));
    EXPECT_NE(picture().copy(between), before.copy(between)) << "an arrow is drawn";
    choose("Kind", "spawn");
    clickRow("Custom properties", 1, 1);
    choose("Choice", "left");
    EXPECT_EQ(*findMember(marker().properties, u"facing"), Json("left"));
    clickAt(pixelOf(door));
    press("Del");
    press("Alt+7");
    ASSERT_EQ(rows("Problems").size(), 1);
    clickRow("Problems", 0);
    EXPECT_EQ(level().selection().markers().size(), 1);
    clickRow("Fixes", 0);
    EXPECT_THAT(rows("Problems"), ElementsAre("No problems."));
}

TEST_F(StageTest, TheKindsOfAProjectAreEditedForAllItsLevels) {
    const QString project = scratch.write(
        "game.upstage.json", QByteArray(R"({"format": "upstage-project", "version": 1})"));
    const QString other = scratch.copyExample("garden");
    launch({scratch.copyExample("street")});
    onDialog([](QWidget&) {
        pressButton("Add Kind");
        enter("Kind name", "enemy");
        choose("Kind of", "Objects");
        pressButton("Add Field");
        enter("Field name", "mood");
        choose("Field type", "enum");
        enter("Choices", "calm, angry");
        choose("Default choice", "angry");
        pressButton("OK");
    });
    press("Shift+K");
    ASSERT_TRUE(eventually(
        [&] { return indexByName(document().level().settings.kinds, "enemy").has_value(); }));
    EXPECT_EQ(loadProject(project).kinds.back().fields,
              (std::vector<KindField>{{"mood", "angry", {"calm", "angry"}}}));
    EXPECT_EQ(LevelFiles().load(other).settings.kinds, loadProject(project).kinds);
    select({"taxi"});
    choose("Kind", "enemy");
    EXPECT_THAT(rows("Custom properties", 1), ElementsAre("angry"));
}

} // namespace
} // namespace upstage
