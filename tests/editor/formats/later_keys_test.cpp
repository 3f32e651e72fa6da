#include "editor/support/yard.hpp"

#include "formats/json_text.hpp"
#include "formats/props_format.hpp"
#include "import/merge/prop_merge.hpp"

namespace upstage {
namespace {

using LaterKeys = Yard;
using testing::HasSubstr;

TEST_F(LaterKeys, AValueThatTheFirstReleaseKeptIsStillKeptAndGetsAWarning) {
    const QString path = scratch.write("old.props.json", QByteArray(R"(
        {"format": "upstage-props", "version": 1, "props": {"orc": {
          "image": "man.png", "origin": [5, 30], "role": "boss", "solid": "very",
          "animations": {"idle": {"shape": "round", "frames": [{}]}}}}})"));
    LevelFiles files;
    const PropSet set = files.loadSet(path);
    EXPECT_EQ(set.props[0].role, Role::Scenery);
    EXPECT_TRUE(set.props[0].solid);
    const std::string written = jsonText(writePropSet(set, QDir(scratch.path()))).toStdString();
    EXPECT_THAT(written, HasSubstr(R"("role": "boss", "solid": "very")"));
    EXPECT_THAT(written, HasSubstr(R"("shape": "round")"));
    EXPECT_THAT(files.typos().join(u'\n').toStdString(),
                testing::ContainsRegex("old.props.json:3.*character.*“role” has no effect"));
}

TEST_F(LaterKeys, ASocketCannotTakeAPartFromASocketThatIsMissing) {
    const QString path = scratch.write("bad.props.json", QByteArray(R"(
        {"format": "upstage-props", "version": 1, "props": {"orc": {"image": "man.png", "origin": [5, 30],
          "sockets": [{"name": "a", "at": [0, 0, 0], "takes": {"socket": "b", "part": "arm"}}]}}})"));
    EXPECT_THAT(fileErrorOf([&] { LevelFiles().loadSet(path); }),
                testing::ContainsRegex("bad.props.json:3.*from another socket"));
}

TEST_F(LaterKeys, APoseSurvivesNewFramesFromTheArtist) {
    PropSet base = levelOf({}).propSets[0];
    const std::size_t hero = indexByName(base.props, "hero").value();
    PropSet ours = base;
    ours.props[hero].role = Role::Character;
    ours.props[hero].animations[0].once = true;
    ours.props[hero].animations[0].shapes["body"] = {.size = {20, 2, 6}};
    PropSet theirs = base;
    theirs.props[hero].animations[0].frames.emplace_back();

    int conflicts = 0;
    const PropSet merged = mergePropSet(base, ours, theirs, {}, conflicts);
    ours.props[hero].animations[0].frames.emplace_back();
    EXPECT_EQ(merged, ours);
    EXPECT_EQ(conflicts, 0);
}

} // namespace
} // namespace upstage
