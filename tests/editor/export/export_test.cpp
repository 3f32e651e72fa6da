#include "editor/support/yard.hpp"
#include "export/atlas.hpp"
#include "export/baked_order.hpp"
#include "export/export.hpp"
#include "export/game/game_export.hpp"
#include "export/tiled/tiled_export.hpp"
#include "scene/painting.hpp"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QPainter>
#include <QProcess>
#include <QRandomGenerator>
#include <QStandardPaths>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#endif

namespace upstage {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

QJsonValue literal(const QByteArray& text) {
    const QJsonArray wrapped = QJsonDocument::fromJson('[' + text + ']').array();
    EXPECT_EQ(wrapped.size(), 1) << text.left(100).toStdString();
    return wrapped.at(0);
}

QJsonValue withKey(const QJsonValue& records, const char* key, const QJsonValue& value) {
    for (QJsonValue record : records.toArray()) {
        if (record[key] == value) {
            return record;
        }
    }
    return QJsonValue::Undefined;
}

QRect rectIn(const QJsonValue& value) {
    return {value[0].toInt(), value[1].toInt(), value[2].toInt(), value[3].toInt()};
}

QImage noiseImage(QSize size, quint32 seed) {
    QImage image(size, QImage::Format_ARGB32);
    QRandomGenerator(seed).fillRange(reinterpret_cast<quint32*>(image.bits()),
                                     image.sizeInBytes() / 4);
    return image;
}

/// Draws a game export as docs/export.md says to, at time 0, by "rank" or by "zIndex".
QImage drawnFromExport(const QString& path, const char* number) {
    const QJsonValue file = literal(readFile(path));
    std::vector<QImage> pages;
    for (const QJsonValue page : file["pages"].toArray()) {
        pages.push_back(QImage(QFileInfo(path).dir().filePath(page["image"].toString()))
                            .convertToFormat(QImage::Format_ARGB32_Premultiplied));
        EXPECT_EQ(page["size"], (QJsonArray{pages.back().width(), pages.back().height()}));
    }
    struct Quad {
        QPoint at;
        QImage art;
        double opacity;
    };
    std::multimap<int, Quad> quads;
    for (const QJsonValue layer : file["layers"].toArray()) {
        const QVariantList items =
            layer["tiles"].toArray().toVariantList() + layer["objects"].toArray().toVariantList();
        for (const QVariant& listed : layer["visible"].toBool() ? items : QVariantList()) {
            const QJsonValue item = listed.toJsonValue();
            const QJsonValue prop = withKey(file["props"], "id", item["prop"]);
            const QJsonValue frame =
                withKey(prop["animations"], "name", item["animation"].toString())["frames"][0];
            for (const QJsonValue quad : frame["quads"].toArray()) {
                const QRect rect = rectIn(quad["rect"]);
                const bool flipped = item["flipX"].toBool();
                const int across = quad["offset"][0].toInt();
                const QPoint at(item["at"][0].toInt() + (flipped ? -across - rect.width() : across),
                                quad["offset"][1].toInt() - item["at"][1].toInt() -
                                    item["at"][2].toInt());
                // Equal numbers are drawn against listed order, which must make no difference.
                const int key = item[number][quad["part"].toInt()].toInt();
                quads.emplace_hint(
                    quads.lower_bound(key), key,
                    Quad{at, pages.at(quad["page"].toInt()).copy(rect).mirrored(flipped, false),
                         layer["opacity"].toDouble()});
            }
        }
    }
    const QRect bounds = rectIn(file["bounds"]);
    QImage picture(bounds.size(), QImage::Format_ARGB32_Premultiplied);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    for (const auto& [key, quad] : quads) {
        painter.setOpacity(quad.opacity);
        painter.drawImage(quad.at - bounds.topLeft(), quad.art);
    }
    return picture;
}

class Exporting : public Yard {
protected:
    QString exported(const Level& level, const ExportTarget& target = gameTarget(),
                     const QString& name = "test") {
        const Export prepared = prepareExport(level, name, target);
        warnings.clear();
        for (const ExportWarning& warning : prepared.warnings) {
            warnings.push_back(warning.message.toStdString());
        }
        return prepared.files.write(scratch.path("out"));
    }

