#include "cli/command_line.hpp"
#include "editor/support/faults.hpp"
#include "editor/support/yard.hpp"
#include "formats/joint_save.hpp"
#include "model/prop_edits.hpp"

#include <QDirIterator>
#include <QTextStream>

#include <csignal>
#include <future>
#include <sys/ptrace.h>
#include <sys/wait.h>
#include <unistd.h>

namespace upstage {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// A copy of this process that does `work`, and advances only when it is told to.
class SteppedProcess {
public:
    explicit SteppedProcess(const std::function<void()>& work) : id_(fork()) {
        if (id_ == 0) {
            if (ptrace(PTRACE_TRACEME, 0, nullptr, nullptr) == 0 && raise(SIGSTOP) == 0) {
                fileErrorOf(work);
            }
            _exit(0);
        }
        wait();
        EXPECT_TRUE(alive_) << "this system does not let a process trace its child";
    }
    SteppedProcess(const SteppedProcess&) = delete;
    SteppedProcess& operator=(const SteppedProcess&) = delete;
    ~SteppedProcess() { kill(); }

    /// Runs from one system call to the next until the condition holds. Returns false if the
    /// process ends first.
    bool runUntil(const std::function<bool()>& condition) {
        while (alive_ && !condition()) {
            ptrace(PTRACE_SYSCALL, id_, nullptr, nullptr);
            wait();
        }
        return alive_;
    }

    void finish() {
        runUntil([] { return false; });
    }

    void kill() {
        while (alive_) {
            ::kill(id_, SIGKILL);
            wait();
        }
    }

private:
    void wait() {
        int status = 0;
        alive_ = id_ > 0 && waitpid(id_, &status, 0) == id_ && WIFSTOPPED(status);
    }

    pid_t id_;
    bool alive_ = false;
};

/// A level that uses two sets, one in another folder. `edited` has a prop renamed in each, so any
/// mixture of old and new files names a prop that is not there.
class Faults : public Yard {
protected:
    using Snapshot = QMap<QString, QByteArray>;

    Faults() {
        scratch.write("work/yard.props.json",
                      scratch.read("yard.props.json").replace(R"("image": ")", R"("image": "../)"));
        scratch.write("common/town.props.json", scratch.read("work/yard.props.json"));
        scratch.write("work/a.level.json", QByteArray(R"({"format": "upstage-level", "version": 1,
            "propSets": {"town": "../common/town.props.json", "yard": "yard.props.json"},
            "layers": [{"objects": [{"id": "a", "prop": "yard/man", "at": [0, 0, 0]},
                                    {"id": "b", "prop": "town/crate", "at": [9, 0, 9]}]}]})"));
        original = files.load(path);
        Document renaming(original);
        renaming.commit({}, renameProp(renaming, "yard/man", "woman"));
        renaming.commit({}, renameProp(renaming, "town/crate", "chest"));
        edited = renaming.level();
        before = snapshot();
    }

    Snapshot snapshot() const {
        Snapshot all;
        for (const char* folder : {"work", "common"}) {
            for (QDirIterator file(scratch.path(folder), QDir::Files | QDir::Hidden);
                 file.hasNext();) {
                const QString name = file.next();
                all[name] = readFile(name);
            }
        }
        return all;
    }

    void restore() const {
        for (const QString& name : snapshot().keys()) {
            QFile::remove(name);
        }
        for (const QString& name : before.keys()) {
            writeFiles({{name, before[name]}});
        }
    }

    void save() { files.save(edited, path); }
    std::function<bool()> hasChanged(const QString& file) const {
        return [this, file] { return readFile(file) != before[file]; };
    }
    void killBetweenTheSets() {
        ASSERT_TRUE(SteppedProcess([&] { save(); }).runUntil(hasChanged(town)));
    }

    /// Kills `work` after this many changes to the files. Returns false if it makes fewer.
    bool killAt(int moment, const std::function<void()>& work) const {
        Snapshot seen = snapshot();
        int changes = 0;
        return SteppedProcess(work).runUntil([&] {
            const Snapshot now = snapshot();
            changes += std::exchange(seen, now) != now ? 1 : 0;
            return changes == moment;
        });
    }

    static Level opened(const QString& level) { return LevelFiles().load(level); }
    static QByteArray movedFar(QByteArray level) { return level.replace("[9, 0,", "[99, 0,"); }

    /// Checks that the level has all the edits, wherever its sets now are.
    void expectEdited(const QString& level) const {
        const Level found = opened(level);
        EXPECT_TRUE(found.layers == edited.layers);
        EXPECT_TRUE(std::ranges::equal(found.propSets, edited.propSets, {}, &PropSet::props,
                                       &PropSet::props));
    }

