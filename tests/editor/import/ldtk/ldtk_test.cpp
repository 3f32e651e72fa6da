#include "editor/import/aseprite/document_writer.hpp"
#include "editor/import/import_fixture.hpp"
#include "formats/json_text.hpp"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace upstage {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class LdtkImport : public ImportFixture {
protected:
    LdtkImport() {
        scratch.write("art/tiles é.png", sheet.image);
        scratch.write("art/frame.png", nine.image);
        letters.insert(nine.letters.begin(), nine.letters.end());
    }

    /// Returns `base` with the members of `keys` set.
    static QJsonObject with(QJsonObject base, const QString& keys) {
        QJsonParseError error;
        const QString text = "{" + keys + "}";
        const QJsonObject more = QJsonDocument::fromJson(text.toUtf8(), &error).object();
        EXPECT_EQ(error.error, QJsonParseError::NoError) << text;
        for (auto member = more.begin(); member != more.end(); ++member) {
            base[member.key()] = member.value();
        }
        return base;
    }

    /// Returns tile `n` of the sheet's only row.
    static QString tile(int n, int x, int y, const QString& more = {}) {
        return QStringLiteral(R"({"src": [%1, 1], "t": %2, "px": [%3, %4] %5})")
            .arg(1 + 3 * n)
            .arg(n)
            .arg(x)
            .arg(y)
            .arg(more);
    }

    static QJsonObject layer(const QString& keys) {
        return with(with({}, R"("__identifier": "Floor", "__type": "Tiles", "layerDefUid": 10,
                                "__gridSize": 2, "__cWid": 3, "__cHei": 2)"),
                    keys);
    }
    static QJsonObject tiles(const QStringList& list, const QString& more = {}) {
        return layer(R"("__tilesetDefUid": 1, "gridTiles": [)" + list.join(u',') + "]" + more);
    }
    static QJsonObject entities(const QStringList& list, const QString& more = {}) {
        QJsonObject made = layer(R"("__type": "Entities", "layerDefUid": 11)" + more);
        QJsonArray items;
        for (const QString& keys : list) {
            items << with(with({}, R"("__identifier": "Crate", "defUid": 20, "iid": "aa-01",
                                      "px": [0, 0])"),
                          keys);
        }
        made["entityInstances"] = items;
        return made;
    }

    /// The layers are listed top first.
    static QJsonObject level(const QJsonArray& layers, const QString& keys = {}) {
        QJsonObject made = with({}, R"("identifier": "Hall", "iid": "l-1", "uid": 1, "pxWid": 6,
                                       "pxHei": 4)");
        made["layerInstances"] = layers;
        return with(made, keys);
    }

    QString saved(QJsonObject root) const {
        root["defs"] = QJsonObject{
            {"tilesets", tilesets},
            {"layers", QJsonArray{floor, with({}, R"("uid": 11)"), with({}, R"("uid": 12)")}},
            {"entities", QJsonArray{crate}}};
        return scratch.write("game.ldtk", QJsonDocument(root).toJson());
    }
    QString savedLevel(const QJsonObject& only) const {
        return saved({{"levels", QJsonArray{only}}});
    }

    Level imported(const QJsonObject& only) {
        return LevelFiles().load(importAs(savedLevel(only), "out.level.json"));
    }
    std::string pictureOf(const Level& made) const {
        return lettered(drawn(made, made.settings.bounds.value()), letters);
    }
    static std::string textOf(const Json::Members& properties) {
        return jsonText(properties).trimmed().toStdString();
    }

    /// Makes a level that shows the tileset “Frame”, with an Aseprite document as its image.
    Level importedWithAseprite(int bits, const QByteArray& chunks) {
        scratch.write("art/frame.aseprite",
                      aseprite_file::document({aseprite_file::frame(chunks)}, bits));
        tilesets[1] = with(tilesets[1].toObject(), R"("relPath": "art/frame.aseprite")");
        return imported(level(
            {layer(R"("__tilesetDefUid": 2, "gridTiles": [{"src": [0, 0], "px": [0, 0]}])")}));
    }

    /// The tiles are 2 x 2, with padding and spacing of 1. The last tile is blank.
    const LetterImage sheet{{"XXXXXXXXXXXXX", "XabXefXi.X..X", "XcdXghX..X..X", "XXXXXXXXXXXXX"}};
    const LetterImage nine{{"1234", "5678", "9JKL", "MNOP"}};
    std::map<QRgb, char> letters = sheet.letters;
    QJsonArray tilesets{
        with({}, R"("uid": 1, "identifier": "Town", "relPath": "art\\tiles é.png", "pxWid": 13,
                    "pxHei": 4, "tileGridSize": 2, "spacing": 1, "padding": 1,
                    "enumTags": [{"enumValueId": "Solid", "tileIds": [1]}],
                    "customData": [{"tileId": 1, "data": "wet"}])"),
        with({}, R"("uid": 2, "identifier": "Frame", "relPath": "art/frame.png", "pxWid": 4,
                    "pxHei": 4, "tileGridSize": 4)"),
        with({}, R"("uid": 3, "identifier": "Icons", "embedAtlas": "LdtkIcons", "pxWid": 32,
                    "pxHei": 32, "tileGridSize": 16)")};
    QJsonObject floor = with({}, R"("uid": 10, "intGridValues": [
        {"value": 7, "identifier": "water", "color": "#0000FF"}])");
    QJsonObject crate = with({}, R"("uid": 20, "width": 2, "height": 2)");
};