    QJsonValue gameFile(const Level& level) { return literal(readFile(exported(level))); }
    QString tiledText(const Level& level) {
        return QString::fromUtf8(readFile(exported(level, tiledTarget()))).simplified();
    }

    std::map<QString, QByteArray> folder() const {
        std::map<QString, QByteArray> files;
        for (const QString& name : QDir(scratch.path("out")).entryList(QDir::Files)) {
            files[name] = scratch.read("out/" + name);
        }
        return files;
    }

    Prop& addProp(Level& level, const QString& name, const QImage& art) const {
        const Art whole{.image = scratch.write(name + ".png", art)};
        return level.propSets[0].props.emplace_back(Prop{.name = name, .parts = {{.art = whole}}});
    }

    /// Has all that bears on the picture.
    Level medley() const {
        Level level = levelOf(threeMen(), {{"c", "a"}});
        addProp(level, "glass", noiseImage({21, 17}, 1));
        addProp(level, "wide", noiseImage({atlasPageSide + 40, 5}, 2));
        addProp(level, "blank", support::plainImage({4, 4}, 0));
        level.layers[0].objects.insert(level.layers[0].objects.end(),
                                       {{"hero", "yard/hero", {20, 0, -3}, true, "lift"},
                                        heldThing("load", "crate", "hero"),
                                        thing("arch", "arch", {10, 0, 0}),
                                        {"wide", "yard/wide", {2000, 0, 4}, true},
                                        thing("blank", "blank"),
                                        thing("lost", "nothing", {40, 0, 0})});
        Layer faint{{.name = "Faint", .opacity = 0.6, .tint = 0xFFFF'8040}};
        Layer hidden{{.name = "Hidden", .visible = false}};
        for (int i = 0; i < 8; ++i) {
            faint.objects.push_back(
                {"glass" + QString::number(i), "yard/glass", {4 * i, 20, 5 - 2 * i}, i % 2 == 1});
            hidden.objects.push_back(thing("ghost" + QString::number(i), "man", {3 * i, 0, 4 - i}));
        }
        Layer floor = tileLayer();
        floor.settings.markers = {
            {"zone", Marker::Shape::Polygon, QPolygonF({{0, 0}, {30, 0}, {0, -30}})}};
        Layer diamonds = tileLayer({.kind = TileGrid::Kind::Isometric, .size = {17, 9}});
        for (int i = 0; i < 6; ++i) {
            floor.tiles[{i % 2, i}] = {i % 3 == 0 ? "yard/tile" : "yard/hero", i % 2 == 1};
            diamonds.tiles[{i / 2, i % 2}] = {"yard/glass", i % 2 == 1};
        }
        level.layers = {floor, diamonds, level.layers[0], faint, hidden};
        return level;
    }

    /// Tiles that fit the cells of the level's bounds.
    Level pavedLevel() const {
        Level level = levelOf(threeMen());
        addProp(level, "slab", noiseImage({13, 16}, 3)).parts[0].art.origin = {8, 8};
        level.settings.bounds = QRect(-16, -32, 48, 32);
        Layer floor = tileLayer();
        floor.tiles = {
            {{-2, -1}, {"yard/slab"}}, {{-1, 1}, {"yard/slab", true}}, {{-1, 0}, {"yard/tile"}}};
        floor.objects = {thing("mat", "rug", {0, 0, 10})};
        level.layers.insert(level.layers.begin(), floor);
        return level;
    }

    std::vector<Level> showcase() const {
        std::vector<Level> levels{medley(), pavedLevel(), levelOf({})};
        for (const char* name : {"street", "courtyard", "garden"}) {
            levels.push_back(LevelFiles().load(
                QStringLiteral(UPSTAGE_SOURCE_DIR "/resources/examples/%1/%1.level.json")
                    .arg(name)));
        }
        return levels;
    }

    std::vector<std::string> warnings;
};

TEST_F(Exporting, AGameDrawsWhatTheEditorDoesByRankOrByZIndex) {
    for (const Level& level : showcase()) {
        open(level);
        const QImage truth = renderLevel(scene(), extentOf(scene()));
        const QString path = exported(level);
        EXPECT_TRUE(drawnFromExport(path, "rank") == truth) << truth.width();
        EXPECT_TRUE(drawnFromExport(path, "zIndex") == truth) << truth.width();
    }
}

TEST_F(Exporting, TiledDrawsWhatTheCommandLineDoes) {
    const QString rasterizer = QStandardPaths::findExecutable("tmxrasterizer");
    ASSERT_FALSE(rasterizer.isEmpty()) << "this test needs tmxrasterizer, which comes with Tiled";
    for (const Level& level : showcase()) {
        open(level);
        const QImage truth = renderLevel(scene(), extentOf(scene()), QImage::Format_ARGB32);
        const QString map = exported(level, tiledTarget(), "a: b & ü");
        ASSERT_EQ(QProcess::execute(rasterizer, {"-platform", "offscreen", "--no-smoothing", map,
                                                 scratch.path("t.png")}),
                  0);
        EXPECT_TRUE(QImage(scratch.path("t.png")) == truth) << truth.width();
    }
}

TEST_F(Exporting, HoldsShapesMasksPinsAndDroppedEdges) {
    Level level = levelOf(threeMen(), {{"c", "a"}, {"a", "nobody"}});
    level.layers[0].objects.push_back({"s", "yard/step", {100, 0, 50}, true});
    QImage notched = support::plainImage({3, 2}, manColour);
    notched.setPixel(0, 0, 0);
    notched.setPixel(1, 1, 0);
    addProp(level, "notched", notched);
    const QJsonValue file = gameFile(level);
    EXPECT_EQ(file["layers"][0]["objects"][3], literal(R"({"id": "s", "prop": "yard/step",
        "at": [100, 0, 50], "flipX": true, "rank": [0], "zIndex": [0]})"));
    const QJsonValue step = withKey(file["shapes"], "id", "yard/step");
    EXPECT_EQ(step["min"], (QJsonArray{-8, 0, -4}));
    EXPECT_EQ(step["heights"],
              literal(QByteArray("4, 8, 12, 8,").repeated(8).chopped(1).prepend('[').append(']')));
    EXPECT_EQ(step["slices"], literal(R"([{"top": 4, "columns": [-8, 16, -4, 4]},
                                          {"top": 12, "columns": [0, 8, -4, 4]}])"));
    EXPECT_TRUE(withKey(file["shapes"], "id", "yard/crate")["heights"].isUndefined());
    EXPECT_EQ(
        withKey(file["props"], "id", "yard/notched")["animations"][0]["parts"][0],
        literal(R"({"shape": "yard/notched", "bounds": [0, 0, 3, 2], "mask": [1, 3, 1, 1]})"));
    EXPECT_EQ(file["pins"], literal(R"([{"behind": "c", "front": "a"}])"));
    EXPECT_EQ(file["droppedEdges"],
              literal(R"([{"behind": "b", "front": "c", "reason": "nearer", "pixels": 203}])"));
}

TEST_F(Exporting, HoldsEveryAnimationWithItsSocketsAndOrders) {
    Level level =
        levelOf({{"hero", "yard/hero", {20, 0, 0}, true}, heldThing("load", "crate", "hero")});
    const QJsonValue file = gameFile(level);
    const QJsonValue hero = withKey(file["props"], "id", "yard/hero");
    EXPECT_EQ(hero["parts"][1]["follows"], "body");
    EXPECT_EQ(hero["sockets"], literal(R"([{"name": "grip", "part": "body"}])"));
    const QJsonValue frames = withKey(hero["animations"], "name", "lift")["frames"];
    EXPECT_EQ(frames[0]["order"], (QJsonArray{"body", "grip", "hand"}));
    EXPECT_EQ(frames[0]["flippedOrder"], (QJsonArray{"grip", "body", "hand"}));
    EXPECT_EQ(frames[1]["order"], (QJsonArray{"hand", "grip", "body"}));
    EXPECT_EQ(frames[1]["duration"], 50);
    EXPECT_EQ(frames[1]["sockets"], literal(R"([{"at": [0, 30, 0]}])"));
    EXPECT_EQ(frames[1]["quads"], frames[0]["quads"]) << "equal art is stored once";
    EXPECT_EQ(file["layers"][0]["objects"][1], literal(R"({"id": "load", "prop": "yard/crate",
        "at": [14, 12, 0], "flipX": true, "rank": [0], "zIndex": [0],
        "heldBy": {"object": "hero", "socket": "grip", "flipX": false}})"));

    std::vector<Prop>& props = level.propSets[0].props;
    props[indexByName(props, "hero").value()].defaultAnimation = "lift";
    EXPECT_EQ(gameFile(level)["layers"][0]["objects"][0]["animation"], "lift");
    level.layers[0].objects[0].animation = "dance";
    const QJsonValue lost = gameFile(level);
    EXPECT_TRUE(lost["layers"][0]["objects"][0]["animation"].isUndefined());
    EXPECT_TRUE(
        withKey(withKey(lost["props"], "id", "yard/hero")["animations"], "name", "").isObject());
}

TEST_F(Exporting, ListsTilesInListedOrderAndGroupsLayers) {
    Level level = medley();
    level.layers[0].settings.grid->order = TileGrid::Order::LeftUp;
    const QJsonValue layers = gameFile(level)["layers"];
    EXPECT_EQ(layers[0]["tiles"][0]["cell"], (QJsonArray{5, 1}));
    EXPECT_EQ(layers[0]["tiles"][5]["cell"], (QJsonArray{0, 0}));
    EXPECT_EQ(layers[0]["markers"][0]["points"], (QJsonArray{0, 0, 30, 0, 0, -30}));
    EXPECT_EQ((QJsonArray{layers[1]["group"], layers[2]["group"], layers[4]["group"]}),
              (QJsonArray{1, 2, 2}));
    EXPECT_EQ(layers[3]["objects"][0]["prop"], "yard/glass*ff8040");
}

TEST_F(Exporting, ResolvesPropertiesForBothTargets) {
    Level level = levelOf({thing("a", "man"), thing("chest", "chest", {50, 0, 0})});
    addProp(level, "chest", noiseImage({4, 4}, 1)).properties = {{"gold", 5}, {"locked", true}};
    level.layers[0].objects[1].properties = {
        {"gold", qint64{1} << 40},
        {"owner", Json::Members{{"type", "object"}, {"value", "a"}}},
        {"loot", Json::Array{1, 2.5}},
        {"note", "<a>\n\"&"}};
    EXPECT_EQ(gameFile(level)["layers"][0]["objects"][1]["properties"], literal(R"([
        {"name": "gold", "type": "int", "value": "1099511627776"},
        {"name": "locked", "type": "bool", "value": "true"},
        {"name": "owner", "type": "object", "value": "a"},
        {"name": "loot", "type": "json", "value": "[1, 2.5]"},
        {"name": "note", "type": "string", "value": "<a>\n\"&"}])"));
    EXPECT_THAT(tiledText(level).toStdString(),
                HasSubstr(R"(<property name="upstage.rank" type="int" value="1"/> )"
                          R"(<property name="upstage.zIndex" type="int" value="0"/> )"
                          R"(<property name="upstage.at" value="[50, 0, 0]"/> )"
                          R"(<property name="gold" value="1099511627776"/> )"
                          R"(<property name="locked" type="bool" value="true"/> )"
                          R"(<property name="owner" type="object" value="1"/> )"
                          R"(<property name="loot" value="[1, 2.5]"/> )"
                          R"(<property name="note" value="&lt;a&gt;&#10;&quot;&amp;"/>)"));
    EXPECT_THAT(warnings, IsEmpty());
    level.layers[0].objects[1].properties = {{"note", "a\1b"}};
    EXPECT_THAT(tiledText(level).toStdString(), HasSubstr(R"(value="ab")"));
    EXPECT_THAT(warnings, ElementsAre(HasSubstr("Control characters")));
}

TEST_F(Exporting, AMapHasTileLayersAnimationsAndMarkers) {
    Level level = pavedLevel();
    level.layers[1].objects.push_back({"hero", "yard/hero", {}, false, "lift"});
    level.layers[1].settings.markers = {
        {"turned", Marker::Shape::Ellipse, QPolygonF({{0, 0}, {0, 10}, {-4, 10}, {-4, 0}})},
        {"slanted", Marker::Shape::Rectangle, QPolygonF({{0, 0}, {8, 4}, {0, 8}, {-8, 4}})},
        {"spawn", Marker::Shape::Point, QPolygonF({QPointF(1.5, -2)})}};
    const std::string map = tiledText(level).toStdString();
    for (const char* piece :
         {R"(width="3" height="2" tilewidth="16" tileheight="16")",
          R"(<property name="upstage.origin" value="[16, 32]"/>)",
          R"(<data encoding="csv"> 1,0,0, 0,2,2147483649 </data>)",
          R"(<frame tileid="2" duration="50"/> </animation>)",
          R"x(name="Main (data)" draworder="index" visible="0")x",
          R"(name="turned" x="16" y="32" width="10" height="4" rotation="90"> <ellipse/>)",
          R"(name="slanted" x="16" y="32"> <polygon points="0,0 8,4 0,8 -8,4"/>)",
          R"(name="spawn" x="17.5" y="30"> <point/>)"}) {
        EXPECT_THAT(map, HasSubstr(piece));
    }
}

TEST_F(Exporting, AZIndexIsOneAboveTheHighestSpriteUnderItsPixels) {
    QRandomGenerator random(7);
    Level level = levelOf({});
    QImage ring = support::plainImage({70, 30}, manColour);
    for (int i = 0; i < 60 * 24; ++i) {
        ring.setPixel(2 + i % 60, 3 + i / 60, 0);
    }
    addProp(level, "ring", ring);
    for (int i = 0; i < 120; ++i) {
        level.layers[0].objects.push_back(
            {QString::number(i),
             "yard/" + QStringList{"flag", "ring", "arch", "man"}[i % 4],
             {random.bounded(-150, 150), 0, random.bounded(-150, 150)},
             i % 3 == 0});
    }
    open(level);
    const BakedOrder baked = bakeOrder(scene());
    QHash<QPoint, int> nextFree;
    for (std::size_t rank = 0; rank < baked.sprites.size(); ++rank) {
        const DrawItem& sprite = baked.sprites[rank];
        const QRect area = sprite.bounds();
        std::vector<QPoint> pixels;
        int least = 0;
        for (int i = 0; i < area.width() * area.height(); ++i) {
            if (const QPoint at = area.topLeft() + QPoint(i % area.width(), i / area.width());
                sprite.covers(at)) {
                least = std::max(least, nextFree.value(pixels.emplace_back(at)));
            }
        }
        ASSERT_EQ(baked.zIndices[rank], least) << rank;
        for (const QPoint at : pixels) {
            nextFree[at] = least + 1;
        }
    }
    EXPECT_GT(baked.highestZ, 5);
}

TEST_F(Exporting, WarnsOfNumbersThatEnginesCannotHold) {
    const auto rangeOf = [&](int count) {
        Level level = levelOf({});
        level.layers[0].settings.sort = SortMode::Fixed;
        for (int i = 0; i < count; ++i) {
            level.layers[0].objects.push_back(thing(QString::number(i), "man", {i * 5, 0, 0}));
        }
        return gameFile(level)["zIndexRange"];
    };
    EXPECT_EQ(rangeOf(4'097), (QJsonArray{0, 4'096}));
    EXPECT_THAT(warnings, IsEmpty());
    EXPECT_EQ(rangeOf(8'193), (QJsonArray{-4'096, 4'096}));
    EXPECT_THAT(warnings, ElementsAre(HasSubstr("The ranks run to 8192")));
    EXPECT_EQ(rangeOf(8'194), (QJsonArray{-4'097, 4'096}));
    EXPECT_THAT(warnings, ElementsAre("The z indices run from -4097 to 4096, which is beyond "
                                      "Godot's z_index (-4096 to 4096)."));
    EXPECT_EQ(rangeOf(65'537), (QJsonArray{-32'768, 32'768}));
    EXPECT_THAT(warnings, ElementsAre(HasSubstr("Unity")));
}

TEST_F(Exporting, WarnsOnceOfEachFaultPlacedOrNot) {
    QFile::remove(scratch.path("man.png"));
    QFile::remove(scratch.path("rug.png"));
    exported(levelOf({thing("a", "man")}));
    EXPECT_THAT(warnings, ElementsAre(HasSubstr("man.png"), HasSubstr("rug.png")));
}

TEST_F(Exporting, ReplacesItsOwnFilesAndNoOthers) {
    for (const ExportTarget& target : exportTargets()) {
        const QString main = exportFileName("test", target);
        QDir(scratch.path("out")).removeRecursively();
        scratch.write("out/" + main + ".0123456789ab.png", QByteArray("mine"));
        scratch.write("out/test.png", QByteArray("mine too"));
        exported(pavedLevel(), target, "other");
        exported(levelOf(threeMen()), target);
        const auto first = folder();
        exported(medley(), target);
        EXPECT_GT(folder().size(), 4U);
        EXPECT_FALSE(folder() == first);
        exported(levelOf(threeMen()), target);
        EXPECT_TRUE(folder() == first) << "the same level gives the same files";
        EXPECT_EQ(scratch.read("out/" + main + ".0123456789ab.png"), "mine");
        EXPECT_TRUE(first.contains(exportFileName("other", target)));
    }
}

TEST_F(Exporting, KeepsAnOldImageThatTheLevelUses) {
    Level level = levelOf(threeMen());
    const QString page = scratch.path("out/" + gameFile(level)["pages"][0]["image"].toString());
    level.propSets[0].props.push_back({.name = "page", .parts = {{.art = {.image = page}}}});
    exported(level);
    EXPECT_TRUE(QFileInfo::exists(page));
}

TEST_F(Exporting, RefusesAFileInTheWayAndChangesNothing) {
    const QString page = gameFile(medley())["pages"][0]["image"].toString();
    exported(levelOf(threeMen()));
    scratch.write("out/test.tmx", QByteArray("<?xml version=\"1.0\"?>\n<map/>"));
    scratch.write("out/" + page, QByteArray("retouched"));
    const auto before = folder();
    EXPECT_THAT(complaintOf([&] { exported(medley(), tiledTarget()); }),
                HasSubstr("test.tmx: is in the way"));
    EXPECT_THAT(complaintOf([&] { exported(medley()); }), HasSubstr(".png: is in the way"));
    EXPECT_TRUE(folder() == before);
}

#ifdef Q_OS_UNIX
TEST_F(Exporting, ADiskThatFillsUpLeavesTheLastExportWhole) {
    exported(levelOf(threeMen()));
    const auto before = folder();
    Level level = pavedLevel();
    level.settings.properties = {{"story", QString(100'000, u'x')}};
    const Export prepared = prepareExport(level, "test", gameTarget());
    // There is room for the new image, and not for the file that names it.
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit tight{50'000, usual.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &tight);
    const std::string complaint = complaintOf([&] { prepared.files.write(scratch.path("out")); });
    setrlimit(RLIMIT_FSIZE, &usual);
    std::signal(SIGXFSZ, handler);
    EXPECT_THAT(complaint, HasSubstr("test.game.json: cannot be written"));
    EXPECT_TRUE(folder() == before);
}
#endif

} // namespace
} // namespace upstage
