#include "cli/command_line.hpp"
#include "editor/support/cut_level.hpp"
#include "editor/support/yard.hpp"
#include "support/c_world.hpp"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace upstage {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

class CommandLine : public Yard {
protected:
    int call(const QStringList& arguments) {
        QString printed;
        QString complaints;
        QTextStream outStream(&printed);
        QTextStream errorStream(&complaints);
        const int code = runCommandLine(arguments, outStream, errorStream);
        out = printed.toStdString();
        errors = complaints.toStdString();
        return code;
    }

    /// Uses Qt's own parser, so that the output is not judged by the code that wrote it.
    static QJsonValue parsed(const QByteArray& text) {
        return QJsonDocument::fromJson(text).object();
    }
    QJsonValue json() const { return parsed(QByteArray::fromStdString(out)); }

    QImage rendered(const QString& level, const QString& method) {
        EXPECT_EQ(call({"render", level, "-o", scratch.path("out.png"), "--method", method}), 0);
        return QImage(scratch.path("out.png"));
    }

    const QString sound = saved(levelOf(threeMen()), "sound.level.json");
    const QString tangled = saved(levelOf(threeMen(), {{"c", "a"}}), "tangled.level.json");
    const QString broken = scratch.write("broken.level.json", QByteArray("{\n\"format\": }"));
    std::string out;
    std::string errors;
};

TEST_F(CommandLine, RenderMarksAndCountsTheWrongPixels) {
    const QString level =
        saved(support::withPenAndPost(levelOf({}), scratch.path()), "pen.level.json");
    const auto marks = [&](const char* method) {
        EXPECT_EQ(call({"render", level, "-o", scratch.path("out.png"), "--method", method,
                        "--mark-wrong"}),
                  0);
        const QImage picture(scratch.path("out.png"));
        const std::span pixels(reinterpret_cast<const QRgb*>(picture.constBits()),
                               picture.sizeInBytes() / 4);
        return std::ranges::count(pixels, qRgb(255, 0, 255));
    };
    EXPECT_EQ(marks("point"), 80);
    EXPECT_EQ(out, "wrong pixels: 80\n");
    EXPECT_EQ(marks("graph"), 0);
    EXPECT_EQ(out, "wrong pixels: 0\n");
    EXPECT_EQ(call({"explain", level, "pen", "post", "--json"}), 0);
    EXPECT_EQ(json()["cutPixels"], 80);
}

TEST_F(CommandLine, AMistypedKeyGetsAWarningThatChangesNoExitCode) {
    scratch.write("sound.level.json",
                  readFile(sound).replace(R"("at")", R"("flipx": true, "mood": 1, "at")"));
    scratch.write("yard.props.json",
                  scratch.read("yard.props.json").replace(R"("shape")", R"("shpae")"));
    for (const QStringList& words :
         {QStringList{"check"}, {"sort"}, {"export", "--strict", "-o", scratch.path("out")}}) {
        EXPECT_EQ(call(words + QStringList{sound}), 0);
        EXPECT_THAT(
            errors,
            HasSubstr("objects[0].flipx: warning: this key has no effect; did you mean “flipX”?"));
        EXPECT_THAT(errors, HasSubstr("did you mean “shape”?"));
        EXPECT_EQ(std::ranges::count(errors, '\n'), 2) << errors;
    }
    EXPECT_TRUE(readFile(sound).contains("flipx"));
}

