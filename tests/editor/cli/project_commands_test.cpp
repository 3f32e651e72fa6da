#include "editor/project/project_fixture.hpp"

#include "formats/project_format.hpp"
#include "import/merge/file_merge.hpp"
#include "model/object_edits.hpp"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTest>

namespace upstage {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using testing::SizeIs;

class ProjectCommands : public testing::Test {
protected:
    void setProject(const QByteArray& keys) const {
        scratch.write("game.upstage.json",
                      R"({"format": "upstage-project", "version": 1, )" + keys + '}');
    }

    QFileInfoList exported(const char* pattern) const {
        return QDir(scratch.path("out")).entryInfoList({pattern}, QDir::Files);
    }

    int git(const QStringList& arguments) const {
        QProcess process;
        process.setWorkingDirectory(scratch.path());
        process.start("git",
                      QStringList{"-c", "user.name=Test", "-c", "user.email=test@example.org"} +
                          arguments);
        process.waitForFinished();
        return process.exitCode();
    }

    void addSign(const QString& id, int x) const {
        towns.edit("a", [&](const Document& document) {
            return addObjects(document, document.layerCount() - 1,
                              {{id, "town/tile-38", {x, 0, -120}}});
        });
    }

    /// Makes each change on a branch of its own, and returns the exit code of their merge.
    int mergeBranches(const std::function<void()>& theirs,
                      const std::function<void()>& ours) const {
        git({"add", "-A"});
        git({"commit", "-m", "Start"});
        git({"checkout", "-B", "theirs"});
        theirs();
        git({"commit", "-am", "Theirs"});
        git({"checkout", "-B", "ours", "HEAD~"});
        ours();
        git({"commit", "-am", "Ours"});
        return git({"merge", "--no-edit", "theirs"});
    }