    const QString path = scratch.path("work/a.level.json");
    const QString yard = scratch.path("work/yard.props.json");
    const QString town = scratch.path("common/town.props.json");
    const QString journal = scratch.path("work/.a.level.json.upstage-save");
    LevelFiles files;
    Level original;
    Level edited;
    Snapshot before;
};

TEST_F(Faults, ADiskThatFillsAtAnyPointChangesNothing) {
    int failures = 0;
    for (int room = 0; files.differs(edited); room += 499) {
        const std::string complaint = fileErrorOf([&] {
            const support::FullDisk disk(room);
            save();
        });
        if (!complaint.empty()) {
            ++failures;
            ASSERT_THAT(complaint, HasSubstr("cannot be written"));
            ASSERT_EQ(snapshot(), before) << room;
        }
    }
    EXPECT_GT(failures, 8);
    expectEdited(path);
    EXPECT_EQ(snapshot().keys(), before.keys());
}

TEST_F(Faults, AnythingReadOnlyChangesNothingAndSaveAsTakesAllElsewhere) {
    for (const QString& locked : {scratch.path("work"), scratch.path("common"), path, town}) {
        const support::Scratch elsewhere;
        LevelFiles editor = files;
        const support::ReadOnly fault(locked);
        EXPECT_THAT(fileErrorOf([&] { editor.save(edited, path); }),
                    HasSubstr(".json: cannot be written"));
        EXPECT_EQ(snapshot(), before) << locked;
        EXPECT_TRUE(opened(path) == original);

        const QString copy = elsewhere.path("b.level.json");
        const LevelFiles::SaveResult result = editor.save(edited, copy);
        EXPECT_EQ(result.movedSets.size(), locked == path ? 0 : 1);
        expectEdited(copy);
        Level moved = edited;
        applyPathChanges(moved.propSets, result.pathChanges);
        EXPECT_FALSE(editor.differs(moved));
        EXPECT_THAT(editor.changedOnDisk(), IsEmpty());
        for (const QString& set : {yard, town}) {
            fileErrorOf([&] { writeFiles({{set, before[set]}}); });
        }
    }
}

TEST_F(Faults, SaveAsRescuesALevelWhoseFoldersAreGone) {
    QDir(scratch.path("work")).removeRecursively();
    QDir(scratch.path("common")).removeRecursively();
    EXPECT_THAT(fileErrorOf([&] { save(); }), HasSubstr("cannot be written"));
    EXPECT_EQ(files.save(edited, scratch.path("b.level.json")).movedSets.size(), 2);
    expectEdited(scratch.path("b.level.json"));
}

TEST_F(Faults, ABrokenSetIsWrittenAgainAndItsOldFileKept) {
    writeFiles({{town, "half a merge"}});
    EXPECT_THAT(files.conflicts(original, path), ElementsAre(town));
    files.save(original, path);
    EXPECT_TRUE(opened(path) == original);
    EXPECT_EQ(scratch.read("common/town-replaced.props.json"), "half a merge");
}

TEST_F(Faults, AKillAtAnyMomentOfASaveLeavesAllOldOrAllNew) {
    int mixtures = 0;
    bool isNew = false;
    for (int moment = 0;; ++moment) {
        restore();
        const bool killed = killAt(moment, [&] { save(); });
        const bool begun = hasChanged(town)();
        mixtures += begun && !hasChanged(path)() ? 1 : 0;
        if (moment % 2 == 0) {
            QString said;
            QTextStream stream(&said);
            EXPECT_EQ(runCommandLine({"check", path}, stream, stream), Success) << said;
            EXPECT_FALSE(QFileInfo::exists(journal));
        }
        isNew = opened(path) == edited;
        ASSERT_TRUE(begun ? isNew : opened(path) == original) << "killed at moment " << moment;
        if (!killed) {
            break;
        }
    }
    EXPECT_TRUE(isNew);
    EXPECT_GE(mixtures, 2);
}

/// With the new level and the old record, a new object would look like the designer's own, and the
/// next import would add it a second time.
TEST_F(Faults, AKillAtAnyMomentOfAnImportLeavesTheLevelAndItsRecordInStep) {
    const QString level = scratch.path("work/map.level.json");
    const auto importWith = [&](const QByteArray& objects) {
        const QString map = scratch.write(
            "map.tmx", R"(<map orientation="orthogonal" width="1" height="1" tilewidth="16"
                tileheight="24"><tileset firstgid="1" tilewidth="16" tileheight="24">
                <image source="crate.png"/></tileset><objectgroup id="1">)" +
                           objects + "</objectgroup></map>");
        QString said;
        QTextStream stream(&said);
        EXPECT_EQ(runCommandLine({"import", map, "-o", level}, stream, stream), Success) << said;
    };
    const QByteArray one = R"(<object id="1" gid="1" x="0" y="0"/>)";
    const QByteArray two = one + R"(<object id="2" gid="1" x="40" y="0"/>)";
    importWith(one);
    before = snapshot();
    const QString record = scratch.path("work/map.level.import.json");
    int mixtures = 0;
    bool killed = true;
    for (int moment = 0; killed; ++moment) {
        restore();
        killed = killAt(moment, [&] { importWith(two); });
        mixtures += hasChanged(level)() && !hasChanged(record)() ? 1 : 0;
        importWith(two);
        ASSERT_EQ(opened(level).layers[0].objects.size(), 2) << "killed at moment " << moment;
    }
    EXPECT_GE(mixtures, 1);
}

