#include "editor/project/project_fixture.hpp"
#include "editor/ui/editor_fixture.hpp"
#include "formats/project_format.hpp"
#include "model/object_edits.hpp"

#include <QDir>
#include <QStatusBar>
#include <QTabBar>

namespace upstage {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;

class ProjectTest : public EditorTest {
protected:
    void launchWith(const QStringList& names) {
        towns.importAll();
        QStringList paths;
        for (const QString& name : names) {
            paths << towns.level(name);
        }
        launch(paths);
    }

    bool statusSays(const char* words) {
        return eventually([&] { return window->statusBar()->currentMessage().contains(words); });
    }

    bool hasObjectAt(const char* cell) {
        return std::ranges::any_of(Towns::objectsOf(document().level()),
                                   [&](const Object& one) { return one.id.endsWith(cell); });
    }

    void moveTreeInMap() const {
        towns.paint("a", [](support::PaintedTown& town) { town.plantTree({7, 1}); });
    }

    Towns towns{scratch};
};

TEST_F(ProjectTest, ANewProjectStartsFromAFolderOfMapsAndTheDockFindsItsLevels) {
    launch();
    onDialog([&](QWidget&) {
        type(scratch.path("maps"));
        press("Return");
    });
    command("new project");
    ASSERT_EQ(workspace->count(), 1);
    EXPECT_EQ(workspace->project().project().path, scratch.path("maps/maps.upstage.json"));
    EXPECT_EQ(level().path(), scratch.path("maps/levels/a.level.json"));
    EXPECT_TRUE(eventually([&] { return rows("Project files").value(2) == "c\nNo problems"; }));
    EXPECT_THAT(rows("Project files"), SizeIs(5));

    press("Alt+9");
    type("c.lev");
    EXPECT_THAT(rows("Project files"), SizeIs(1));
    press("Return");
    const QString third = "maps/levels/c.level.json";
    EXPECT_EQ(level().path(), scratch.path(third));

    scratch.write(third, scratch.read(third).replace("things/thing-", "things/gone-"));
    EXPECT_TRUE(eventually([&] { return rows("Project files").value(0).contains("2 problems"); }));
}

TEST_F(ProjectTest, ASharedPropChangesInEveryOpenLevelAndOneSaveIsEnough) {
    launchWith({"b", "a"});
    const Object tree = towns.treeIn("a");
    const auto shapeInB = [&] {
        return workspace->at(0).document().prop(tree.prop)->parts.front().shape;
    };
    const auto fitted = shapeInB();
    document().commit("Shape", changeProp(document(), tree.prop, [](Prop& prop) {
                          prop.parts.front().shape = Towns::trunk;
                      }));
    EXPECT_EQ(shapeInB(), Towns::trunk);
    press("Ctrl+Z");
    EXPECT_EQ(shapeInB(), fitted);
    EXPECT_FALSE(workspace->at(0).modified());
    press("Ctrl+Shift+Z");
    press("Ctrl+S");
    EXPECT_FALSE(workspace->at(0).modified());
    EXPECT_EQ(towns.treeShapeIn("c"), Towns::trunk);
}

TEST_F(ProjectTest, ARenameShowsTheUsesMendsEveryLevelAndIsUndoneAsOneStep) {
    launchWith({"b", "a"});
    const Object tree = towns.treeIn("a");
    select({tree.id});
    auto& pages = find<QTabBar>("Inspector page");
    support::click(pages, pages.tabRect(1).center());
    settle();
    answerMessage("Rename");
    enter("Prop name", "oak");
    ASSERT_TRUE(eventually([&] { return object(tree.id).prop == "things/oak"; }));
    EXPECT_THAT(message.toStdString(), HasSubstr("a: 1\nb: 1\nc: 1"));
    EXPECT_EQ(towns.treeIn("c").prop, "things/oak");
    EXPECT_THAT(Towns::objectsOf(workspace->at(0).document().level(), "things/oak"), SizeIs(1));
    EXPECT_FALSE(workspace->at(0).modified());

    command("project undo rename");
    EXPECT_EQ(towns.treeIn("c").prop, tree.prop);
    EXPECT_EQ(object(tree.id).prop, tree.prop);
}

TEST_F(ProjectTest, RemovingAPropAsksAboutTheOtherLevels) {
    launchWith({"a"});
    const QString tree = towns.treeIn("a").prop;
    press("Alt+1");
    type(propNameOf(tree));
    clickRow("Props", 0);
    answerMessage("Remove");
    command("remove prop");
    EXPECT_EQ(document().prop(tree), nullptr);
    EXPECT_THAT(Towns::objectsOf(towns.stored("b")), IsEmpty());
}

TEST_F(ProjectTest, AnOpenLevelIsMovedAndStaysOpen) {
    launchWith({"a"});
    onDialog([](QWidget&) {
        type("levels/north/gate");
        press("Return");
    });
    command("rename or move");
    ASSERT_EQ(workspace->count(), 1);
    EXPECT_EQ(level().path(), towns.level("north/gate"));
    EXPECT_THAT(level().problems().problems(), IsEmpty());
}

TEST_F(ProjectTest, ASplitReachesTheOtherLevelsWhenItIsSaved) {
    launchWith({"b", "a"});
    select({towns.treeIn("a").id});
    press("Shift+J");
    press("Ctrl+S");
    EXPECT_THAT(Towns::objectsOf(workspace->at(0).document().level()), IsEmpty());
    EXPECT_THAT(Towns::objectsOf(towns.stored("c")), SizeIs(1));
}

TEST_F(ProjectTest, GatheringAsksWhereTheCopiesDiffer) {
    for (const char* name : {"a", "b"}) {
        towns.run({"import", towns.map(name), "-o", towns.level(name), "--auto-depth"});
    }
    towns.shapeTreeIn("a", {.min = {-4, 0, -6}, .size = {8, 9, 5}});
    towns.shapeTreeIn("b", Towns::trunk);
    const QString tree = towns.treeIn("a").prop;
    launch({towns.level("a")});
    answerFileDialog(towns.project());
    onDialog([&](QWidget&) {
        choose(tree, "As in b");
        press("Return");
    });
    command("gather levels");
    EXPECT_EQ(document().prop(tree)->parts.front().shape, Towns::trunk);
    EXPECT_FALSE(level().modified());
    EXPECT_THAT(level().problems().problems(), IsEmpty());
}

TEST_F(ProjectTest, ExportAllAsksForAFolderOnce) {
    launchWith({"a"});
    onDialog([](QWidget&) { enter("Actors", "hero, orc"); });
    command("export all");
    EXPECT_THAT(loadProject(towns.project()).actors, ElementsAre("hero", "orc"));
    EXPECT_THAT(QDir(scratch.path("export")).entryList({"*.game.json"}), SizeIs(3));
}

TEST_F(ProjectTest, ASavedMapIsImportedAsAStepButNeverOverUnsavedWork) {
    launchWith({"a"});
    scratch.write("maps/a.tmx", QByteArray("<map"));
    EXPECT_TRUE(statusSays("The import waits"));
    moveTreeInMap();
    ASSERT_TRUE(eventually([&] { return hasObjectAt("c8r4"); }));
    EXPECT_FALSE(level().modified());
    canvas().setFocus();
    press("Ctrl+Z");
    EXPECT_TRUE(hasObjectAt("c2r4"));
    press("Ctrl+Shift+Z");

    document().commit("Add", addObjects(document(), document().layerCount() - 1,
                                        {{"sign", "town/tile-38", {20, 0, -120}}}));
    towns.paint("a", [](support::PaintedTown& town) { town.plantTree({4, 1}); });
    EXPECT_TRUE(statusSays("imported again when you save"));
    EXPECT_TRUE(hasObjectAt("c8r4"));
    press("Ctrl+S");
    EXPECT_TRUE(eventually([&] { return hasObjectAt("c5r4"); }));
    EXPECT_NE(document().object("sign"), nullptr);
}

TEST_F(ProjectTest, ALevelCatchesUpWithItsMapWhenItIsOpened) {
    towns.importAll();
    moveTreeInMap();
    launch({towns.project()});
    EXPECT_TRUE(eventually([&] { return hasObjectAt("c8r4"); }));
}

TEST_F(ProjectTest, FoldersThatGoAwayAreNoticedWhenTheyReturn) {
    launchWith({"a"});
    const support::Scratch away;
    for (const char* folder : {"levels", "props"}) {
        ASSERT_TRUE(QDir().rename(scratch.path(folder), away.path(folder)));
    }
    ASSERT_TRUE(eventually([&] { return level().modified(); }));
    for (const char* folder : {"levels", "props"}) {
        ASSERT_TRUE(QDir().rename(away.path(folder), scratch.path(folder)));
    }
    EXPECT_TRUE(eventually([&] { return !level().modified(); }));

    const QString tree = towns.treeIn("b").prop;
    towns.shapeTreeIn("b", Towns::trunk);
    EXPECT_TRUE(
        eventually([&] { return document().prop(tree)->parts.front().shape == Towns::trunk; }));
}

} // namespace
} // namespace upstage