    support::Scratch scratch;
    Towns towns{scratch};
    const QByteArray gameExport = R"("exports": [{"target": "game", "folder": "out"}])";
};

TEST_F(ProjectCommands, ABatchGoesOnPastABadFileAndEndsWithOneSummary) {
    scratch.write("maps/ab.tmx", QByteArray("<map"));
    EXPECT_EQ(towns.run({"import", scratch.path("maps"), "-o", towns.project()}), 2);
    EXPECT_THAT(towns.errors.toStdString(), HasSubstr("ab.tmx:1:"));
    EXPECT_TRUE(towns.errors.endsWith("Files: 4. Fine: 3. With problems: 0. Failed: 1.\n"));
    EXPECT_EQ(towns.out,
              towns.level("a") + '\n' + towns.level("b") + '\n' + towns.level("c") + '\n');

    scratch.write("levels/ab.level.json", QByteArray("{"));
    EXPECT_EQ(towns.run({"check", towns.project()}), 2);
    EXPECT_EQ(towns.out.count("no problems"), 3);
    EXPECT_EQ(towns.run({"export", towns.project(), "-o", scratch.path("out")}), 2);
    EXPECT_THAT(exported("*.game.json"), SizeIs(3));
    EXPECT_EQ(towns.run({"export", towns.project()}), 2);
    EXPECT_THAT(towns.errors.toStdString(), HasSubstr("has no such export"));
}

TEST_F(ProjectCommands, AWorldAndATiledProjectStandForTheirMaps) {
    const QString world = scratch.write(
        "maps/w.world",
        QByteArray(
            R"({"maps": [{"fileName": "c.tmx", "x": 0, "y": 0}], "patterns": [{"regexp": "^a\\.tmx"}]})"));
    EXPECT_THAT(sourcesIn(world), ElementsAre(towns.map("c"), towns.map("a")));
    EXPECT_THAT(sourcesIn(scratch.write("p.tiled-project", QByteArray(R"({"folders": ["."]})"))),
                SizeIs(3));
    EXPECT_THROW(sourcesIn(scratch.write("e.world", QByteArray("{}"))), FileError);
}

TEST_F(ProjectCommands, LevelsSharePagesAndOnlyWhatChangedIsWritten) {
    setProject(gameExport);
    towns.importAll();
    ASSERT_EQ(towns.run({"export", towns.project()}), 0) << towns.errors;
    ASSERT_THAT(exported("*.png"), SizeIs(2));
    for (const QFileInfo& page : exported("*.png")) {
        EXPECT_TRUE(scratch.read("out/b.game.json").contains(page.fileName().toUtf8()));
    }
    const QDateTime old = QDateTime::fromSecsSinceEpoch(1'000'000);
    for (const QFileInfo& entry : exported("*")) {
        QFile file(entry.filePath());
        ASSERT_TRUE(file.open(QIODevice::Append) &&
                    file.setFileTime(old, QFile::FileModificationTime));
    }
    addSign("sign", 20);
    ASSERT_EQ(towns.run({"export", towns.project()}), 0);
    for (const QFileInfo& entry : exported("*")) {
        EXPECT_EQ(entry.lastModified() != old, entry.fileName() == "a.game.json")
            << entry.fileName();
    }

    scratch.write("maps/town.png", QImage(scratch.path("maps/town.png")).rgbSwapped());
    ASSERT_EQ(towns.run({"export", towns.level("a")}), 0);
    EXPECT_THAT(exported("*.png"), SizeIs(4)) << "The other levels still need the old pages.";
    ASSERT_EQ(towns.run({"export", towns.project()}), 0);
    EXPECT_THAT(exported("*.png"), SizeIs(2));
}

TEST_F(ProjectCommands, TheAuditTriesTheProjectsActorsInTheLevelsThatHaveThem) {
    setProject(R"("actors": ["tile-38"], "walk": {"jump": 0})");
    towns.importAll();
    addSign("hero", 100);
    EXPECT_NE(towns.run({"audit", towns.project(), "--json"}), 2) << towns.errors;
    const QJsonArray audits = QJsonDocument::fromJson(towns.out.toUtf8())["audits"].toArray();
    ASSERT_EQ(audits.size(), 1);
    EXPECT_EQ(audits[0]["level"].toString(), towns.level("a"));
    EXPECT_EQ(audits[0]["actor"].toString(), "hero");
    EXPECT_EQ(towns.errors.count("none of the project's actors"), 2);
}

TEST_F(ProjectCommands, WatchWaitsForHalfWrittenFilesAndFollowsAFolderThatReturns) {
    setProject(gameExport);
    towns.importAll();
    QProcess watch;
    watch.setProcessChannelMode(QProcess::MergedChannels);
    watch.start(UPSTAGE_CLI, {"watch", towns.project()});
    const auto says = [&](const char* words) {
        QByteArray said;
        return QTest::qWaitFor([&] { return (said += watch.readAll()).contains(words); }, 120'000);
    };
    const auto exportHas = [&](const char* id) {
        return QTest::qWaitFor([&] { return scratch.read("out/a.game.json").contains(id); },
                               120'000);
    };
    ASSERT_TRUE(says("Watching"));

    const QByteArray level = scratch.read("levels/a.level.json");
    for (const char* file : {"maps/a.tmx", "maps/town.png"}) {
        const QByteArray whole = scratch.read(file);
        scratch.write(file, whole.left(whole.size() / 2));
        EXPECT_TRUE(says("Waiting for the next save"));
        EXPECT_EQ(scratch.read("levels/a.level.json"), level);
        scratch.write(file, whole);
    }
    towns.paint("a", [](support::PaintedTown& town) { town.plantTree({7, 1}); });
    EXPECT_TRUE(exportHas("c8r4"));

    towns.paint("next", [](support::PaintedTown& town) { town.plantTree({3, 1}); });
    ASSERT_TRUE(QDir().rename(scratch.path("maps"), scratch.path("away")));
    EXPECT_TRUE(says("cannot be read"));
    scratch.write("away/a.tmx", scratch.read("away/next.tmx"));
    ASSERT_TRUE(QDir().rename(scratch.path("away"), scratch.path("maps")));
    EXPECT_TRUE(exportHas("c4r4"));
    watch.kill();
    watch.waitForFinished();
}

TEST_F(ProjectCommands, GitMergesTwoAddedObjectsAndMarksOnlyARealConflict) {
    towns.importAll();
    ASSERT_EQ(git({"init"}), 0);
    ASSERT_EQ(QProcess::execute(UPSTAGE_CLI, {"set-up-git", towns.project()}), 0);
    EXPECT_EQ(mergeBranches(
                  [&] {
                      addSign("theirs", 20);
                      towns.shapeTreeIn("a", Towns::trunk);
                  },
                  [&] { addSign("ours", 60); }),
              0);
    EXPECT_THAT(Towns::objectsOf(towns.stored("a"), "town/"), SizeIs(2));
    EXPECT_EQ(towns.treeShapeIn("b"), Towns::trunk);

    const auto moveBy = [&](int x) {
        towns.edit("a", [&](const Document& document) {
            return moveObjects(document, {"ours"}, Vec3{x, 0, 0});
        });
    };
    EXPECT_EQ(mergeBranches([&] { moveBy(1); }, [&] { moveBy(2); }), 1);
    const QByteArray text = scratch.read("levels/a.level.json");
    EXPECT_EQ(text.count("<<<<<<< ours"), 1);
    EXPECT_EQ(text.count(R"("id": "theirs")"), 1);
}

TEST_F(ProjectCommands, AMergeTakesTilesCellByCellAndSeesARemovalAgainstAChange) {
    const auto level = [](const QByteArray& tiles, const QByteArray& objects) {
        return QByteArray(R"({"format": "upstage-level", "version": 1, "layers": [{"name": "L",
            "grid": {"kind": "orthogonal", "size": [8, 8]}, "tiles": [)" +
                          tiles + R"(], "objects": [)" + objects + "]}]}");
    };
    const QByteArray box = R"({"id": "box", "prop": "s/a", "at": [0, 0, 0]})";
    const QByteArray base = level(R"([0, 0, "s/a", "s/a", "s/a"])", box);
    const QByteArray ours = level(R"([0, 0, "s/b", "s/a", "s/a"])", {});
    const FileMerge clean =
        mergeFiles(base, ours, level(R"([0, 0, "s/a", "s/c"])", box), towns.level("m"));
    EXPECT_EQ(clean.conflicts, QStringList());
    EXPECT_THAT(clean.ours.toStdString(), HasSubstr(R"([0, 0, "s/b", "s/c"])"));
    EXPECT_THAT(clean.ours.toStdString(), Not(HasSubstr("box")));

    const QByteArray moved = QByteArray(base).replace("[0, 0, 0]", "[1, 0, 0]");
    EXPECT_THAT(mergeFiles(base, ours, moved, towns.level("m")).conflicts,
                ElementsAre("layers/L/objects/box"));
    const FileMerge bothAdded = mergeFiles(ours, base, moved, towns.level("m"));
    EXPECT_THAT(bothAdded.conflicts, ElementsAre("layers/L/objects/box/at"));
    EXPECT_THAT(bothAdded.base.toStdString(), Not(HasSubstr("box")));
}

} // namespace
} // namespace upstage