TEST_F(Faults, ARecoveryThatIsKilledIsFinishedByTheNext) {
    killBetweenTheSets();
    ASSERT_TRUE(SteppedProcess([&] { opened(path); }).runUntil(hasChanged(yard)));
    EXPECT_FALSE(hasChanged(path)());
    expectEdited(path);
    EXPECT_EQ(snapshot().keys(), before.keys());
}

TEST_F(Faults, ASaveThatWasCutShortIsFinishedWhereItsFolderHasMoved) {
    killBetweenTheSets();
    const QString moved = scratch.path("moved");
    ASSERT_TRUE(QDir().rename(scratch.path("work"), moved));
    {
        const support::ReadOnly fault(moved);
        EXPECT_THAT(fileErrorOf([&] { opened(moved + "/a.level.json"); }),
                    HasSubstr("cut short and cannot be finished"));
    }
    expectEdited(moved + "/a.level.json");
}

TEST_F(Faults, FinishingASaveWritesOverNothingThatWasChangedSince) {
    killBetweenTheSets();
    writeFiles({{path, movedFar(before[path])}});
    EXPECT_EQ(opened(path).layers[0].objects[1].at.x, 99);
    expectEdited(scratch.path("work/a-interrupted.level.json"));

    restore();
    killBetweenTheSets();
    writeFiles({{town, before[town]}});
    EXPECT_TRUE(opened(path) == original) << "files that were all put back stay so";
}

TEST_F(Faults, AJournalTouchesOnlyItsLevelAndPropSetsAndADamagedOneIsNamed) {
    killBetweenTheSets();
    const QByteArray record = readFile(journal);
    writeFiles({{yard, "notes"}});
    finishSaves(path);
    EXPECT_EQ(readFile(yard), "notes");
    EXPECT_EQ(snapshot().keys(), before.keys());

    writeFiles({{journal, record.chopped(9)}});
    EXPECT_THAT(fileErrorOf([&] { opened(path); }), HasSubstr("upstage-save: is the record of"));
}

TEST_F(Faults, ASaveThatFailsBetweenTwoFilesTakesTheFirstBack) {
    SteppedProcess saving([&] { save(); });
    ASSERT_TRUE(saving.runUntil(hasChanged(yard)));
    // No file can take the place of a folder.
    ASSERT_TRUE(QFile::remove(path) && QDir().mkdir(path));
    saving.finish();
    before.remove(path);
    EXPECT_EQ(snapshot(), before);
}

TEST_F(Faults, ALevelThatIsOpenedDuringASaveIsNotAMixture) {
    SteppedProcess saving([&] { save(); });
    ASSERT_TRUE(saving.runUntil(hasChanged(town)));
    auto reading = std::async(std::launch::async, [&] { return opened(path); });
    EXPECT_EQ(reading.wait_for(std::chrono::milliseconds(100)), std::future_status::timeout);
    saving.finish();
    EXPECT_TRUE(reading.get() == edited);
}

TEST_F(Faults, OfTwoSavesAtOnceTheSecondWaitsAndKeepsTheFirst) {
    SteppedProcess first([&] { save(); });
    // The first has found no conflict, and written nothing yet.
    ASSERT_TRUE(first.runUntil([&] {
        const QByteArray lock = snapshot().value(scratch.path("work/.upstage-lock"));
        return !lock.isEmpty();
    }));
    Level other = original;
    other.layers[0].objects[1].at.x = 99;
    auto second = std::async(std::launch::async, [&] { return files.save(other, path); });
    EXPECT_EQ(second.wait_for(std::chrono::milliseconds(800)), std::future_status::timeout);
    first.finish();
    const QString copy = scratch.path("work/a-replaced.level.json");
    EXPECT_THAT(second.get().backups, ElementsAre(copy));
    expectEdited(copy);
    EXPECT_TRUE(opened(path).layers == other.layers);
}

TEST_F(Faults, ASharedSetThatAnotherLevelSavedIsAConflictWhateverHappensHere) {
    LevelFiles other = files;
    other.save(edited, scratch.path("work/b.level.json"));
    Level mine = original;
    mine.propSets[0].props[0].parts[0].art.origin = {1, 1};
    EXPECT_THAT(files.conflicts(mine, path), ElementsAre(town));
    files.loadSet(town); // Adding the set again, or pasting from it, does this.
    EXPECT_THAT(files.conflicts(mine, path), ElementsAre(town));

    // The set leaves the level, is forgotten, and comes back by Undo.
    Level without = mine;
    without.propSets.erase(without.propSets.begin());
    files.reload(without);
    EXPECT_THAT(files.conflicts(mine, path), testing::Contains(town));
}

} // namespace
} // namespace upstage
