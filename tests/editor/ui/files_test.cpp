#include "editor/ui/editor_fixture.hpp"

#include "editor/support/faults.hpp"
#include "model/prop_edits.hpp"
#include "ui/dialogs/progress.hpp"

#include <QProcess>
#include <QProgressDialog>
#include <QPushButton>
#include <QSemaphore>
#include <QStatusBar>
#include <QThread>

namespace upstage {
namespace {

using testing::ElementsAre;

class FileTest : public EditorTest {
protected:
    static constexpr const char* streetFile = "street/street.level.json";

    void nudge(const QString& id) {
        select({id});
        press("Right");
    }

    void rewrite(const QString& file, const QByteArray& from, const QByteArray& to) {
        ASSERT_TRUE(scratch.read(file).contains(from));
        scratch.write(file, scratch.read(file).replace(from, to));
    }

    /// Edits a level and a prop set in `folder`, and an untitled level, then waits to be killed.
    void editUntilKilled(const QDir& folder) {
        ASSERT_TRUE(QFile::link(folder.filePath("state"), scratch.path("state")));
        launch({folder.filePath("street/street.level.json")});
        editLevelAndSet();
        press("Ctrl+N");
        dropFiles({folder.filePath("street/art/crate.png")}, {30, -40});
        QTest::qWait(60'000);
    }

    /// Moves the taxi to 70 and renames the hydrant's prop, as a second editor would.
    static void saveFromAnotherEditor(const QString& path) {
        LevelFiles files;
        Document other(files.load(path));
        Object taxi = *other.object("taxi");
        taxi.at.x = 70;
        other.commit({}, {edit::ChangeObjects{{taxi}}});
        other.commit({}, renameProp(other, "street/hydrant", "plug"));
        files.save(other.level(), path);
    }

    void editLevelAndSet() {
        nudge("taxi");
        select({"hydrant"});
        command("prop fit shape");
    }

    QStringList autosaves() { return QDir(scratch.path("state/autosave")).entryList({"*.json"}); }
};

TEST_F(FileTest, OpeningALevelWithAMisspeltKeyNamesTheLikelyOne) {
    scratch.copyExample("street");
    rewrite(streetFile, R"("id": "taxi",)", R"("id": "taxi", "flipx": true,)");
    launch();
    answerFileDialog(scratch.path(streetFile));
    press("Ctrl+O");
    EXPECT_THAT(window->statusBar()->currentMessage().toStdString(),
                testing::HasSubstr("did you mean “flipX”?"));
    EXPECT_FALSE(object("taxi").flipX);
}

TEST_F(FileTest, AFailedSaveSaysSoAndLeavesTheLevelUnsaved) {
    launchExample();
    nudge("taxi");
    ASSERT_TRUE(QDir().rename(scratch.path("street"), scratch.path("moved")));
    answerMessage("OK");
    press("Ctrl+S");
    EXPECT_TRUE(message.startsWith("The level was not saved.")) << message;
    EXPECT_TRUE(message.contains("cannot be written"));
    EXPECT_TRUE(window->isWindowModified());
}

TEST_F(FileTest, AFullDiskAndAReadOnlyFolderLeaveAWayToSaveEverything) {
    const QString path = launchExample();
    editLevelAndSet();
    {
        const support::FullDisk full(1'000);
        answerMessage("OK");
        press("Ctrl+S");
        EXPECT_TRUE(message.contains("street.props.json: cannot be written")) << message;
    }
    const support::ReadOnly locked(scratch.path("street"));
    answerMessage("OK");
    answerMessage("Cancel");
    press("Ctrl+S");
    press("Ctrl+W");
    EXPECT_TRUE(level().modified());
    answerFileDialog(scratch.path("b.level.json"));
    answerMessage("OK");
    press("Ctrl+Shift+S");
    EXPECT_TRUE(message.contains("now uses street.props.json")) << message;
    EXPECT_FALSE(level().modified());
    const Document saved(LevelFiles().load(scratch.path("b.level.json")));
    EXPECT_EQ(saved.object("taxi")->at.x, 81);
    EXPECT_TRUE(*saved.prop("street/hydrant") == *document().prop("street/hydrant"));
    EXPECT_FALSE(*saved.prop("street/hydrant") ==
                 *Document(LevelFiles().load(path)).prop("street/hydrant"));
}

TEST_F(FileTest, ARemovedOrBrokenFileCountsAsUnsavedAndIsWrittenAgain) {
    const QString path = launchExample();
    const Level original = document().level();
    QFile::remove(path);
    ASSERT_TRUE(eventually([&] { return level().modified(); }));
    press("Ctrl+S");
    answerMessage("OK");
    scratch.write("street/street.props.json", QByteArray("{"));
    ASSERT_TRUE(eventually([&] { return !message.isEmpty(); }));
    settle();
    EXPECT_TRUE(level().modified());
    answerMessage("Save Anyway");
    press("Ctrl+S");
    EXPECT_TRUE(LevelFiles().load(path) == original);
    EXPECT_EQ(scratch.read("street/street-replaced.props.json"), "{");
}

TEST_F(FileTest, TheSecondOfTwoEditorsIsAskedBeforeItHasNoticedAndTheFirstIsKept) {
    const QString path = launchExample();
    nudge("taxi");
    saveFromAnotherEditor(path);
    const QByteArray theirs = scratch.read(streetFile);
    answerMessage("Save Anyway");
    press("Ctrl+S");
    EXPECT_TRUE(message.startsWith("Another program has changed street.level.json.")) << message;
    EXPECT_TRUE(scratch.read(streetFile).contains("[81, 0, 58]"));
    EXPECT_EQ(scratch.read("street/street-replaced.level.json"), theirs);
    // Their set was not in conflict, so the window shows the changes of both editors.
    EXPECT_TRUE(eventually([&] { return document().level() == LevelFiles().load(path); }));
}

TEST_F(FileTest, RecoveredEditsDoNotSilentlyReplaceWhatWasSavedSince) {
    const QString path = launchExample();
    editLevelAndSet();
    {
        // A save that includes a set first updates the autosave, in case it is interrupted.
        const support::ReadOnly locked(scratch.path("street"));
        answerMessage("OK");
        press("Ctrl+S");
    }
    ASSERT_EQ(autosaves().size(), 1);
    const QByteArray copy = scratch.read("state/autosave/" + autosaves().front());
    launch();
    saveFromAnotherEditor(path);
    scratch.write("state/autosave/left.json", copy);
    answerMessage("Recover");
    launch();
    answerMessage("Cancel");
    press("Ctrl+S");
    EXPECT_TRUE(message.contains("changed street.props.json, street.level.json.")) << message;
}

TEST_F(FileTest, SaveAsElsewhereKeepsThePathsRight) {
    launchExample();
    const QByteArray original = scratch.read(streetFile);
    nudge("taxi");
    QDir().mkpath(scratch.path("a & b"));
    answerFileDialog(scratch.path("a & b/copy.level.json"));
    press("Ctrl+Shift+S");
    EXPECT_TRUE(window->windowTitle().contains("copy.level.json"));
    EXPECT_TRUE(scratch.read("a & b/copy.level.json").contains("../street/street.props.json"));
    EXPECT_EQ(scratch.read(streetFile), original);
    press("Ctrl+W");
    command("recent street.level");
    EXPECT_EQ(object("taxi").at.x, 80);
}

TEST_F(FileTest, ClosingAsksAboutUnsavedEdits) {
    const QString path = launchExample();
    nudge("taxi");
    answerMessage("Cancel");
    press("Ctrl+Q");
    EXPECT_TRUE(window->isVisible());
    answerMessage("Save");
    press("Ctrl+W");
    dropFiles({path}, {});
    nudge("taxi");
    answerMessage("Discard");
    press("Ctrl+W");
    EXPECT_TRUE(scratch.read(streetFile).contains("[81, 0, 58]"));
}

TEST_F(FileTest, ALevelCanBeClosedWhileAFieldIsBeingTypedIn) {
    launchExample();
    select({"taxi"});
    support::click(find("Id"));
    type("x");
    press("Ctrl+W");
    EXPECT_EQ(workspace->count(), 0);
}

TEST_F(FileTest, ANewerFileIsRefusedByNameAndLeftAlone) {
    const QByteArray newer = R"({"format": "upstage-level", "version": 99, "layers": []})";
    answerMessage("OK");
    launch({scratch.write("next.level.json", newer)});
    EXPECT_TRUE(message.contains("next.level.json:1: version")) << message;
    EXPECT_EQ(workspace->current(), nullptr);
    EXPECT_EQ(scratch.read("next.level.json"), newer);
}

TEST_F(FileTest, TheStartScreenOpensTheExamples) {
    launch();
    support::click(find("Courtyard"));
    EXPECT_EQ(level().title(), "courtyard.level.json");
    EXPECT_TRUE(find("Layers").isVisible());
    EXPECT_EQ(workspace->options().tool, ToolKind::Select);
}

TEST_F(FileTest, AnInstalledExampleIsEditedAsACopyThatLasts) {
    const QString installed = UPSTAGE_SOURCE_DIR "/resources/examples/street/street.";
    launch();
    support::click(find("Street"));
    ASSERT_EQ(level().path(),
              resolvedPath(scratch.path("state/examples/street/street.level.json")));
    EXPECT_THAT(rows("Problems"), ElementsAre("No problems."));
    nudge("taxi");
    press("Ctrl+S");
    dropFiles({installed + "level.json"}, {});
    EXPECT_EQ(workspace->count(), 1);

    launch({installed + "level.json"});
    EXPECT_EQ(object("taxi").at.x, 81);
    launch({installed + "props.json"});
    EXPECT_EQ(document().level().propSets.back().path,
              resolvedPath(scratch.path("state/examples/street/street.props.json")));
    EXPECT_FALSE(level().modified());
}

TEST_F(FileTest, AnExampleThatCannotBeCopiedSaysWhy) {
    scratch.write("state/examples", QByteArray("in the way"));
    launch();
    answerMessage("OK");
    support::click(find("Street"));
    EXPECT_TRUE(message.contains("state/examples/street")) << message;
    EXPECT_EQ(workspace->count(), 0);
}

TEST_F(FileTest, AboutStatesTheTermsOfUpstageAndOfQt) {
    launch();
    answerMessage("OK");
    command("about upstage");
    EXPECT_TRUE(message.contains("MIT License")) << message;
    EXPECT_TRUE(message.contains("GNU Lesser General Public License"));
}

TEST_F(FileTest, CutAndPasteCarryObjectsPinsAndPropsBetweenLevels) {
    launchExample();
    select({"carrier", "barrel", "hand"});
    press("Ctrl+X");
    EXPECT_EQ(document().object("barrel"), nullptr);
    press("Ctrl+N");
    press("Ctrl+Shift+V");
    ASSERT_EQ(selection().size(), 3);
    EXPECT_EQ(object(selection()[0]).at, (Vec3{226, 0, 50}));
    EXPECT_EQ(rows("Pins"), selection().mid(0, 2));
    EXPECT_THAT(rows("Problems"), ElementsAre("No problems."));
    support::mouse(QTest::MouseMove, canvas(), at({100, -100}));
    press("Ctrl+V");
    EXPECT_EQ(object(selection()[0]).at, (Vec3{94, 0, 100}));

    press("Alt+Left");
    EXPECT_EQ(level().title(), "street.level.json");
    press("Ctrl+Z");
    EXPECT_EQ(rows("Pins").size(), 2);
}

TEST_F(FileTest, TheSetThatASaveMadeIsNotLinkedASecondTime) {
    launchExample();
    press("Ctrl+N");
    dropFiles({scratch.path("street/art/crate.png")}, {30, -40});
    answerFileDialog(scratch.path("new.level.json"));
    press("Ctrl+S");
    const QString set = scratch.path("new.props.json");
    dropFiles({set}, {0, 0});
    EXPECT_EQ(document().level().propSets.size(), 1);

    press("Ctrl+N");
    dropFiles({set}, {0, 0});
    press("Alt+1");
    type("crate");
    press("Return");
    canvas().setFocus();
    press("Ctrl+C");
    press("Alt+Left");
    press("Ctrl+Shift+V");
    EXPECT_EQ(document().objectCount(), 2);
    EXPECT_EQ(document().level().propSets.size(), 1);
    EXPECT_EQ(document().level().propSets.at(0).props.size(), 1);
}

TEST_F(FileTest, TheSessionAndTheLayoutComeBack) {
    launch({scratch.copyExample("street"), scratch.copyExample("garden")});
    press("Alt+Left");
    press("Ctrl+0");
    press("1");
    press("Alt+3");
    press("Ctrl+Q");
    launch();
    EXPECT_EQ(workspace->count(), 2);
    EXPECT_EQ(level().title(), "street.level.json");
    EXPECT_EQ(canvas().camera().zoom(), 1);
    EXPECT_TRUE(workspace->options().shapes);
    EXPECT_FALSE(find("Objects").visibleRegion().isEmpty());
}

TEST_F(FileTest, TheDarkThemeCanBeChosenAndLeft) {
    launch();
    const int lightness = window->palette().window().color().lightness();
    command("theme dark");
    EXPECT_LT(window->palette().window().color().lightness(), 80);
    command("theme system");
    EXPECT_EQ(window->palette().window().color().lightness(), lightness);
}

TEST_F(FileTest, ChangedImagesPropSetsAndLevelsReloadLive) {
    launchExample();
    const QPoint pixel = pixelOf("taxi");
    scratch.write("street/art/taxi.png", support::plainImage({100, 58}, 0xFF12'3456));
    EXPECT_TRUE(eventually([&] { return colourAt(pixel) == 0xFF12'3456; }));
    rewrite(streetFile, "[80, 0, 58]", "[70, 0, 58]");
    EXPECT_TRUE(eventually([&] { return object("taxi").at.x == 70; }));
    EXPECT_FALSE(level().modified());

    // An edit to the level is no reason to ask about a prop set.
    nudge("taxi");
    rewrite("street/street.props.json", R"("hydrant": {)",
            R"("hydrant": {"properties": {"wet": true}, )");
    EXPECT_TRUE(eventually([&] { return !document().prop("street/hydrant")->properties.empty(); }));
    EXPECT_EQ(object("taxi").at.x, 71);
    EXPECT_TRUE(level().modified());
}

TEST_F(FileTest, AChangeOnDiskAsksFirstWhereThereAreUnsavedEdits) {
    launchExample();
    nudge("taxi");
    answerMessage("Keep My Edits");
    rewrite(streetFile, "[80, 0, 58]", "[70, 0, 58]");
    ASSERT_TRUE(eventually([&] { return !message.isEmpty(); }));
    EXPECT_EQ(object("taxi").at.x, 81);
    answerMessage("Cancel");
    press("Ctrl+S");
    EXPECT_TRUE(scratch.read(streetFile).contains("[70, 0, 58]"));

    answerMessage("Reload");
    rewrite(streetFile, "[70, 0, 58]", "[6, 0, 58]");
    EXPECT_TRUE(eventually([&] { return object("taxi").at.x == 6; }));
    settle();
    press("Ctrl+Z");
    EXPECT_EQ(object("taxi").at.x, 81);
    answerMessage("Cancel");
    press("Ctrl+S");
    EXPECT_TRUE(scratch.read(streetFile).contains("[6, 0, 58]"));
    press("Ctrl+Y");
    nudge("hydrant");
    press("Ctrl+S");
    EXPECT_FALSE(level().modified());
}

TEST_F(FileTest, MissingFilesAreRelinkedInBulk) {
    const QString path = scratch.copyExample("street");
    ASSERT_TRUE(QDir().rename(scratch.path("street/art"), scratch.path("street/sprites")));
    launch({path});
    EXPECT_GT(rows("Problems").filter("the file is missing").size(), 20);
    clickRow("Problems", 0);
    answerFileDialog(scratch.path());
    clickRow("Fixes", 0);
    EXPECT_THAT(rows("Problems"), ElementsAre("No problems."));
    EXPECT_EQ(steps(), 1);
    press("Ctrl+S");
    EXPECT_TRUE(scratch.read("street/street.props.json").contains("sprites/taxi.png"));
}

TEST_F(FileTest, WorkIsRecoveredAfterTheProcessIsKilled) {
    // The test starts itself again, as the process that it kills.
    if (const QString folder = qEnvironmentVariable("UPSTAGE_VICTIM_FOLDER"); !folder.isEmpty()) {
        editUntilKilled(folder);
        FAIL() << "nobody killed this process";
    }
    const QString path = scratch.copyExample("street");
    const QByteArray original = scratch.read(streetFile);
    QDir().mkpath(scratch.path("state"));
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("UPSTAGE_VICTIM_FOLDER", scratch.path());
    environment.insert("TMPDIR", scratch.path());
    QProcess victim;
    victim.setProcessEnvironment(environment);
    victim.start(QCoreApplication::applicationFilePath(),
                 {"--gtest_filter=*AfterTheProcessIsKilled"});
    ASSERT_TRUE(eventually([&] { return autosaves().size() == 2; }))
        << victim.readAll().toStdString();

    // While its owner is running, no other editor takes an autosave.
    launch();
    EXPECT_EQ(workspace->count(), 0);
    QTest::qWait(2'500);
    victim.kill();
    ASSERT_TRUE(victim.waitForFinished());
    EXPECT_EQ(scratch.read(streetFile), original);

    answerMessage("Recover");
    launch();
    ASSERT_EQ(workspace->count(), 2);
    OpenLevel* street = workspace->findByPath(path);
    ASSERT_NE(street, nullptr);
    EXPECT_TRUE(street->modified());
    EXPECT_EQ(street->document().object("taxi")->at.x, 81);
    const Prop fitted = *street->document().prop("street/hydrant");
    street->document().history().undo();
    EXPECT_FALSE(*street->document().prop("street/hydrant") == fitted);

    OpenLevel& untitled = workspace->at(1 - workspace->indexOf(street));
    EXPECT_TRUE(untitled.path().isEmpty() && untitled.modified());
    EXPECT_NE(untitled.document().prop("own/crate"), nullptr);
    EXPECT_EQ(untitled.document().layer(0).objects.at(0).at, (Vec3{30, 0, 40}));
    EXPECT_EQ(autosaves().size(), 1);
}

TEST_F(FileTest, LongWorkShowsProgressAndCanBeCancelled) {
    launch();
    QTimer impatience;
    QObject::connect(&impatience, &QTimer::timeout, [] {
        if (auto* dialog = qobject_cast<QProgressDialog*>(QApplication::activeModalWidget())) {
            QTest::mouseClick(dialog->findChild<QPushButton*>(), Qt::LeftButton);
        }
    });
    impatience.start(10);
    const auto stopped = std::make_shared<QSemaphore>();
    const auto result =
        computeWithProgress(window.get(), "Waiting", [stopped](const Progress& progress) {
            while (progress(1, 2)) {
                QThread::msleep(5);
            }
            stopped->release();
            return 1;
        });
    EXPECT_EQ(result, std::nullopt);
    EXPECT_TRUE(stopped->tryAcquire(1, 20'000));
}

} // namespace
} // namespace upstage