TEST_F(LdtkImport, TilesAreFlippedAndStacked) {
    const Level made = imported(level(
        {tiles({tile(0, 0, 0), tile(0, 2, 0, R"(, "f": 1)"), tile(0, 4, 0, R"(, "f": 2)"),
                tile(0, 0, 2, R"(, "f": 3)"), tile(1, 2, 2), tile(2, 2, 2, R"(, "f": 1)")})}));
    EXPECT_EQ(pictureOf(made), "abbacd\ncddcab\ndcei..\nbagh..\n");
    EXPECT_THAT(messages, IsEmpty());
    EXPECT_EQ(made.layers.at(0).tiles.at({0, 1}), (Tile{"Town/0_0", true}));
    EXPECT_THAT(made.layers[0].objects, IsEmpty());
    const std::vector<Prop>& props = made.propSets.at(0).props;
    EXPECT_THAT(namesIn(props), ElementsAre("0_0", "1_0", "2_0", "0_0v", "1_0+2_0h"));
    EXPECT_EQ(textOf(props.at(1).properties), R"({"tags": ["Solid"], "data": "wet"})");
    EXPECT_EQ(props.at(4).properties, props.at(1).properties);
}

TEST_F(LdtkImport, TilesOffTheGridKeepTheirPlaceInTheOrder) {
    const QStringList list{tile(0, 0, 0), tile(1, 1, 1, R"(, "f": 1)"), tile(0, 2, 2),
                           tile(1, 4, 0), tile(0, -1, 3)};
    const Level made = imported(
        level({layer(R"("__type": "AutoLayer", "__tilesetDefUid": 1, "autoLayerTiles": [)" +
                     list.join(u',') + "]")}));
    EXPECT_EQ(pictureOf(made), "ab..ef\ncfe.gh\n.hab..\nb.cd..\n");
    EXPECT_EQ(made.layers.at(0).tiles.size(), 2U);
    EXPECT_EQ(made.layers[0].objects.at(2).id, "tile-10xm1y3");
    EXPECT_THAT(messages, HasSubstr("Auto-layer rules stay in LDtk"));
}

TEST_F(LdtkImport, ATileMayBeFaded) {
    const Level made = imported(level({tiles({tile(0, 0, 0, R"(, "a": 0.4, "f": 2)")})}));
    const QRgb pixel = drawn(made, {0, 0, 1, 1}).pixel(0, 0);
    EXPECT_NEAR(qAlpha(pixel), 102, 1);
    EXPECT_NEAR(qRed(pixel), 'c', 1);
}

