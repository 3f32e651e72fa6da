#include "cli/command_line.hpp"
#include "editor/support/scratch.hpp"
#include "formats/files.hpp"
#include "formats/level_files.hpp"
#include "support/c_world.hpp"
#include "support/small_export.hpp"

#include <QJsonDocument>
#include <QProcess>
#include <QRegularExpression>
#include <QTextStream>

#include <gmock/gmock.h>

#include <clocale>

// These tests read every kind of file as other programs and systems save it.
namespace upstage {
namespace {

using testing::AllOf;
using testing::HasSubstr;

struct SavedSample {
    /// The file to start from, and the one that is respelled.
    const char* given;
    const char* changed;
    const char* text;
};

/// Each names a file in "Art é/", and has a decimal where its format allows one.
constexpr std::array<SavedSample, 9> savedSamples{{
    {"a.level.json", "a.level.json", R"({"version": 1, "format": "upstage-level",
"propSets": {"set": "Art é/mini set.props.json"},
"layers": [{"opacity": 0.5, "objects": [{"prop": "set/büste", "id": "ı İ", "at": [12, 0, 3]}]}]
})"},
    {"a.level.json", "Art é/mini set.props.json", R"({"version": 1, "format": "upstage-props",
"props": {"büste": {"origin": [2, 4], "image": "../Art é/mini.png", "adjust": {"scale": [1.5, 1]},
"shape": {"origin": [2, 1], "kind": "heightmap", "image": "../Art é/mini.png"}}}
})"},
    {"a.tmx", "a.tmx", R"(<map orientation="orthogonal" width="2" height="1" tilewidth="4"
tileheight="4"><tileset firstgid="1" source="Art é/mini set.tsx"/>
<layer id="1" name="Sol é" width="2" height="1" opacity="0.5"><data encoding="csv">
1,0
</data></layer><objectgroup id="2"><object id="1" gid="1" x="12" y="8"/></objectgroup></map>)"},
    {"a.tmx", "Art é/mini set.tsx", R"(<tileset name="set" tilewidth="4" tileheight="4">
<image source="../Art é/mini.png" width="4" height="4"/>
</tileset>)"},
    {"a.tmj", "a.tmj", R"({"type": "map", "orientation": "orthogonal", "width": 2, "height": 1,
"tilewidth": 4, "tileheight": 4, "tilesets": [{"source": "Art é/mini set.tsx", "firstgid": 1}],
"layers": [{"type": "tilelayer", "width": 2, "height": 1, "opacity": 0.5, "data": [0, 1]}]})"},
    {"a.ldtk", "a.ldtk", R"({"defs": {"layers": [{"uid": 2}], "entities": [], "tilesets": [{
"uid": 1, "identifier": "Set", "relPath": "Art é/mini.png", "pxWid": 4, "pxHei": 4,
"tileGridSize": 4}]},
"levels": [{"uid": 3, "identifier": "Hall", "externalRelPath": "Art é/mini.ldtkl"}]})"},
    {"a.ldtk", "Art é/mini.ldtkl", R"({"uid": 3, "identifier": "Hall", "pxWid": 8, "pxHei": 4,
"bgRelPath": "Art é/mini.png",
"__bgPos": {"topLeftPx": [0, 0], "scale": [1, 1], "cropRect": [0, 0, 4, 4]},
"layerInstances": [{"__identifier": "Floor", "__type": "Tiles",
"layerDefUid": 2, "__gridSize": 4, "__cWid": 2, "__cHei": 1, "__opacity": 0.5,
"__tilesetDefUid": 1, "gridTiles": [{"src": [0, 0], "t": 0, "px": [4, 0]}]}]})"},
    {"a.json", "a.json", R"({"meta": {"size": {"w": 4, "h": 4}, "image": "Art é/mini.png"},
"frames": [{"frame": {"x": 0, "y": 0, "w": 4, "h": 2}, "duration": 120},
{"frame": {"x": 0, "y": 2, "w": 4, "h": 2}, "duration": 80}]})"},
    {"a.tx", "a.tx", R"(<template>
<tileset firstgid="1" source="Art é/mini set.tsx"/><object gid="1" width="6" height="4"/>
</template>)"},
}};

