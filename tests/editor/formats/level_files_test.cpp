#include "editor/support/yard.hpp"
#include "model/prop_edits.hpp"

#include <sys/stat.h>

namespace upstage {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// A level and its prop set on disk. Neither file is in canonical form.
class Files : public Yard {
protected:
    void moveMan(int x) { level.layers[0].objects[0].at.x = x; }
    void editProp() { level.propSets[0].props[0].parts[0].art.origin = {1, 1}; }
    void replaceOnDisk(const QString& name, const char* before, const char* after) const {
        scratch.write(name, scratch.read(name).replace(before, after));
    }
    QStringList listing() const {
        return QDir(scratch.path()).entryList(QDir::Files | QDir::Hidden);
    }

    const QByteArray levelText = "{\"version\":1.0,\"format\":\"upstage-level\",\r\n"
                                 R"("propSets":{"yard":".\\yard.props.json"},"layers":[{"objects":)"
                                 R"([{"at":[7,0,0],"id":"a","prop":"yard/man","flipX":null}]}]})";
    const QByteArray setText = scratch.read("yard.props.json");
    const QString path = scratch.write("a.level.json", levelText);
    const QString setPath = scratch.path("yard.props.json");
    LevelFiles files;
    Level level = files.load(path);
};

TEST_F(Files, ASaveWithoutEditsChangesNoByte) {
    EXPECT_FALSE(files.differs(level));
    files.save(level, path);
    EXPECT_EQ(readFile(path), levelText);
    EXPECT_EQ(readFile(setPath), setText);
}

TEST_F(Files, ASaveWritesOnlyWhatWasEdited) {
    moveMan(9);
    EXPECT_TRUE(files.differs(level));
    files.save(level, path);
    EXPECT_EQ(readFile(setPath), setText);
    EXPECT_EQ(readFile(path), canonicalText(path));
    editProp();
    EXPECT_TRUE(files.differs(level));
    files.save(level, path);
    EXPECT_FALSE(files.differs(level));
    EXPECT_THAT(files.changedOnDisk(), IsEmpty());
    EXPECT_TRUE(LevelFiles().load(path) == level);
}

TEST_F(Files, TwoSetsOfOneFileAreSavedApartSoThatTheLevelOpensAgain) {
    level.propSets.push_back(level.propSets[0]);
    level.propSets[1].key = "twin";
    level.propSets[1].props.pop_back();
    EXPECT_THAT(files.save(level, path).movedSets,
                testing::ElementsAre(scratch.path("twin.props.json")));
    EXPECT_TRUE(std::ranges::equal(LevelFiles().load(path).propSets, level.propSets, {},
                                   &PropSet::props, &PropSet::props));
}

TEST_F(Files, ALevelIsNotSavedInThePlaceOfItsOwnSet) {
    files.save(level, setPath);
    EXPECT_TRUE(LevelFiles().load(setPath).propSets.at(0).props == level.propSets[0].props);
}

TEST_F(Files, SaveAsKeepsPathsRightAlsoThroughALink) {
    QDir().mkpath(scratch.path("deep/er"));
    QFile::link(scratch.path("deep/er"), scratch.path("link"));
    files.save(level, scratch.path("link/b.level.json"));
    EXPECT_EQ(files.path(), scratch.path("deep/er/b.level.json"));
    EXPECT_THAT(readFile(files.path()).toStdString(), HasSubstr(R"("../../yard.props.json")"));
    EXPECT_TRUE(LevelFiles().load(scratch.path("link/b.level.json")) == level);
    EXPECT_EQ(readFile(path), levelText);
    EXPECT_THAT(files.knownPaths(), testing::UnorderedElementsAre(files.path(), setPath));
}

TEST_F(Files, ASetWithoutAFileGetsOneThatOverwritesNothing) {
    scratch.write("a.props.json", QByteArray("someone else's"));
    level.propSets.push_back({.key = "own", .props = {level.propSets[0].props[0]}});
    applyPathChanges(level.propSets, files.save(level, path).pathChanges);
    level.propSets[1].props[0].name = "renamed";
    files.save(level, path);
    EXPECT_EQ(scratch.read("a.props.json"), "someone else's");
    EXPECT_EQ(level.propSets[1].path, scratch.path("a-2.props.json"));
    EXPECT_FALSE(files.differs(level));
    EXPECT_TRUE(LevelFiles().load(path).propSets[1].props == level.propSets[1].props);
}

TEST_F(Files, ANewSetKeepsItsFileThroughUndoAndRedo) {
    Document document(level);
    const auto save = [&] {
        document.changeSetPaths(files.save(document.level(), path).pathChanges);
    };
    const auto addProp = [&](int index) {
        document.commit("Add", addProps(document, {level.propSets[0].props[index]}).edits);
    };
    const auto ownPath = [&] { return document.level().propSets.at(1).path; };
    const QString created = scratch.path("a.props.json");
    QUndoStack& history = document.history();
    addProp(0);
    history.beginMacro("Replace");
    Level replacement = document.level();
    replacement.layers[0].settings.name = "Renamed";
    document.commit("Replace", {edit::ReplaceLevel{replacement}});
    history.endMacro();
    addProp(1);
    addProp(2);
    history.undo();
    save();
    for (const int index : {3, 4, 2, 1, 0, 4}) {
        history.setIndex(index);
        EXPECT_TRUE(index == 0 || ownPath() == created) << "at step " << index;
    }
    EXPECT_THAT(addPropSet(document, files.loadSet(created)).edits, IsEmpty());

    // A set that is undone and made again uses the same file.
    history.setIndex(0);
    addProp(1);
    save();
    EXPECT_EQ(ownPath(), created);
    EXPECT_TRUE(LevelFiles().load(path) == document.level());
}

TEST_F(Files, AFailedSaveChangesNothing) {
    editProp();
    const QStringList before = listing();
    EXPECT_THAT(fileErrorOf([&] { files.save(level, scratch.path("nowhere/b.level.json")); }),
                HasSubstr("nowhere/b.level.json: cannot be written"));
    EXPECT_EQ(readFile(setPath), setText);
    EXPECT_EQ(listing(), before);
    EXPECT_EQ(files.path(), path);
    EXPECT_TRUE(files.differs(level));
}

TEST_F(Files, APipeIsNotReplaced) {
    const QString pipe = scratch.path("pipe");
    ASSERT_EQ(mkfifo(qPrintable(pipe), 0600), 0);
    EXPECT_THAT(fileErrorOf([&] { writeFiles({{pipe, "x"}}); }), HasSubstr("not a regular file"));
    EXPECT_FALSE(QFileInfo(pipe).isFile());
}

TEST_F(Files, AFailedLoadNamesTheFileAtFaultAndChangesNothing) {
    EXPECT_THAT(fileErrorOf([&] { files.load(scratch.path("none.json")); }),
                HasSubstr("none.json: cannot be read"));
    replaceOnDisk("yard.props.json", R"("version": 1)", R"("version": 2)");
    EXPECT_THAT(fileErrorOf([&] { files.load(path); }), HasSubstr("yard.props.json:1: version"));
    EXPECT_THAT(fileErrorOf([&] { files.reload(level); }), HasSubstr("from a newer Upstage"));
    EXPECT_EQ(files.path(), path);
    EXPECT_THAT(files.changedOnDisk(), ElementsAre(setPath));
}

TEST_F(Files, AMissingSetIsNeverWrittenAndIsReadOnceItIsThere) {
    QFile::remove(setPath);
    level = files.load(path);
    moveMan(9);
    files.save(level, path);
    EXPECT_FALSE(QFileInfo::exists(setPath));
    EXPECT_THAT(files.changedOnDisk(), IsEmpty());
    scratch.write("yard.props.json", setText);
    level = files.reload(level);
    EXPECT_NE(Document(level).prop("yard/man"), nullptr);
    EXPECT_FALSE(files.differs(level));
}

TEST_F(Files, ReloadingASetKeepsEditsToTheLevel) {
    moveMan(9);
    replaceOnDisk("yard.props.json", "[8, 20]", "[8, 21]");
    EXPECT_THAT(files.changedOnDisk(), ElementsAre(setPath));
    EXPECT_THAT(files.editedAndChanged(level), IsEmpty());
    EXPECT_THAT(files.conflicts(level, path), IsEmpty());
    level = files.reload(level);
    EXPECT_EQ(level.layers[0].objects[0].at.x, 9);
    EXPECT_EQ(level.propSets[0].props[0].parts[0].art.origin, QPoint(8, 21));
    EXPECT_THAT(files.changedOnDisk(), IsEmpty());
}

TEST_F(Files, ReloadingTheLevelKeepsEditsToASet) {
    editProp();
    replaceOnDisk("a.level.json", "[7,", "[70,");
    level = files.reload(level);
    EXPECT_EQ(level.layers[0].objects[0].at.x, 70);
    EXPECT_EQ(level.propSets[0].props[0].parts[0].art.origin, QPoint(1, 1));
    EXPECT_TRUE(files.differs(level));
}

TEST_F(Files, EditsOnBothSidesAreAConflict) {
    moveMan(9);
    editProp();
    replaceOnDisk("a.level.json", "[7,", "[70,");
    replaceOnDisk("yard.props.json", "[8, 20]", "[8, 21]");
    EXPECT_THAT(files.editedAndChanged(level), ElementsAre(path, setPath));
    EXPECT_THAT(files.conflicts(level, path), ElementsAre(setPath, path));
    EXPECT_THAT(files.conflicts(level, scratch.path("b.level.json")), ElementsAre(setPath));
    files.save(level, path);
    EXPECT_THAT(files.changedOnDisk(), IsEmpty());
}

TEST_F(Files, DeletedFilesStayInMemoryAndAreWrittenAgain) {
    QFile::remove(path);
    QFile::remove(setPath);
    EXPECT_TRUE(files.reload(level) == level);
    EXPECT_THAT(files.conflicts(level, path), IsEmpty());
    files.save(level, path);
    EXPECT_TRUE(LevelFiles().load(path) == level);
}

} // namespace
} // namespace upstage
