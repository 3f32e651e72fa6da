#include "cli/command_line.hpp"
#include "editor/support/yard.hpp"
#include "formats/images.hpp"
#include "formats/level_format.hpp"
#include "model/limits.hpp"
#include "model/object_edits.hpp"
#include "model/step.hpp"
#include "problems/level_limits.hpp"

#include <QTextStream>

namespace upstage {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class Limits : public Yard {
protected:
    static std::vector<Object> pile(int count, const QString& prop = "crate", Vec3 at = {}) {
        std::vector<Object> objects;
        objects.reserve(count);
        for (int i = 0; i < count; ++i) {
            objects.push_back(makeObject(prop + QString::number(i), prop, at));
        }
        return objects;
    }

    /// Opens a level with the most crates that one spot may have, and a man beside them.
    void openAtTheLimit() {
        Level level = levelOf(pile(2'500));
        level.layers[0].settings.sort = SortMode::Fixed;
        level.layers[0].objects.push_back(makeObject("man", "man", {40, 0, 0}));
        level.layers.push_back(tileLayer());
        open(std::move(level));
        QObject::connect(&guard.emplace(document(), live->appearances), &LimitGuard::refused,
                         [this](const QString& cause) { refusals << cause; });
    }

    static std::string refusalOf(const QStringList& words) {
        QString printed;
        QString said;
        QTextStream out(&printed);
        QTextStream errors(&said);
        EXPECT_EQ(runCommandLine(words, out, errors), Failure) << words.front();
        return said.toStdString();
    }

    std::optional<LimitGuard> guard;
    QStringList refusals;
};

TEST_F(Limits, TwoThousandOnOneSpotAreSorted) {
    open(loadWithinLimits(saved(levelOf(pile(2'000)))).level);
    EXPECT_EQ(order(), idsIn(0));
}

TEST_F(Limits, TheArtAndTheCensusOfTheCheckAreUsedAgain) {
    std::vector<Object> row;
    row.reserve(2'501);
    for (int i = 0; i < 2'501; ++i) {
        row.push_back(makeObject("crate" + QString::number(i), "crate", {20 * i, 0, 0}));
    }
    CheckedLevel checked = checkLimits(levelOf(std::move(row)), "a");
    const auto built = checked.art.entries["yard/crate"].built.value({{}, noTint});
    const std::optional<Census> census = checked.census;
    EXPECT_EQ(census.value_or(Census()).sprites, 2'501);
    live = std::make_unique<LiveLevel>(std::move(checked));
    EXPECT_EQ(scene().spritesOf("crate0").at(0).item->appearance, built);

    // The guard trusts the census that it is given, so it misses a pile that the census lacks.
    Level crowded = levelOf(pile(2'500));
    crowded.layers[0].settings.sort = SortMode::Fixed;
    open(std::move(crowded));
    guard.emplace(document(), live->appearances, census);
    document().commit("Add", addObjects(document(), 0, {makeObject("extra", "crate")}));
    EXPECT_EQ(document().objectCount(), 2'501);
}

TEST_F(Limits, EveryCommandRefusesOneTooManyOnASpot) {
    EXPECT_THAT(fileErrorOf([&] { withinLimits(levelOf(pile(2'500, "hero")), "a"); }), IsEmpty());
    const QString path = saved(levelOf(pile(2'501, "crate", {108, 0, 30})));
    const QString out = scratch.path("out");
    for (const QStringList& words : {QStringList{"sort", path},
                                     {"check", path},
                                     {"explain", path, "crate0", "crate1"},
                                     {"render", path, "-o", out},
                                     {"audit", path, "--actor", "crate0"},
                                     {"export", path, "-o", out}}) {
        EXPECT_THAT(refusalOf(words), HasSubstr("test.level.json: 2501 sprites overlap on one "
                                                "spot, at 100, -50 on screen; the limit is 2500"));
    }
    EXPECT_FALSE(QFileInfo::exists(out));
}

TEST_F(Limits, AnImportOfACrowdWritesNothing) {
    const QString map =
        scratch.write("a.tmx", R"(<map orientation="orthogonal" width="1" height="1" tilewidth="16"
            tileheight="24"><tileset firstgid="1" tilewidth="16" tileheight="24">
            <image source="crate.png"/></tileset><objectgroup>)" +
                                   QByteArray(R"(<object gid="1" x="0" y="0"/>)").repeated(2'501) +
                                   "</objectgroup></map>");
    EXPECT_THAT(refusalOf({"import", map, "-o", scratch.path("out/a.level.json")}),
                HasSubstr("a.tmx: 2501 sprites overlap"));
    EXPECT_FALSE(QFileInfo::exists(scratch.path("out")));
}

TEST_F(Limits, AStepThatWouldPassTheLimitIsTakenBack) {
    openAtTheLimit();
    perform(moveObjects(document(), {"man"}, {1, 0, 0}));
    const Level before = document().level();
    Prop wide = *document().prop("yard/man");
    wide.parts[0].art.origin.rx() += 41;
    for (const Edits& edits :
         {addObjects(document(), 0, pile(1, "rug")), addObjects(document(), 0, pile(20'000, "rug")),
          moveObjects(document(), {"man"}, {-41, 0, 0}), Edits{edit::ChangeProp{"yard/man", wide}},
          Edits{edit::ChangeTiles{1, {{{-1, 0}, Tile{"yard/tile"}}}}},
          Edits{edit::InsertLayer{0, {{}, pile(1, "rug")}}}}) {
        // An edit that is let through leaves a census, which must not let the next one through.
        perform(moveObjects(document(), {"man"}, {0, 0, 1}));
        document().history().undo();
        document().commit("Edit", edits);
        EXPECT_TRUE(document().level() == before);
        EXPECT_EQ(document().history().index(), 1);
        EXPECT_EQ(order(), idsIn(0));
        EXPECT_THAT(std::exchange(refusals, {}).join(u'\n').toStdString(),
                    HasSubstr("sprites overlap on one spot"));
    }
    Gesture drag(document(), "Drag");
    drag.apply(moveObjects(document(), {"man"}, {-41, 0, 0}));
    drag.commit();
    EXPECT_TRUE(document().level() == before);
    EXPECT_EQ(refusals.size(), 1);
}

TEST_F(Limits, ALevelThatGrownArtMadeTooCrowdedCanStillBeEdited) {
    openAtTheLimit();
    live->appearances.reloadImages(
        {scratch.write("crate.png", support::plainImage({64, 24}, crateColour))});
    perform(moveObjects(document(), {"man"}, {1, 0, 0}));
    document().commit("Edit", addObjects(document(), 0, pile(1, "rug", {40, 0, 0})));
    EXPECT_THAT(refusals, ElementsAre(testing::Truly([](const QString& cause) {
                    return cause.startsWith("2502 sprites");
                })));
}

TEST_F(Limits, TooManyObjectsOrTilesAreRefusedBeforeTheyAreRead) {
    const auto complaintWith = [](Json::Members layer) {
        const Json json = Json::Members{{"format", QString(levelFormat)},
                                        {"version", 1},
                                        {"layers", Json::Array{Json(std::move(layer))}}};
        return fileErrorOf([&] { readLevel(Field(json, "a", QDir())); });
    };
    EXPECT_THAT(complaintWith({{"objects", Json::Array(maxObjects + 1)}}),
                HasSubstr("layers[0].objects: a level has at most 1000000 objects"));
    const Json::Members grid{{"kind", QString("orthogonal")}, {"size", Json::Array{1, 1}}};
    Json::Members tiles{{"grid", grid}, {"tiles", Json::Array(1)}};
    tiles[1].value.as<Json::Array>()->front() = Json::Array(2 + maxTiles + 1);
    EXPECT_THAT(complaintWith(std::move(tiles)), HasSubstr("a level has at most 10000000 tiles"));
}

TEST_F(Limits, AHugeFileOrImageIsRefusedUnread) {
    const QString path = scratch.write("huge.json", QByteArray());
    ASSERT_TRUE(QFile::resize(path, maxFileBytes + 1));
    EXPECT_THAT(fileErrorOf([&] { readFile(path); }),
                HasSubstr("huge.json: is larger than 512 MB"));
    EXPECT_THAT(fileErrorOf([&] { readFile(scratch.path()); }), HasSubstr("not a regular file"));
    // This is a header without pixels.
    EXPECT_THAT(
        fileErrorOf([&] { readArt(scratch.write("a.pgm", QByteArray("P5 16384 16385 255\n"))); }),
        HasSubstr("a.pgm: is 16384 x 16385 pixels; an image may have 268435456 in all"));
    EXPECT_EQ(readArt(scratch.write("c.png", support::plainImage({32'767, 1}, 0))).width(), 32'767);
    EXPECT_THAT(fileErrorOf([&] {
                    readArt(scratch.write("d.png", support::plainImage({65'536, 1}, 0)));
                }),
                HasSubstr("be 65535 across"));
}

TEST_F(Limits, ObjectsInOppositeCornersOfTheWorldAreExported) {
    constexpr int far = sortcore::maxCoordinate;
    const QString path = saved(levelOf(
        {makeObject("a", "crate", {far, far, far}), makeObject("b", "crate", {-far, -far, -far})}));
    QString said;
    QTextStream out(&said);
    for (const char* target : {"game", "tiled"}) {
        EXPECT_EQ(runCommandLine({"export", path, "-o", scratch.path("out"), "--target", target},
                                 out, out),
                  Success)
            << said;
    }
    EXPECT_THAT(refusalOf({"render", path, "-o", scratch.path("a.png")}), HasSubstr("too large"));
}

} // namespace
} // namespace upstage