class AsSaved : public testing::Test {
protected:
    AsSaved() {
        scratch.write("Art é/mini.png", support::plainImage({4, 4}, 0xFF03'0303));
        for (const SavedSample& sample : savedSamples) {
            scratch.write(sample.changed, QByteArray(sample.text));
        }
    }

    /// Returns the bytes of the export, or of the prop set that art becomes. It records any error
    /// messages.
    QByteArray resultOf(const QString& name) {
        QString printed;
        QString said;
        QTextStream out(&printed);
        QTextStream errors(&said);
        const auto run = [&](const QStringList& words) {
            return runCommandLine(words, out, errors) == 0;
        };
        const bool isLevel = name.contains(".level.", Qt::CaseInsensitive);
        const bool isArt = !isLevel && !name.contains(QRegularExpression(R"((?i)\.(tm|ldtk))"));
        const QString made = scratch.path(isLevel ? name
                                          : isArt ? "out/a.props.json"
                                                  : "out/a.level.json");
        QDir(scratch.path("out")).removeRecursively();
        const bool worked = (isLevel || run({"import", scratch.path(name), "-o", made})) &&
                            (isArt || run({"export", made, "-o", scratch.path("out")}));
        complaints = said.toStdString();
        return !worked ? QByteArray() : readFile(isArt ? made : scratch.path("out/a.game.json"));
    }

    QByteArray resultWith(const SavedSample& sample, const QString& text) {
        EXPECT_NE(text, sample.text) << "the respelling changed nothing";
        scratch.write(sample.changed, text.toUtf8());
        QByteArray result = resultOf(sample.given);
        scratch.write(sample.changed, QByteArray(sample.text));
        return result;
    }

    QByteArray cleanResultOf(const QString& name) {
        QByteArray result = resultOf(name);
        EXPECT_FALSE(result.isEmpty());
        EXPECT_THAT(complaints, testing::Not(HasSubstr("error")));
        return result;
    }

    support::Scratch scratch;
    std::string complaints;
};

TEST_F(AsSaved, EverySpellingOfAFileHasTheSameResult) {
    for (const SavedSample& sample : savedSamples) {
        SCOPED_TRACE(sample.changed);
        const QByteArray clean = cleanResultOf(sample.given);
        const QString text = sample.text;
        const bool isXml = text.startsWith(u'<');
        const QRegularExpression whole(isXml ? R"((="\d+)(?="))" : R"(([ \[]\d+)(?=[,\]}]))");
        const QString sorted =
            isXml ? QString(text).replace(QRegularExpression(R"((\w+="[^"]*") (\w+="[^"]*"))"),
                                          R"(\2 \1)")
                  : QString(QJsonDocument::fromJson(sample.text).toJson());
        for (const QString& respelled :
             {QString(QChar::ByteOrderMark + text), QString(text).replace("\n", "\r\n"), sorted,
              QString(text).replace(whole, R"(\1.0)"),
              QString(text).replace("é/", isXml ? R"(é\)" : R"(é\\)")}) {
            EXPECT_TRUE(resultWith(sample, respelled) == clean) << respelled << complaints;
        }
    }
}

TEST_F(AsSaved, AnEndingMayBeInUpperCase) {
    // This model has one voxel.
    scratch.write("a.vox", QByteArray::fromHex("564f5820 96000000 4d41494e 00000000 2c000000"
                                               "53495a45 0c000000 00000000 01000000 01000000"
                                               "01000000 58595a49 08000000 00000000 01000000"
                                               "00000001"));
    scratch.write("b.gif", scratch.read("Art é/mini.png"));
    for (const QString name :
         {"a.level.json", "a.tmx", "a.tmj", "a.tx", "a.ldtk", "a.json", "a.vox", "b.gif"}) {
        const QString upper = name.left(1) + name.mid(1).toUpper();
        QByteArray clean = cleanResultOf(name);
        ASSERT_TRUE(QFile::rename(scratch.path(name), scratch.path(upper)));
        EXPECT_TRUE(resultOf(upper) == clean.replace("b.gif", "b.GIF")) << upper << complaints;
    }
}

TEST_F(AsSaved, TheLocaleChangesNothing) {
    std::map<QString, QByteArray> clean;
    for (const SavedSample& sample : savedSamples) {
        clean[sample.given] = cleanResultOf(sample.given);
    }
    clean["A.GIF"] =
        cleanResultOf(QFileInfo(scratch.write("A.GIF", scratch.read("Art é/mini.png"))).fileName());
    // Turkish has a decimal comma and a dotless i. Pashto's decimal point takes two bytes.
    for (const auto& [name, characters] : {std::pair{"tr_TR", "ISO-8859-9"}, {"ps_AF", "UTF-8"}}) {
        ASSERT_EQ(
            QProcess::execute("localedef", {"-i", name, "-f", characters, scratch.path(name)}), 0);
    }
    qputenv("LOCPATH", scratch.path().toUtf8());
    const std::string before = std::setlocale(LC_ALL, nullptr);
    for (const char* locale : {"C", "tr_TR", "ps_AF"}) {
        EXPECT_NE(std::setlocale(LC_ALL, locale), nullptr) << locale;
        QLocale::setDefault(QLocale(locale));
        for (const auto& [name, result] : clean) {
            EXPECT_TRUE(resultOf(name) == result) << locale << name << complaints;
        }
        const support::CWorld game;
        sortcore_level level{};
        ASSERT_EQ(game.load(support::smallExport), SORTCORE_OK) << sortcore_error(game);
        ASSERT_EQ(sortcore_get_level(game, &level), SORTCORE_OK);
        EXPECT_EQ(level.layers[0].opacity, 0.5F) << locale;
    }
    qunsetenv("LOCPATH");
    EXPECT_NE(std::setlocale(LC_ALL, before.c_str()), nullptr);
    QLocale::setDefault(QLocale::system());
}

TEST_F(AsSaved, AMergeConflictIsNamedEvenIfHalfResolved) {
    for (const SavedSample& sample : savedSamples) {
        for (const char* left : {"<<<<<<< HEAD\r\n=======\r\n>>>>>>> b\r\n", ">>>>>>> b\n"}) {
            QString text = sample.text;
            EXPECT_TRUE(resultWith(sample, text.insert(text.indexOf(u'\n') + 1, left)).isEmpty());
            EXPECT_THAT(complaints, HasSubstr(std::string(sample.changed) +
                                              ":2: a merge conflict has not been resolved"));
        }
    }
}

TEST_F(AsSaved, APathThatOnlyAnotherSystemWouldFindIsNamedWithTheDisksSpelling) {
    for (const SavedSample& sample : savedSamples) {
        SCOPED_TRACE(sample.changed);
        resultWith(sample, QString(sample.text).replace("Art é/mini", "art É/MINI"));
        EXPECT_THAT(complaints,
                    AllOf(HasSubstr("art É/MINI"), HasSubstr("the disk has “Art é/mini"),
                          HasSubstr("differs in letter case")));
        resultWith(sample, QString(sample.text).replace("é/", "e\u0301/"));
        EXPECT_THAT(complaints, HasSubstr("accents are encoded another way"));
        resultWith(sample, QString(sample.text).replace("Art é/mini", "art é/maxi"));
        EXPECT_THAT(complaints, AllOf(HasSubstr("missing"), testing::Not(HasSubstr("disk has"))));
    }
    resultOf("A.level.json");
    EXPECT_THAT(complaints, HasSubstr("the disk has “a.level.json”"));
}

TEST_F(AsSaved, ANameThatBeginsWithAColonIsAFileBesideTheLevel) {
    const QString set = scratch.write(
        ":a.props.json", QByteArray(R"({"format": "upstage-props", "version": 1, "props": {}})"));
    const QString path =
        scratch.write("colon.level.json", QByteArray(R"({"format": "upstage-level", "version": 1,
        "propSets": {"a": ":a.props.json"}, "layers": []})"));
    const PropSet linked = LevelFiles().load(path).propSets.at(0);
    EXPECT_EQ(linked.path, set);
    EXPECT_FALSE(linked.missing);
    EXPECT_TRUE(canonicalText(path).contains(R"("a": ":a.props.json")"));
}

TEST_F(AsSaved, AnotherEncodingIsNamed) {
    scratch.write("a.level.json", QByteArray("\xFF\xFE{\0}\0", 6));
    EXPECT_TRUE(resultOf("a.level.json").isEmpty());
    EXPECT_THAT(complaints, HasSubstr("a.level.json: is in UTF-16; save it as UTF-8"));
}

} // namespace
} // namespace upstage