TEST_F(LdtkImport, ALargeTileHangsFromTheLayersPivot) {
    const QJsonObject large =
        layer(R"("__tilesetDefUid": 2, "gridTiles": [{"src": [0, 0], "px": [2, 2]}])");
    EXPECT_EQ(pictureOf(imported(level({large}))), "......\n......\n..1234\n..5678\n");
    floor = with(floor, R"("tilePivotX": 0.5, "tilePivotY": 1)");
    EXPECT_EQ(pictureOf(imported(level({large}))), ".1234.\n.5678.\n.9JKL.\n.MNOP.\n");
}

TEST_F(LdtkImport, LayersComeBottomFirstWithTheirSettings) {
    floor = with(floor, R"("parallaxFactorX": 0.5)");
    const Level made = imported(level(
        {tiles({tile(0, 0, 0)}, R"(, "layerDefUid": 12, "visible": false, "__opacity": 0.25)"),
         tiles({tile(1, 0, 2)},
               R"(, "layerDefUid": 11, "__pxTotalOffsetX": 1, "__pxTotalOffsetY": -1)"),
         tiles({tile(0, 0, 0)})}));
    EXPECT_EQ(pictureOf(made), "ab....\ncef...\n.gh...\n......\n");
    EXPECT_EQ(made.layers.at(2).settings.opacity, 0.25);
    EXPECT_EQ(made.layers[2].settings.source, "12");
    EXPECT_EQ(made.layers[0].settings.sort, SortMode::Fixed);
    EXPECT_EQ(made.layers[0].settings.parallax, QPointF(0.5, 1));
    EXPECT_EQ(made.settings.parallaxOrigin, QPoint(3, 2));
    EXPECT_THAT(messages, HasSubstr("“Floor” has its parallax, but not the scaling"));
}

