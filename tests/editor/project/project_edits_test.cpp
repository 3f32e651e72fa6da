#include "editor/project/project_fixture.hpp"

#include "formats/project_format.hpp"
#include "project/gathering.hpp"
#include "project/project_edits.hpp"

#include <QDir>
#include <QProcess>

namespace upstage {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;

class ProjectEdits : public testing::Test {
protected:
    Revision change(const std::function<void(ProjectDraft&)>& work) const {
        ProjectDraft draft(towns.project());
        work(draft);
        return applyRevision(draft.revision());
    }

    void importApart() {
        for (const char* name : {"a", "b", "c"}) {
            ASSERT_EQ(
                towns.run({"import", towns.map(name), "-o", towns.level(name), "--auto-depth"}), 0);
        }
    }

    SetProps tree() const {
        return {scratch.path("props/things.props.json"), {propNameOf(towns.treeIn("a").prop)}};
    }

    support::Scratch scratch;
    Towns towns{scratch};
    const ShapeSpec stump{.min = {-4, 0, -6}, .size = {8, 9, 5}};
};

TEST_F(ProjectEdits, ARenameMendsEveryLevelHoldsThroughImportsAndCanBeUndone) {
    towns.importAll();
    towns.shapeTreeIn("a", Towns::trunk);
    const QByteArray before = scratch.read("levels/b.level.json");
    const SetProps prop = tree();
    const auto rename = [&](ProjectDraft& draft) {
        EXPECT_THAT(findUses(draft, {prop}), SizeIs(3));
        renamePropEverywhere(draft, prop.set, prop.names.front(), "oak");
    };
    applyRevision(change(rename));
    EXPECT_EQ(scratch.read("levels/b.level.json"), before);

    change(rename);
    towns.paint("d", [](support::PaintedTown& town) { town.plantTree({8, 5}); });
    towns.importAll();
    for (const char* name : {"a", "b", "c", "d"}) {
        EXPECT_EQ(towns.treeIn(name).prop, "things/oak");
        EXPECT_EQ(towns.treeShapeIn(name), Towns::trunk);
    }
}

TEST_F(ProjectEdits, RemovingAPropRemovesItsObjectsEverywhere) {
    towns.importAll();
    change([&](ProjectDraft& draft) { removePropsEverywhere(draft, {tree()}); });
    EXPECT_THAT(Towns::objectsOf(towns.stored("b")), IsEmpty());
    EXPECT_THAT(Towns::objectsOf(towns.stored("c")), SizeIs(1));
    EXPECT_EQ(towns.run({"check", towns.project()}), 0) << towns.out;
}

TEST_F(ProjectEdits, MovedFilesStillOpenAndStillFollowTheirMaps) {
    towns.importAll();
    towns.shapeTreeIn("a", Towns::trunk);
    change([&](ProjectDraft& draft) { moveFile(draft, towns.level("a"), towns.level("deep/z")); });
    change([&](ProjectDraft& draft) {
        moveFile(draft, scratch.path("props/things.props.json"),
                 scratch.path("x/y/wood.props.json"));
    });
    EXPECT_FALSE(QFileInfo::exists(towns.level("a")));
    towns.paint("a", [](support::PaintedTown& town) { town.plantTree({7, 1}); });
    towns.paint("d", [](support::PaintedTown& town) { town.plantTree({8, 5}); });
    towns.importAll();
    EXPECT_TRUE(towns.treeIn("deep/z").id.endsWith("c8r4"));
    EXPECT_EQ(towns.treeShapeIn("deep/z"), Towns::trunk);
    EXPECT_EQ(towns.treeShapeIn("d"), Towns::trunk);

    for (const QString& refused :
         {towns.level("c"), scratch.path("../out.level.json"), scratch.path("b.txt")}) {
        EXPECT_THROW(
            change([&](ProjectDraft& draft) { moveFile(draft, towns.level("b"), refused); }),
            FileError);
    }
}

TEST_F(ProjectEdits, AChangeIsRefusedWholeIfAFileChangedMeanwhile) {
    towns.importAll();
    const QByteArray before = scratch.read("levels/a.level.json");
    ProjectDraft draft(towns.project());
    removePropsEverywhere(draft, {tree()});
    scratch.write("levels/c.level.json", scratch.read("levels/c.level.json") + '\n');
    EXPECT_THROW(applyRevision(draft.revision()), FileError);
    EXPECT_EQ(scratch.read("levels/a.level.json"), before);
}

TEST_F(ProjectEdits, SettingsReachTheLevelsButNotOneWithItsOwn) {
    towns.importAll();
    towns.edit("b", [](const Document& document) {
        edit::ChangeSettings own{document.level().settings};
        own.settings.walk.jump = 3;
        return Edits{own};
    });
    Project project = loadProject(towns.project());
    project.view = View::HeadOn;
    project.walk.jump = 40;
    change([&](ProjectDraft& draft) { changeSettings(draft, project); });
    towns.paint("d", [](support::PaintedTown&) {});
    towns.importAll();
    EXPECT_EQ(loadProject(towns.project()), project);
    EXPECT_EQ(towns.stored("b").settings.walk.jump, 3);
    for (const char* name : {"a", "d"}) {
        EXPECT_EQ(towns.stored(name).settings.walk.jump, 40);
        EXPECT_EQ(towns.stored(name).settings.view, View::HeadOn);
    }
}

TEST_F(ProjectEdits, GatheringTakesAnEditFromTheOneCopyThatHasIt) {
    importApart();
    towns.shapeTreeIn("b", Towns::trunk);
    ASSERT_EQ(towns.run({"gather", towns.project()}), 0) << towns.errors;
    EXPECT_THAT(QDir(scratch.path("levels")).entryList({"*.props.json"}), IsEmpty());
    ASSERT_EQ(towns.run({"import", towns.project()}), 0) << towns.errors;
    for (const char* name : {"a", "b", "c"}) {
        EXPECT_EQ(towns.treeShapeIn(name), Towns::trunk);
        EXPECT_TRUE(towns.keepsPicture(name));
    }
    EXPECT_TRUE(Gathering(towns.project()).finish({}).isEmpty());
}

TEST_F(ProjectEdits, WhereCopiesDifferTheDesignerChoosesAndNoVersionIsLost) {
    importApart();
    towns.shapeTreeIn("a", stump);
    towns.shapeTreeIn("b", Towns::trunk);
    const QString prop = towns.treeIn("a").prop;
    EXPECT_EQ(towns.run({"gather", towns.project()}), 1);
    EXPECT_THAT(towns.out.toStdString(), HasSubstr("differs between: a, c | b"));
    EXPECT_EQ(towns.treeShapeIn("a"), stump);

    const Revision undo = applyRevision(Gathering(towns.project()).finish({std::nullopt}));
    EXPECT_EQ(towns.treeShapeIn("a"), stump);
    EXPECT_EQ(towns.treeShapeIn("b"), Towns::trunk);
    applyRevision(undo);

    ASSERT_EQ(towns.run({"gather", towns.project(), "--prefer", towns.level("b")}), 0);
    EXPECT_EQ(towns.treeShapeIn("a"), Towns::trunk);
    EXPECT_EQ(Document(towns.stored("a")).prop(prop + "-a")->parts.front().shape, stump);
}

/// The kill comes when the first of many levels has been replaced.
TEST_F(ProjectEdits, AKillDuringAWriteToManyLevelsLosesNothing) {
    constexpr int copies = 300;
    importApart();
    const auto copy = [](int number) {
        return QStringLiteral("levels/n%1.level.json").arg(number, 3, 10, QChar(u'0'));
    };
    for (int number = 0; number < copies; ++number) {
        scratch.write(copy(number), scratch.read("levels/a.level.json"));
    }
    const QImage picture = Towns::pictureOf(towns.stored("a"));
    const QByteArray before = scratch.read(copy(0));
    QProcess gather;
    gather.start(UPSTAGE_CLI, {"gather", towns.project()});
    while (scratch.read(copy(0)) == before && gather.state() != QProcess::NotRunning) {
        gather.waitForFinished(0);
    }
    gather.kill();
    gather.waitForFinished();

    for (int number = 0; number < copies; ++number) {
        const Level level = LevelFiles().load(scratch.path(copy(number)));
        ASSERT_EQ(level.propSets.front().path, scratch.path("props/town.props.json")) << number;
    }
    EXPECT_EQ(Towns::pictureOf(towns.stored("n299")), picture);
    EXPECT_THAT(QDir(scratch.path()).entryList({".*.upstage-save"}, QDir::Files | QDir::Hidden),
                IsEmpty());
}

TEST_F(ProjectEdits, AProjectKeepsUnknownKeysAndNamesTheLineOfAFault) {
    const QByteArray text =
        R"({"format": "upstage-project", "version": 1, "x": [1], "actors": ["hero"]})";
    const Project project = parseProject(text, towns.project());
    EXPECT_THAT(project.actors, ElementsAre("hero"));
    EXPECT_EQ(parseProject(projectText(project), towns.project()), project);
    EXPECT_THAT(project.unknown, SizeIs(1));

    scratch.write("game.upstage.json", QByteArray(text).replace(R"(["hero"])", "\n3"));
    EXPECT_EQ(towns.run({"check", towns.project()}), 2);
    EXPECT_THAT(towns.errors.toStdString(), HasSubstr("game.upstage.json:2: actors"));
}

} // namespace
} // namespace upstage
