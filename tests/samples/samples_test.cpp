#include "editor/support/yard.hpp"
#include "export/export.hpp"
#include "model/object_edits.hpp"
#include "scene/painting.hpp"

#include <QFile>
#include <QPainter>
#include <QProcess>
#include <QRegularExpression>

// Runs the two sample games without a display, and checks the guide that quotes them.
namespace upstage {
namespace {

using testing::HasSubstr;

constexpr const char* streetWalk = UPSTAGE_SOURCE_DIR "/tests/samples/street.walk";
constexpr const char* streetBrawl = UPSTAGE_SOURCE_DIR "/tests/samples/brawl.walk";

QString projectText(const QString& path) {
    QFile file(UPSTAGE_SOURCE_DIR "/" + path);
    EXPECT_TRUE(file.open(QIODevice::ReadOnly | QIODevice::Text)) << path;
    return file.readAll();
}

struct ProgramOutcome {
    int code = 0;
    QString output;
    std::string errors;
};

ProgramOutcome runWithoutDisplay(const QStringList& command, const QString& videoDriver = {}) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.remove("DISPLAY");
    environment.remove("WAYLAND_DISPLAY");
    environment.insert("SDL_VIDEODRIVER", videoDriver);
    environment.insert("LIBGL_ALWAYS_SOFTWARE", "1");
    environment.insert("SORTCORE_LIBRARY", UPSTAGE_SHARED_SORTCORE);
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(command.front(), command.mid(1));
    EXPECT_TRUE(process.waitForFinished(120'000)) << command.front() << process.errorString();
    EXPECT_EQ(process.exitStatus(), QProcess::NormalExit);
    return {process.exitCode(), process.readAllStandardOutput(),
            process.readAllStandardError().toStdString()};
}

/// Returns the most by which a channel differs. Renderers round translucent pixels differently.
int greatestDifference(const QImage& first, const QImage& second) {
    int most = 0;
    for (qsizetype byte = 0; byte < first.sizeInBytes(); ++byte) {
        most = std::max(most, std::abs(first.constBits()[byte] - second.constBits()[byte]));
    }
    return most;
}

class Sample : public Yard, public testing::WithParamInterface<std::string> {
protected:
    /// What a sample prints after a line of its script.
    struct Moment {
        QPoint camera;
        /// The fields of each object by its id: x, y, z, flipped, held, animation, time and prop.
        /// An object that the game added gets an id here.
        QMap<QString, QStringList> objects;

        int number(const QString& id, int field) const { return objects[id].at(field).toInt(); }
        Vec3 at(const QString& id) const { return {number(id, 0), number(id, 1), number(id, 2)}; }
        bool flipped(const QString& id) const { return number(id, 3) != 0; }
        QString animation(const QString& id) const { return objects[id].at(5); }
        bool held(const QString& id) const { return number(id, 4) != 0; }
    };

    static ProgramOutcome start(const QStringList& arguments) {
        return GetParam() == "sdl"
                   ? runWithoutDisplay(QStringList{UPSTAGE_SDL_SAMPLE} + arguments, "dummy")
                   : runWithoutDisplay(
                         QStringList{"love", UPSTAGE_SOURCE_DIR "/resources/samples/love"} +
                             arguments,
                         "offscreen");
    }

    QString exportExample(const QString& name) {
        open(LevelFiles().load(scratch.copyExample(name)));
        return prepareExport(document().level(), name, defaultExportTarget())
            .files.write(scratch.path("a folder é"));
    }

    std::vector<Moment> replay(const QString& example, const QString& player,
                               const char* script = streetWalk) {
        const auto outcome = start({exportExample(example), player, script, scratch.path()});
        EXPECT_EQ(outcome.code, 0) << outcome.errors;
        std::vector<Moment> moments;
        for (const QString& line : outcome.output.split(u'\n', Qt::SkipEmptyParts)) {
            const QStringList fields = line.split(u'\t');
            if (fields.size() == 2) {
                moments.push_back({{fields[0].toInt(), fields[1].toInt()}, {}});
            } else {
                auto& objects = moments.at(moments.size() - 1).objects;
                objects.insert(fields[0].isEmpty() ? QString("added-%1").arg(objects.size())
                                                   : fields[0],
                               fields.mid(1));
            }
        }
        return moments;
    }

    /// Arranges the level in the editor as the game has it, and compares the two pictures.
    void expectEditorsPictures(const std::vector<Moment>& moments, const QString& player) {
        for (std::size_t index = 0; index < moments.size(); ++index) {
            const Moment& now = moments[index];
            QStringList added;
            for (const QString& id : now.objects.keys()) {
                if (document().object(id) == nullptr) {
                    added << id;
                    document().commit({}, addObjects(document(), document().locate(player)->layer,
                                                     {{id, now.objects[id].at(7)}}));
                }
            }
            document().commit({}, changeObjects(document(), now.objects.keys(),
                                                [&](Object& o) { follow(now, player, o); }));
            // The oldest animation has run since the start, as those of tiles have.
            int clock = 0;
            for (const QString& id : now.objects.keys()) {
                clock = std::max(clock, now.number(id, 6));
            }
            scene().setTime(clock);
            for (const QString& id : now.objects.keys()) {
                scene().setStart(id, clock - now.number(id, 6));
            }
            const QImage shown = QImage(scratch.path(QString::number(index) + ".png"))
                                     .convertToFormat(QImage::Format_RGB32);
            ASSERT_EQ(shown.size(), QSize(400, 240));
            scene().setCamera(now.camera + QPoint(200, 120));
            QImage expected(shown.size(), QImage::Format_RGB32);
            expected.fill(0xFF33'3344);
            QPainter(&expected).drawImage(0, 0, renderLevel(scene(), {now.camera, shown.size()}));
            EXPECT_LE(greatestDifference(shown, expected), 2) << "after line " << index + 1;
            document().commit({}, {edit::RemoveObjects{added}});
        }
    }

    /// The editor works out the position of a held object by itself.
    static void follow(const Moment& now, const QString& player, Object& object) {
        object.animation = now.animation(object.id);
        if (!now.held(object.id)) {
            object.heldBy.reset();
            object.at = now.at(object.id);
            object.flipX = now.flipped(object.id);
        } else if (!object.heldBy) {
            object.heldBy = {player, object.id.startsWith("enemy") ? "grapple" : "grip"};
            object.flipX = now.flipped(object.id) != now.flipped(player);
        }
    }
};

TEST_P(Sample, JumpsOnTheTaxiAndCarriesTheBarrel) {
    const std::vector<Moment> moments = replay("street", "hero");
    ASSERT_EQ(moments.size(), 20U);
    EXPECT_EQ(moments[1].at("hero"), (Vec3{136, 0, 56})) << "stopped by the taxi";
    EXPECT_EQ(moments[4].at("hero"), (Vec3{86, 40, 56})) << "on its roof";
    EXPECT_EQ(moments[6].at("hero"), (Vec3{86, 0, 69})) << "behind it";
    EXPECT_FALSE(moments[9].held("road-drum"));
    EXPECT_TRUE(moments[10].held("road-drum"));
    EXPECT_EQ(moments[17].at("hero"), (Vec3{105, 23, 51})) << "on the taxi again";
    EXPECT_EQ(moments[17].at("road-drum"), (Vec3{106, 70, 51})) << "with the barrel overhead";
    EXPECT_EQ(moments[19].at("road-drum"), (Vec3{89, 31, 51})) << "left on the windscreen";
    expectEditorsPictures(moments, "hero");
}

TEST_P(Sample, BrawlsWithTheEnemiesAndOpensTheGate) {
    const std::vector<Moment> moments = replay("street", "hero", streetBrawl);
    ASSERT_EQ(moments.size(), 14U);
    EXPECT_EQ(moments[2].at("enemy-1"), moments[2].at("hero") - (Vec3{16, 0, 0}));
    EXPECT_EQ(moments[4].objects.size(), moments[2].objects.size() + 6) << "sparks";
    EXPECT_EQ(moments[5].objects.size(), moments[2].objects.size());
    EXPECT_EQ(moments[5].animation("enemy-2"), "down");
    EXPECT_TRUE(moments[9].held("enemy-1"));
    EXPECT_EQ(moments[11].at("enemy-1"), (Vec3{243, 28, 90})) << "thrown";
    EXPECT_EQ(moments[12].animation("enemy-2"), "walk") << "up again";
    EXPECT_EQ(moments[12].at("hero").z, 161) << "stopped by the gate";
    EXPECT_EQ(moments[13].animation("gate"), "open");
    expectEditorsPictures(moments, "hero");
}

TEST_P(Sample, ScrollsTheLayersOfAStage) {
    const std::vector<Moment> moments = replay("quay", "hero");
    ASSERT_EQ(moments.size(), 20U);
    EXPECT_TRUE(std::ranges::any_of(moments, [](const Moment& now) { return now.camera.x() > 0; }));
    expectEditorsPictures(moments, "hero");
}

TEST_P(Sample, DrawsThePiecesOfASpriteThatIsCut) {
    const QString script = scratch.write("pen.walk", QByteArray("1 -\n9 R\n5 U\n8 J\n30 L\n"));
    const std::vector<Moment> moments = replay("alley", "hero", qPrintable(script));
    ASSERT_EQ(moments.size(), 5U);
    EXPECT_GT(scene().drawList().size(), scene().order().size());
    expectEditorsPictures(moments, "hero");
}

TEST_P(Sample, PlaysALevelOfTiles) {
    const std::vector<Moment> moments = replay("garden", "child");
    ASSERT_EQ(moments.size(), 20U);
    EXPECT_NE(moments.front().at("child"), moments.back().at("child"));
    expectEditorsPictures(moments, "child");
}

TEST_P(Sample, SaysWhyItCannotStart) {
    const auto complaint = [](const QStringList& arguments) {
        const auto outcome = start(arguments);
        EXPECT_EQ(outcome.code, 2);
        return outcome.errors;
    };
    EXPECT_THAT(complaint({exportExample("street"), "nobody"}), HasSubstr(R"(object "nobody")"));
    EXPECT_THAT(complaint({scratch.write("cut.game.json", "{"), "hero"}), HasSubstr("cut short"));
    EXPECT_THAT(complaint({scratch.path("absent"), "hero"}), HasSubstr("absent"));
}

INSTANTIATE_TEST_SUITE_P(Both, Sample, testing::Values("sdl", "love"),
                         [](const auto& instance) { return instance.param; });

using LuaModule = Yard;

TEST_F(LuaModule, DeclaresWhatTheHeaderDoes) {
    const auto declarations = [](QString text) {
        text.remove(QRegularExpression(R"((?s)/\*.*?\*/)"));
        const qsizetype first = text.indexOf("typedef enum");
        const qsizetype last = text.indexOf(u';', text.indexOf("sortcore_update_indices("));
        return text.mid(first, last - first).remove(QRegularExpression(R"(\s)"));
    };
    const QString header = declarations(projectText("sortcore/capi/include/sortcore.h"));
    EXPECT_TRUE(header.contains("sortcore_draw_list"));
    EXPECT_EQ(declarations(projectText("resources/samples/love/sortcore.lua")), header);
}

TEST_F(LuaModule, PassesItsOwnTests) {
    Level level = levelOf({makeObject("h", "hero"), makeObject("box", "crate", {40, 0, 0})});
    level.layers[0].objects[1].properties = {{"heavy", Json(true)}, {"name", Json(QString("é"))}};
    level.layers[0].settings.markers = {{"spawn", Marker::Shape::Point, {QList{QPointF(1.5, 2)}}}};
    const QString path =
        prepareExport(level, "yard", defaultExportTarget()).files.write(scratch.path("out"));
    const auto outcome =
        runWithoutDisplay({"luajit", UPSTAGE_SOURCE_DIR "/tests/samples/module_test.lua",
                           UPSTAGE_SOURCE_DIR "/resources/samples/love", path});
    EXPECT_EQ(outcome.output, "passed\n") << outcome.errors;
    EXPECT_EQ(outcome.code, 0);
}

TEST(IntegrationGuide, QuotesTheSamples) {
    const QString guide = projectText("docs/integration.md");
    const QRegularExpression block(R"((?s)(?:<!-- (\S+) -->\n)?```(?:c|lua|cmake)\n(.*?)```)");
    int quotations = 0;
    for (const QRegularExpressionMatch& match : block.globalMatch(guide)) {
        ASSERT_FALSE(match.captured(1).isEmpty()) << "it names no file:\n" << match.captured(2);
        EXPECT_TRUE(
            projectText(match.captured(1)).simplified().contains(match.captured(2).simplified()))
            << match.captured(1) << " does not have:\n"
            << match.captured(2);
        ++quotations;
    }
    EXPECT_GE(quotations, 6);
}

} // namespace
} // namespace upstage