TEST_F(LdtkImport, IntGridValuesAreColouredCellsThatATilesetHides) {
    letters[0xFF00'00FF] = '~';
    const QString values = R"("__type": "IntGrid", "intGridCsv": [0, 7, 0, 0, 0, 7])";
    const Level made = imported(level({layer(values)}));
    EXPECT_EQ(pictureOf(made), "..~~..\n..~~..\n....~~\n....~~\n");
    EXPECT_EQ(textOf(made.propSets.back().props.at(0).properties),
              R"({"value": 7, "name": "water"})");
    EXPECT_THAT(messages, IsEmpty());

    Level tiled = imported(level(
        {layer(values + R"(, "__tilesetDefUid": 1, "autoLayerTiles": [)" + tile(0, 2, 0) + "]")}));
    EXPECT_EQ(pictureOf(tiled), "..ab..\n..cd..\n......\n......\n");
    EXPECT_EQ(tiled.layers.at(1).settings.name, "Floor (values)");
    tiled.layers[1].settings.visible = true;
    EXPECT_EQ(pictureOf(tiled), pictureOf(made));

    const QString old =
        R"("__type": "IntGrid", "intGrid": [{"coordId": 1, "v": 6}, {"coordId": 5, "v": 6}])";
    EXPECT_EQ(pictureOf(imported(level({layer(old)}))), pictureOf(made));
}

TEST_F(LdtkImport, EachTileOfAStackIsFadedByItself) {
    const Level made =
        imported(level({tiles({tile(0, 0, 0), tile(1, 0, 0)}, R"(, "__opacity": 0.5)")}));
    EXPECT_NEAR(qAlpha(drawn(made, {0, 0, 1, 1}).pixel(0, 0)), 191, 2);
}

TEST_F(LdtkImport, ATileWithoutATilesetIsNoArt) {
    const QString none = R"({"tilesetUid": null, "x": 0, "y": 0, "w": 4, "h": 4})";
    crate = with(crate, R"("tileRect": )" + none);
    EXPECT_EQ(
        imported(level({entities({R"("__tile": )" + none})})).layers.at(0).settings.markers.size(),
        1U);
    EXPECT_THAT(messages, IsEmpty());
    imported(level({layer(R"("gridTiles": [)" + tile(0, 0, 0) + "]")}));
    EXPECT_THAT(messages, HasSubstr("“Floor” has no tileset"));
}

TEST_F(LdtkImport, TheOldModeCropCoversTheBox) {
    crate = with(crate, R"("tileRenderMode": "Crop", "pivotX": 0, "pivotY": 0)");
    const QString entity =
        R"("width": 4, "height": 4, "__tile": {"tilesetUid": 1, "x": 1, "y": 1, "w": 2, "h": 2})";
    EXPECT_EQ(pictureOf(imported(level({entities({entity})}))), "aabb..\naabb..\nccdd..\nccdd..\n");
}

TEST_F(LdtkImport, EnumsAreKeptAndUnknownKeysAreNoted) {
    const QString path =
        savedLevel(level({tiles({tile(0, 0, 0, R"(, "glow": 1)")})}, R"("weather": "rain")"));
    scratch.write(
        "game.ldtk",
        readFile(path).replace(
            R"("defs": {)",
            R"("defs": {"enums": [{"identifier": "Loot", "uid": 5, "values": [{"id": "Key"}, {"id": "Gem"}]}],)"));
    const Level made = LevelFiles().load(importAs(path, "out.level.json"));
    EXPECT_THAT(textOf(made.settings.properties),
                HasSubstr(R"("enums": {"Loot": ["Key", "Gem"]})"));
    EXPECT_THAT(messages, HasSubstr("left them out: gridTiles.glow, levels.weather."));
}

TEST_F(LdtkImport, TheBackgroundHasAColourAndAnImage) {
    letters[0xFF10'2030] = '_';
    const QString start = R"("__bgColor": "#102030", "bgRelPath": "art/frame.png", )";
    const Level made = imported(level({}, start + R"("__bgPos": {"topLeftPx": [1, 0],
        "scale": [2, 1], "cropRect": [1, 1, 2, 3]})"));
    EXPECT_EQ(pictureOf(made), "_6677_\n_JJKK_\n_NNOO_\n______\n");
    EXPECT_TRUE(made.layers.at(0).settings.locked);

    const Level wide = imported(level({}, start + R"("pxWid": 1030, "bgPos": "Repeat",
        "__bgPos": {"topLeftPx": [1, 0], "scale": [1, 1], "cropRect": [0, 0, 4, 4]})"));
    EXPECT_EQ(lettered(drawn(wide, {1022, 0, 9, 1}), letters), "23412341.\n");
}

TEST_F(LdtkImport, AnEntitysTileIsFittedToItsBox) {
    crate = with(crate, R"("pivotX": 0.5, "pivotY": 1, "nineSliceBorders": [1, 1, 1, 1])");
    const QString small = R"("__tile": {"tilesetUid": 1, "x": 1, "y": 1, "w": 2, "h": 2}, )";
    const QString large = R"("__tile": {"tilesetUid": 2, "x": 0, "y": 0, "w": 4, "h": 4}, )";
    const auto fitted = [&](const QString& mode, const QString& art, int width, int height) {
        crate["tileRenderMode"] = mode;
        const QString box =
            QStringLiteral(R"("px": [3, 3], "width": %1, "height": %2)").arg(width).arg(height);
        return pictureOf(imported(level({entities({art + box}, R"(, "__pxTotalOffsetY": 1)")})));
    };
    EXPECT_EQ(fitted("Stretch", small, 4, 2), "......\n......\n.aabb.\n.ccdd.\n");
    EXPECT_EQ(fitted("FitInside", small, 6, 4), ".aabb.\n.aabb.\n.ccdd.\n.ccdd.\n");
    EXPECT_EQ(fitted("Cover", small, 4, 2), "......\n......\n.ccdd.\n.ccdd.\n");
    EXPECT_EQ(fitted("Repeat", small, 4, 3), "......\n.abab.\n.cdcd.\n.abab.\n");
    EXPECT_EQ(fitted("FullSizeCropped", large, 2, 2), "......\n......\n..JK..\n..NO..\n");
    EXPECT_EQ(fitted("FullSizeUncropped", large, 2, 2), ".1234.\n.5678.\n.9JKL.\n.MNOP.\n");
    EXPECT_EQ(fitted("NineSlice", large, 6, 3), "......\n123234\n567678\nMNONOP\n");
}

TEST_F(LdtkImport, EntitiesKeepTheirFieldsAndThoseWithoutArtAreMarkers) {
    const QString art = R"({"tilesetUid": 1, "x": 1, "y": 1, "w": 2, "h": 2})";
    crate =
        with(crate, R"("pivotX": 0.5, "pivotY": 1, "renderMode": "Ellipse", "tileRect": )" + art);
    const Level made = imported(level({entities(
        {R"("px": [3, 4], "__tags": ["loot"], "__tile": )" + art + R"(, "fieldInstances": [
            {"__identifier": "n", "__type": "Int", "__value": 3},
            {"__identifier": "w", "__type": "Float", "__value": 2},
            {"__identifier": "on", "__type": "Bool", "__value": true},
            {"__identifier": "unset", "__type": "String", "__value": null},
            {"__identifier": "kind", "__type": "LocalEnum.Item", "__value": "Key"},
            {"__identifier": "hues", "__type": "Array<Color>", "__value": ["#FF8800", null]},
            {"__identifier": "near", "__type": "EntityRef", "__value": {"entityIid": "bb-01"}},
            {"__identifier": "far", "__type": "EntityRef", "__value": {"entityIid": "zz"}}])",
         R"("iid": "bb-01", "px": [10, 10], "width": 4, "height": 6)",
         R"("iid": "cc-01", "__tile": {"tilesetUid": 3, "x": 0, "y": 0, "w": 16, "h": 16})"})}));
    const Object& object = made.layers.at(0).objects.at(0);
    EXPECT_EQ(object.id, "Crate-aa01");
    EXPECT_EQ(object.prop, "entities/Crate");
    EXPECT_EQ(object.at, (Vec3{3, 0, -4}));
    EXPECT_EQ(
        textOf(object.properties),
        R"({"entity": "Crate", "tags": ["loot"], "n": 3, "w": 2.0, "on": true, "kind": "Key", )"
        R"("hues": [{"type": "color", "value": "#ff8800"}, null], )"
        R"("near": {"type": "object", "value": "Crate-bb01"}, "far": {"entityIid": "zz"}})");
    const std::vector<Marker>& markers = made.layers[0].settings.markers;
    ASSERT_EQ(markers.size(), 2U);
    EXPECT_EQ(textOf(markers[0].properties), R"({"name": "Crate", "entity": "Crate"})");
    EXPECT_EQ(markers[0].shape, Marker::Shape::Ellipse);
    EXPECT_EQ(markers[0].points.boundingRect(), QRectF(8, 4, 4, 6));
    EXPECT_THAT(messages, HasSubstr("“Icons” has no image file"));
    EXPECT_TRUE(LiveLevel(made).problems.problems().empty());
}

TEST_F(LdtkImport, WorldsAndSeparateFilesGiveALevelEach) {
    scratch.write("game/Hall.ldtkl", QJsonDocument(level({tiles({tile(1, 0, 0)})}, R"(
        "bgRelPath": "art/frame.png", "worldX": 64,
        "fieldInstances": [{"__identifier": "song", "__type": "String", "__value": "Ré"}])"))
                                         .toJson());
    const QJsonObject outside =
        level({}, R"("iid": "l-2", "layerInstances": null, "externalRelPath": "game/Hall.ldtkl")");
    const QString path =
        saved({{"levels", QJsonArray()},
               {"worlds",
                QJsonArray{QJsonObject{{"identifier", "Up"}, {"levels", QJsonArray{level({})}}},
                           QJsonObject{{"identifier", "Down"}, {"levels", QJsonArray{outside}}}}}});
    const Imported project = readSource(path, {});
    EXPECT_THAT(namesIn(project.levels), ElementsAre("Up-Hall", "Down-Hall"));
    EXPECT_EQ(project.levels.at(1).key, "l-2");
    importAs(path, "out.level.json");
    const Level made = LevelFiles().load(scratch.path("out-Down-Hall.level.json"));
    EXPECT_EQ(pictureOf(made), "ef34..\ngh78..\n9JKL..\nMNOP..\n");
    EXPECT_EQ(textOf(made.settings.properties),
              R"({"level": "Hall", "world": "Down", "worldX": 64, "song": "Ré"})");
}

TEST_F(LdtkImport, ATilesetMayBeAnAsepriteDocument) {
    const QByteArray layers = aseprite_file::layer(1, 0, 0) + aseprite_file::layer(0, 1, 0) +
                              aseprite_file::layer(1, 0, 1) + aseprite_file::layer(1, 0, 0, 12);
    const QByteArray a = QByteArray::fromHex("61c800ff");
    const QByteArray b = QByteArray::fromHex("62c800ff");
    EXPECT_EQ(
        pictureOf(importedWithAseprite(32, layers + aseprite_file::cel(3, {1, 1}, 1, b) +
                                               aseprite_file::cel(0, {-1, 1}, 4, a.repeated(4)) +
                                               aseprite_file::cel(2, {0, 0}, 1, a))),
        "......\naba...\n......\n......\n");
    EXPECT_THAT(messages, HasSubstr("blend modes of these layers were left out: Ink."));

    const QByteArray palette =
        aseprite_file::sized(aseprite_file::words({4, 1, 0x0200}) + a.chopped(1) + b.chopped(1));
    EXPECT_EQ(
        pictureOf(importedWithAseprite(
            8, palette + layers + aseprite_file::cel(0, {0, 0}, 3, QByteArray::fromHex("010001")))),
        "b.b...\n......\n......\n......\n");
    EXPECT_THAT(messages, IsEmpty());

    importedWithAseprite(32, layers + aseprite_file::cel(0, {0, 0}, 1, a.repeated(99)));
    EXPECT_THAT(messages, AllOf(HasSubstr("frame.aseprite: byte "), HasSubstr("expands past"),
                                HasSubstr("cannot be read as an image")));
}

TEST_F(LdtkImport, AMissingImageIsAProblem) {
    QFile::remove(scratch.path("art/tiles é.png"));
    const Level made = imported(level({tiles({tile(0, 0, 0), tile(1, 2, 0, R"(, "a": 0.5)")})}));
    EXPECT_EQ(made.layers.at(0).tiles.size(), 2U);
    EXPECT_THAT(messages, HasSubstr("tiles é.png: the file is missing"));
}

TEST_F(LdtkImport, AnErrorNamesItsFileAndKey) {
    const auto outside = [](const QString& name) {
        return level({}, R"("layerInstances": null, "externalRelPath": ")" + name + u'"');
    };
    scratch.write("loop.ldtkl", QJsonDocument(outside("loop.ldtkl")).toJson());
    const std::vector<std::pair<QJsonObject, const char*>> faults{
        {level({tiles({tile(4, 0, 0)})}),
         "gridTiles[0].src: no tile starts there in the tileset “Town”"},
        {level({tiles({R"({"src": [1, 1], "px": [0, 0], "t": 4})"})}), "“Town” has only 4 tiles"},
        {level({tiles({tile(0, 0, 0)}, R"(, "__tilesetDefUid": 9)")}), "has no tileset 9"},
        {level({layer(R"("intGridCsv": [1])")}), "intGridCsv: has 1 values for 6 cells"},
        {level({layer({}), layer({})}), "layerInstances[1]: the level has this layer twice"},
        {level({entities({"", ""})}), "entityInstances[1].iid: another entity has the same iid"},
        {level({entities({R"("__tile": {"tilesetUid": 1, "x": 50, "y": 0, "w": 2, "h": 2})"})}),
         "__tile: lies outside the tileset"},
        {level({}, R"("__bgColor": "#000000", "pxWid": 9000000, "pxHei": 9000000)"), "more than"},
        {outside("gone.ldtkl"), "gone.ldtkl is missing"},
        {outside("game.ldtk"), "externalRelPath: leads back to"},
    };
    for (const auto& [only, message] : faults) {
        EXPECT_THAT(readErrorOf(savedLevel(only)),
                    AllOf(HasSubstr("game.ldtk:"), HasSubstr(message)));
    }
    EXPECT_THAT(readErrorOf(savedLevel(outside("loop.ldtkl"))),
                HasSubstr("loop.ldtkl:1: “layerInstances” is missing"));
    EXPECT_THAT(readErrorOf(saved({})), HasSubstr("the project has no levels"));
}

} // namespace
} // namespace upstage
