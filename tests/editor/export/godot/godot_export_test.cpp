#include "cli/command_line.hpp"
#include "editor/export/export_fixture.hpp"
#include "export/godot/godot_export.hpp"
#include "support/c_world.hpp"

#include <QTextStream>

// `./dev test godot` tries these exports in the engine.
namespace upstage {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class GodotExport : public Exporting {
protected:
    bool has(const QString& name) const { return QFile::exists(scratch.path(name)); }

    int call(const QStringList& arguments) {
        QString printed;
        QTextStream stream(&printed);
        const int code = runCommandLine(arguments, stream, stream);
        said = printed.toStdString();
        return code;
    }

    QString writeSet(const QString& name, const QByteArray& props) const {
        return scratch.write(name, R"({"format": "upstage-props", "version": 1, "props": {)" +
                                       props + "}}");
    }

    std::string said;
};

TEST_F(GodotExport, TheProjectAboveTheFolderGetsTheAddOnAndKeepsItsSettings) {
    scratch.write("project.godot", "mine");
    exported(pavedLevel(), godotTarget());
    EXPECT_TRUE(has("addons/upstage/upstage.gdextension"));
    EXPECT_EQ(QDir(scratch.path("addons/upstage/bin")).entryList(QDir::Files).size(), 1);
    EXPECT_EQ(scratch.read("project.godot"), "mine");
    EXPECT_FALSE(has("main.tscn") || has("out/addons"));
    support::CWorld world;
    EXPECT_OK(world.load(scratch.read("out/test.game.json").toStdString()));
}

TEST_F(GodotExport, AFolderWithoutAProjectBecomesOne) {
    exported(pavedLevel(), godotTarget(), R"(a "b" %2)");
    EXPECT_THAT(scratch.read("out/main.tscn").toStdString(),
                HasSubstr(R"(file = "res://a \"b\" %2.game.json")"));
    EXPECT_TRUE(has("out/project.godot") && has("out/addons/upstage/plugin.cfg"));
}

TEST_F(GodotExport, AProjectThatGodotHasNotOpenedLoadsTheExtensionFromTheStart) {
    const QString list = "out/.godot/extension_list.cfg";
    exported(pavedLevel(), godotTarget());
    EXPECT_EQ(scratch.read(list), "res://addons/upstage/upstage.gdextension\n");
    scratch.write(list, "Godot's own");
    exported(pavedLevel(), godotTarget());
    EXPECT_EQ(scratch.read(list), "Godot's own");
}

TEST_F(GodotExport, OnlyTheSameVersionOfTheAddOnIsCompleted) {
    exported(pavedLevel(), godotTarget());
    const QString script = "out/addons/upstage/upstage_sort.gd";
    scratch.write("out/addons/upstage/upstage_body.gd", "edited");
    ASSERT_TRUE(QFile::remove(scratch.path(script)));
    exported(pavedLevel(), godotTarget());
    EXPECT_TRUE(has(script));
    EXPECT_EQ(scratch.read("out/addons/upstage/upstage_body.gd"), "edited");

    scratch.write("out/addons/upstage/plugin.cfg", "version=\"9\"");
    ASSERT_TRUE(QFile::remove(scratch.path(script)));
    exported(pavedLevel(), godotTarget());
    EXPECT_FALSE(has(script));
}

TEST_F(GodotExport, SourcesAreThePlainImagesInsideTheProject) {
    scratch.write("game/project.godot", "");
    for (const char* image : {"game/art/sheet.png", "outside.png"}) {
        scratch.write(image, noiseImage({16, 8}, 1));
    }
    const QString set = writeSet("game/art/yard.props.json", R"(
        "left": {"image": "sheet.png", "region": [0, 0, 8, 8], "origin": [4, 7]},
        "turned": {"image": "sheet.png", "adjust": {"rotation": 90}, "origin": [0, 0]},
        "stranger": {"image": "../../outside.png", "origin": [0, 0]})");
    ASSERT_EQ(call({"export", set, "--target", "godot", "-o", scratch.path("game/maps")}), 0)
        << said;
    const QJsonValue file = parsedJson(scratch.read("game/maps/yard.game.json"));
    EXPECT_EQ(file["props"].toArray().size(), 3);
    EXPECT_EQ(file["sources"], parsedJson(R"([{"prop": "yard/left", "image": "../art/sheet.png",
                                               "region": [0, 0, 8, 8], "origin": [4, 7]}])"));
}

TEST_F(GodotExport, FitAddsOnlyNewArtAndKeepsEditedShapes) {
    scratch.write("sheet.png", support::plainImage({32, 16}, 0xFF80'4020));
    const QString set = scratch.path("all.props.json");
    const QByteArray left = R"({"image": "sheet.png", "region": [0, 0, 16, 16], "origin": [8, 16])";
    const QString first = writeSet(
        "first.props.json",
        R"("a": )" + left + R"(, "shape": {"kind": "box", "min": [0, 0, 0], "size": [1, 2, 77]}})");
    const QString second = writeSet("second.props.json", R"("b": )" + left + R"(},
        "a": {"image": "sheet.png", "region": [16, 0, 16, 16], "origin": [8, 16]})");
    for (const QString& added : {first, second, second}) {
        ASSERT_EQ(call({"fit", set, "--add", added, "--view", "topDown"}), 0) << said;
    }
    const QJsonValue props = parsedJson(readFile(set))["props"];
    EXPECT_THAT(props.toObject().keys(), ElementsAre("a", "a-2"));
    EXPECT_EQ(props["a"]["shape"]["size"][2], 77);
    EXPECT_TRUE(props["a-2"]["shape"].isObject());

    EXPECT_EQ(call({"fit", set, "--add", scratch.path("absent.json"), "--view", "topDown"}), 2);
    EXPECT_THAT(said, HasSubstr("absent.json"));
}

} // namespace
} // namespace upstage