TEST_F(CommandLine, AVeryWideBackdropIsCheckedDrawnAndExported) {
    QImage art = support::plainImage({40'000, 3}, 0xFF10'2030);
    art.setPixel(39'999, 2, 0xFFFF'0000);
    Level level = levelOf({makeObject("sky", "sky")});
    level.propSets[0].props.push_back(
        {.name = "sky",
         .parts = {{.art = {.image = scratch.write("sky.png", art), .origin = {40'000, 0}}}}});
    const QString path = saved(level, "wide.level.json");
    EXPECT_EQ(call({"check", path}), 0) << out;
    EXPECT_TRUE(rendered(path, "graph") == art.convertToFormat(QImage::Format_ARGB32));
    EXPECT_EQ(call({"export", path, "-o", scratch.path("out"), "--strict"}), 0) << errors;
    support::CWorld world;
    EXPECT_OK(world.load(scratch.read("out/wide.game.json").toStdString()));
    EXPECT_EQ(world.drawList({-1, 0, 1, 1}).size(), 1U);
}

TEST_F(CommandLine, HasHelpAndAVersion) {
    EXPECT_EQ(call({"--version"}), 0);
    EXPECT_EQ(out, "upstage-cli " UPSTAGE_VERSION "\n");
    for (const std::string command : {"sort", "check", "explain", "render", "format", "export"}) {
        EXPECT_EQ(call({"--help"}), 0);
        EXPECT_THAT(out, HasSubstr("\n  " + command + " "));
        EXPECT_EQ(call({command.c_str(), "--help"}), 0);
        EXPECT_THAT(out, StartsWith("Usage: upstage-cli " + command));
    }
}

TEST_F(CommandLine, AWrongCallSaysWhatIsWrong) {
    const QString picture = scratch.path("out.png");
    const std::vector<std::pair<QStringList, const char*>> calls{
        {{}, "Usage: upstage-cli COMMAND"},
        {{"srot"}, "“srot” is not a command"},
        {{"check"}, "LEVEL is missing"},
        {{"sort", sound, "extra"}, "“extra” is one argument too many"},
        {{"sort", sound, "--jsno"}, "Unknown option 'jsno'"},
        {{"explain", sound, "a"}, "B is missing"},
        {{"explain", sound, "a", "a"}, "two different objects"},
        {{"explain", sound, "a", "z"}, "sound.level.json: has no object “z”"},
        {{"render", sound}, "-o PNG is missing"},
        {{"render", sound, "-o", picture, "--method", "z"}, "graph, point or pixel, not “z”"},
        {{"render", sound, "-o", scratch.path("no/out.png")}, "no/out.png: cannot be written"},
        {{"render", sound, "-o", sound}, "sound.level.json: is another kind of file"},
        {{"audit", sound, "--actor", "a", "--html", sound}, "is another kind of file"},
        {{"import", "a.vox", "-o", "a.json", "--whole", "--divide"}, "exclude each other"},
        {{"export", sound, "-o", scratch.path(), "--target", "z"}, "--target must be game"},
        {{"export", sound, "-o", broken}, "the folder cannot be made"},
        {{"sort", scratch.path()}, "cannot be read"},
        {{"sort", scratch.path("yard.props.json")}, "expected \"upstage-level\""}};
    for (const auto& [arguments, complaint] : calls) {
        EXPECT_EQ(call(arguments), 2) << complaint;
        EXPECT_THAT(errors, HasSubstr(complaint));
        EXPECT_EQ(out, "");
    }
}

TEST_F(CommandLine, EveryCommandNamesABrokenFile) {
    const QString target = scratch.path("target");
    for (const QStringList& arguments :
         std::vector<QStringList>{{"sort", broken},
                                  {"check", broken},
                                  {"explain", broken, "a", "b"},
                                  {"render", broken, "-o", target},
                                  {"format", broken},
                                  {"export", broken, "-o", target}}) {
        EXPECT_EQ(call(arguments), 2);
        EXPECT_THAT(errors, StartsWith(broken.toStdString() + ":2: not valid JSON"));
    }
    EXPECT_FALSE(QFileInfo::exists(target));
}

TEST_F(CommandLine, SortPrintsTheOrderAndItsCycles) {
    EXPECT_EQ(call({"sort", tangled}), 0);
    EXPECT_EQ(out, "c\na\nb\n");
    EXPECT_THAT(errors, HasSubstr("warning: Cycle: "));
    EXPECT_EQ(call({"sort", "--json", tangled}), 0);
    EXPECT_EQ(json()["order"], (QJsonArray{"c", "a", "b"}));
    EXPECT_EQ(
        json()["cycles"][0]["links"][2],
        parsed(
            R"({"behind": "b", "front": "c", "reason": "nearer", "pixels": 203, "dropped": true})"));
    EXPECT_EQ(errors, "");
}

TEST_F(CommandLine, CheckReturnsTheWorstCodeOfItsFiles) {
    const QString hinted = saved(levelOf(threeMen(), {{"a", "b"}, {"a", "b"}}));
    EXPECT_EQ(call({"check", sound, hinted}), 0);
    EXPECT_THAT(out, StartsWith(sound.toStdString() + ": no problems\n"));
    EXPECT_EQ(call({"check", tangled, sound}), 1);
    EXPECT_THAT(out, StartsWith(tangled.toStdString() + ": warning: Cycle: "));
    EXPECT_EQ(call({"check", broken, tangled, "--json"}), 2);
    EXPECT_EQ(json()["problems"][0]["level"], broken);
    EXPECT_EQ(json()["problems"][0]["kind"], "unreadable");
    EXPECT_EQ(json()["problems"][1]["level"], tangled);
    EXPECT_EQ(json()["problems"][1]["kind"], "cycle");
}

TEST_F(CommandLine, AMissingImageFailsOnlyCheck) {
    QFile::remove(scratch.path("man.png"));
    EXPECT_EQ(call({"check", sound, "--json"}), 1);
    EXPECT_EQ(json()["problems"][0]["file"], scratch.path("man.png"));
    EXPECT_FALSE(rendered(sound, "graph").isNull());
    EXPECT_THAT(errors, HasSubstr("man.png: the file is missing"));
}

TEST_F(CommandLine, ExplainTakesObjectsAndParts) {
    EXPECT_EQ(call({"explain", tangled, "c", "a"}), 0);
    EXPECT_EQ(out, "a is in front of c: a pin says so.\n");
    EXPECT_EQ(call({"explain", tangled, "c", "b", "--json"}), 0);
    EXPECT_EQ(json()["front"], "b");
    EXPECT_EQ(json()["dropped"], true);
    const QString arch =
        saved(levelOf({makeObject("arch", "arch"), makeObject("a", "man", {-14, 0, 9})}));
    EXPECT_EQ(call({"explain", arch, "a", "arch#left"}), 0);
    EXPECT_THAT(out, StartsWith("arch#left is in front of a: "));
}

TEST_F(CommandLine, RenderHasThreeMethods) {
    // The man stands on the far half of the rug, so his reference point is behind it.
    Level level = levelOf({makeObject("man", "man", {0, 0, 5}), makeObject("rug", "rug")});
    level.settings.bounds = QRect(0, -8, 30, 1);
    const QString plain = saved(level, "plain.level.json");
    level.pins = {{"man", "rug"}};
    const QString pinned = saved(level);
    EXPECT_EQ(rendered(plain, "graph").pixel(0, 0), manColour);
    EXPECT_EQ(rendered(plain, "point").pixel(0, 0), rugColour);
    EXPECT_EQ(rendered(pinned, "graph").pixel(0, 0), rugColour);
    const QImage truth = rendered(pinned, "pixel");
    EXPECT_EQ(truth.pixel(0, 0), manColour);
    EXPECT_EQ(truth.size(), QSize(30, 1));
    EXPECT_EQ(qAlpha(truth.pixel(29, 0)), 0);
    EXPECT_EQ(rendered(sound, "graph").size(), QSize(14, 32));
}

TEST_F(CommandLine, OnlyARenderWithACameraScrollsAndRepeatsLayers) {
    Level level = levelOf({makeObject("man", "man")});
    const QImage still = rendered(saved(level), "graph");
    level.layers[0].settings.parallax = {0.5, 1};
    level.layers[0].settings.repeat = {100, 0};
    const QString path = saved(level);
    EXPECT_EQ(rendered(path, "graph"), still);

    // The camera's centre is at 80, so the copies of the man are at 40 and 140.
    const QString picture = scratch.path("view.png");
    ASSERT_EQ(call({"render", path, "-o", picture, "--camera", "0,-8,160,1"}), 0) << errors;
    const QImage view(picture);
    ASSERT_EQ(view.size(), QSize(160, 1));
    EXPECT_EQ(qAlpha(view.pixel(2, 0)), 0);
    EXPECT_EQ(view.pixel(42, 0), manColour);
    EXPECT_EQ(view.pixel(142, 0), manColour);

    EXPECT_EQ(call({"render", path, "-o", picture, "--camera", "0,0,0,9"}), 2);
    EXPECT_THAT(errors, HasSubstr("--camera needs"));
}

TEST_F(CommandLine, RenderRefusesAHugePicture) {
    const QString wide =
        saved(levelOf({makeObject("a", "man"), makeObject("b", "man", {9'000'000, 0, 0})}));
    EXPECT_EQ(call({"render", wide, "-o", scratch.path("out.png")}), 2);
    EXPECT_THAT(errors, HasSubstr("9000010 x 30 pixels is too large"));
}

TEST_F(CommandLine, FormatWritesWhatTheEditorDoesAndLeavesNewerFilesAlone) {
    const QByteArray canonical = readFile(sound);
    const QByteArray future = QByteArray(canonical).replace("\"version\": 1", "\"version\":2");
    const QString newer = scratch.write("newer.level.json", future);
    scratch.write("sound.level.json", canonical.simplified());
    const QString set = scratch.path("yard.props.json");
    EXPECT_EQ(call({"format", newer, sound, set}), 2);
    EXPECT_THAT(errors, HasSubstr("newer.level.json:3: version: "));
    EXPECT_EQ(readFile(newer), future);
    EXPECT_EQ(readFile(sound), canonical);
    EXPECT_EQ(readFile(set), canonicalText(set));
}

TEST_F(CommandLine, ExportWarnsOfProblemsAndWithStrictFails) {
    const QString folder = scratch.path("new/folder");
    EXPECT_EQ(call({"export", tangled, "-o", folder, "--strict"}), 1);
    EXPECT_THAT(errors, HasSubstr("not exported, because of --strict"));
    EXPECT_FALSE(QFileInfo::exists(folder));
    EXPECT_EQ(call({"export", tangled, "-o", folder}), 0);
    EXPECT_THAT(errors, HasSubstr("tangled.level.json: warning: "));
    EXPECT_EQ(out, folder.toStdString() + "/tangled.game.json\n");
    EXPECT_EQ(parsed(scratch.read("new/folder/tangled.game.json"))["spriteCount"], 3);
    EXPECT_EQ(call({"export", sound, "-o", folder, "--target", "tiled", "--strict"}), 0);
    EXPECT_EQ(errors, "");
    EXPECT_THAT(scratch.read("new/folder/sound.tmx").toStdString(), HasSubstr("name=\"b\""));
}

} // namespace
} // namespace upstage
