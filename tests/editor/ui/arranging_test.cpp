#include "editor/ui/stage_fixture.hpp"
#include "model/object_transform.hpp"

#include <gmock/gmock.h>

#include <QAbstractItemView>
#include <QLineEdit>

namespace upstage {
namespace {

using testing::ElementsAre;
using testing::UnorderedElementsAre;

TEST_F(StageTest, AGroupIsSelectedWholeAndThenOneByOne) {
    startLevel();
    const QString first = place("hut", {0, 0});
    const QString second = place("well", {50, 0});
    select({first, second});
    press("Shift+G");
    press("Esc");
    const Vec3 before = object(second).at;
    dragAt(pixelOf(first), pixelOf(first) + QPoint(0, 30));
    EXPECT_EQ(object(second).at, (before - Vec3{0, 0, 30}));
    EXPECT_THAT(selection(), UnorderedElementsAre(first, second));
    clickAt(pixelOf(second));
    EXPECT_THAT(selection(), ElementsAre(second));
    press("Ctrl+A");
    press("Shift+U");
    press("Esc");
    clickAt(pixelOf(first));
    EXPECT_THAT(selection(), ElementsAre(first));
}

TEST_F(StageTest, APrefabIsSavedPlacedAndFollowed) {
    startLevel();
    const QString hut = place("hut", {0, 0});
    const QString well = place("well", {50, 0});
    select({hut, well});
    onDialog([](QWidget&) {
        type("farm");
        press("Return");
    });
    press("Shift+P");
    EXPECT_THAT(rows("Prefabs"), ElementsAre("farm"));
    clickAt({-100, 90});
    const QStringList copy = selection();
    ASSERT_EQ(copy.size(), 2);
    EXPECT_EQ(object(copy[1]).at, (Vec3{-50, 0, -90}));
    press("Esc");
    clickAt(pixelOf(well));
    clickAt(pixelOf(well));
    press("Right");
    press("Ctrl+U");
    EXPECT_EQ(object(copy[1]).at.x, -49);
    EXPECT_EQ(object(copy[0]).at.x, -100);
    press("Ctrl+Z");
    EXPECT_EQ(object(copy[1]).at.x, -50);
}

TEST_F(StageTest, AnObjectIsTurnedAndScaledByKeysFieldsAndHandles) {
    startLevel();
    const QString hut = place("hut", {0, 0});
    const auto transform = [&] { return transformOf(object(hut).prop); };
    press("Z");
    press("[");
    press(".");
    EXPECT_EQ(transform(), (ObjectTransform{75, {110, 110}}));
    enter("Width in percent", "200");
    EXPECT_EQ(transform().scale, QSize(200, 110));
    press("Alt+0");
    press("0");
    EXPECT_EQ(object(hut).prop, "own/hut");
    press("U");
    const QPoint corner = level().scene().boundsOf(hut).topLeft();
    const int before = steps();
    dragAt(corner, 2 * corner);
    EXPECT_NEAR(transform().scale.width(), 200, 10);
    EXPECT_EQ(transform().scale.width(), transform().scale.height());
    dragAt({0, -90}, {90, 0});
    EXPECT_EQ(transform().rotation, 90);
    EXPECT_EQ(steps(), before + 2);
}

TEST_F(StageTest, LayersAreDraggedIntoOrderAndIntoFolders) {
    startLevel();
    press("Ctrl+Shift+N");
    press("Ctrl+Shift+N");
    press("Ctrl+Shift+F");
    ASSERT_THAT(rows("Layers"), ElementsAre("Folder", "Objects 2", "Objects", "Main"));
    auto& list = find<QAbstractItemView>("Layers");
    const auto rowAt = [&](int row) { return list.visualRect(list.model()->index(row, 0)); };
    support::drag(*list.viewport(), rowAt(3).center(), rowAt(0).center());
    settle();
    EXPECT_EQ(document().layer(2).settings.name, "Folder/Main");
    EXPECT_EQ(level().selection().layer(), 2);
    support::drag(*list.viewport(), rowAt(3).center(), QPoint(30, rowAt(0).top() + 1));
    settle();
    EXPECT_THAT(rows("Layers"), ElementsAre("Objects", "Folder", "Main", "Objects 2"));
    clickRow("Layers", 1, 2);
    EXPECT_FALSE(document().layer(0).settings.visible || document().layer(1).settings.visible);
    EXPECT_TRUE(document().layer(2).settings.visible);
    clickRow("Layers", 1, 1);
    EXPECT_THAT(rows("Layers"), ElementsAre("Objects", "Folder"));
    press("Ctrl+PgDown");
    press("Ctrl+Shift+Up");
    EXPECT_EQ(document().layer(1).settings.name, "Main");
}

} // namespace
} // namespace upstage
