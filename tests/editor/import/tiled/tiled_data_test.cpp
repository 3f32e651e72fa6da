#include "editor/import/aseprite/document_writer.hpp"
#include "editor/import/tiled/tiled_fixture.hpp"
#include "formats/json_text.hpp"
#include "model/object_links.hpp"

#include <QProcess>

// These tests follow a map's data through an import and an export.
namespace upstage {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

class TiledData : public TiledImport {
protected:
    std::string markerValue(const char* name) const {
        const Json* value =
            findMember(level.layers.at(0).settings.markers.at(0).properties, QString(name));
        return value == nullptr ? "absent" : jsonText(*value).trimmed().toStdString();
    }

    /// Returns the exported file on one line, with apostrophes for quotation marks.
    std::string exported(const QString& target = "tiled") const {
        QString printed;
        QTextStream out(&printed);
        EXPECT_EQ(runCommandLine({"export", scratch.path("out/map.level.json"), "-o",
                                  scratch.path("ship/maps"), "--target", target},
                                 out, out),
                  0);
        return readFile(printed.trimmed()).simplified().replace('"', '\'').toStdString();
    }

    void expectTiledDrawsTheSame() const {
        exported();
        ASSERT_EQ(QProcess::execute("tmxrasterizer",
                                    {"-platform", "offscreen", "--no-smoothing",
                                     scratch.path("ship/maps/map.tmx"), scratch.path("t.png")}),
                  0);
        EXPECT_EQ(lettered(QImage(scratch.path("t.png")), letters),
                  lettered(drawn(level, *level.settings.bounds), letters));
    }

    void writeProject() const {
        write("game.tiled-project", R"({'propertyTypes': [
            {'name': 'Way', 'type': 'enum', 'storageType': 'string', 'values': ['north', 'south']},
            {'name': 'Link', 'type': 'class', 'members': [
                {'name': 'target', 'type': 'object', 'value': 0},
                {'name': 'way', 'type': 'string', 'propertyType': 'Way', 'value': 'north'}]},
            {'name': 'Chest', 'type': 'class', 'members': [
                {'name': 'gold', 'type': 'int', 'value': 5}, {'name': 'mass', 'type': 'float', 'value': 2},
                {'name': 'exit', 'type': 'class', 'propertyType': 'Link', 'value': {'way': 'south'}}]}]})");
    }

    const QString lever =
        "<object id='3' name='lever'><properties><property name='loot' type='list'>"
        "<item type='int' value='10'/><item>sword</item><item type='object' value='1'/>"
        "<item type='list'><item type='file' value='a.lua'/></item></property>"
        "<property name='link' type='class' propertytype='Link'><properties>"
        "<property name='target' type='object' value='1'/></properties></property>"
        "</properties><point/></object><object id='1' name='door'><point/></object>";
};

TEST_F(TiledData, ListsAndNestedReferencesAreReadAlikeFromXmlAndJson) {
    writeProject();
    const QString json =
        write("map.tmj", R"({'type': 'map', 'orientation': 'orthogonal', 'width': 1, 'height': 1,
        'tilewidth': 2, 'tileheight': 2, 'layers': [{'type': 'objectgroup', 'name': 'Things', 'objects': [
        {'id': 3, 'name': 'lever', 'point': true, 'properties': [
            {'name': 'link', 'type': 'class', 'propertytype': 'Link', 'value': {'target': 1}},
            {'name': 'loot', 'type': 'list', 'value': [{'type': 'int', 'value': 10}, {'type': 'string', 'value': 'sword'},
             {'type': 'object', 'value': 1}, {'type': 'list', 'value': [{'type': 'file', 'value': 'a.lua'}]}]}]},
        {'id': 1, 'name': 'door', 'point': true}]}]})");
    const std::vector<Marker> fromJson = load(json).layers.at(0).settings.markers;
    EXPECT_EQ(load(writeMap(grid(1, 1), things(lever))).layers.at(0).settings.markers, fromJson);
    EXPECT_THAT(messages, IsEmpty());
    EXPECT_EQ(markerValue("loot"),
              R"([10, "sword", {"type": "object", "value": "door-1"}, ["a.lua"]])");
    EXPECT_TRUE(relink(level.layers[0].settings.markers[0].properties, {{"door-1", "gate"}}));
    EXPECT_EQ(markerValue("link"),
              R"({"target": {"type": "object", "value": "gate"}, "way": "north"})");

    EXPECT_THAT(exported(),
                AllOf(HasSubstr("<property name='link' type='class' propertytype='Link'> "
                                "<properties> <property name='target' type='object' value='1'/> "
                                "<property name='way' propertytype='Way' value='north'/>"),
                      HasSubstr("<property name='loot' type='list'> <item type='int' value='10'/> "
                                "<item value='sword'/> <item type='object' value='1'/> "
                                "<item type='list'> <item type='file' value='../../a.lua'/>")));
    EXPECT_THAT(exported("game"), AllOf(HasSubstr("'loot'"), Not(HasSubstr("tiled:"))));
    EXPECT_THAT(scratch.read("out/map.level.json").toStdString(),
                Not(HasSubstr(scratch.path().toStdString())));
}

TEST_F(TiledData, AClassGivesItsDefaultsAndATileOverridesThem) {
    load(writeMap(grid(1, 1), things(lever)));
    EXPECT_THAT(messages, HasSubstr("has the class “Link”"));
    writeProject();
    tilesets.replace("</tileset>", "<tile id='0'><properties><property name='gold' type='int' "
                                   "value='7'/></properties></tile></tileset>");
    load(writeMap(grid(1, 1),
                  things("<object id='1' type='Chest'/><object id='2' type='Chest' gid='1'/>")));
    EXPECT_EQ(markerValue("gold"), "5");
    EXPECT_EQ(markerValue("mass"), "2.0");
    EXPECT_EQ(markerValue("exit"),
              R"({"target": {"type": "object", "value": ""}, "way": "south"})");
    EXPECT_THAT(exported("game"), HasSubstr("{'name': 'gold', 'type': 'int', 'value': '7'}"));
}

TEST_F(TiledData, AClassThatContainsItselfIsRefused) {
    write("game.tiled-project", R"({'propertyTypes': [{'name': 'A', 'type': 'class', 'members': [
        {'name': 'a', 'type': 'class', 'propertyType': 'A', 'value': {}}]}]})");
    EXPECT_THAT(readErrorOf(writeMap(grid(1, 1), things("<object type='A'/>"))),
                HasSubstr("map.tmx:3: layers[0].objects[0]: its classes contain themselves"));
}

TEST_F(TiledData, AWorldGivesEachMapItsPlace) {
    const QString map = writeMap(grid(1, 1), tilesOf({1}));
    scratch.write("c2_3.tmx", readFile(map));
    importAs(write("over.world", R"({'maps': [{'fileName': 'map.tmx', 'x': -32, 'y': 8}],
        'patterns': [{'regexp': 'c(.)_(.)', 'multiplierX': 10, 'multiplierY': 20, 'offsetX': 1}]})"),
             "out/w.level.json");
    const auto placeOf = [&](const QString& name) {
        return jsonText(LevelFiles()
                            .load(scratch.path("out/" + name + ".level.json"))
                            .settings.properties)
            .trimmed();
    };
    EXPECT_EQ(placeOf("w"), R"({"world": "over", "worldX": -32, "worldY": 8})");
    EXPECT_EQ(placeOf("w-c2_3"), R"({"world": "over", "worldX": 21, "worldY": 60})");
}

TEST_F(TiledData, AnObliqueMapShiftsItsRowsAndItsObjects) {
    EXPECT_EQ(shown(grid(2, 2, "oblique") + "skewx='1'",
                    tilesOf({1, 2, 3, 0}) + things("<object x='2' y='4'><point/></object>")),
              ".abef. .cdgh. ..ij.. ..kl..");
    EXPECT_EQ(level.layers.at(1).settings.markers.at(0).points.front(), QPointF(4, 4));
    EXPECT_EQ(level.settings.grid.cellAt({2, 3}), (Cell{1, 0}));
    EXPECT_EQ(shown(grid(2, 1, "oblique") + "skewy='-1'", tilesOf({1, 2})), ".... ..ef abgh cd..");
    EXPECT_THAT(readErrorOf(writeMap(grid(1, 1, "oblique") + "skewx='2' skewy='2'", {})),
                HasSubstr("flattens the cells"));
}

TEST_F(TiledData, ATilesetMayBeAnAsepriteDocument) {
    namespace file = aseprite_file;
    scratch.write("land.aseprite",
                  file::document({file::frame(file::layer(1, 0, 0) +
                                              file::cel(0, {2, 1}, 2, file::pixels("ab")))}));
    tilesets.replace("land.png", "land.aseprite");
    EXPECT_EQ(shown(grid(1, 1), tilesOf({2})), ".. ab");
    EXPECT_THAT(messages, IsEmpty());
}

TEST_F(TiledData, EveryUnknownElementAndAttributeIsNoted) {
    tilesets.replace("<image ", "<image dpi='2' ");
    load(writeMap(grid(1, 1) + "tiledversion='9' gravity='1'",
                  "<editorsettings><export/></editorsettings>" +
                      layerOf("1", "encoding='csv' salt='x'") +
                      things("<object mood='sad'><star/></object>")));
    EXPECT_THAT(messages, HasSubstr("left them out: gravity, layers.data.salt, objects.<star>, "
                                    "objects.mood, tilesets.image.dpi."));
}

TEST_F(TiledData, AnExportedMapHasWhatTheGamesLoaderLooksFor) {
    tilesets.replace("</tileset>", "<tile id='2' type='Wall'><objectgroup><object type='Hit' y='1' "
                                   "width='2' height='1'/></objectgroup></tile></tileset>");
    paint("land.png", {"abe.ij..", "cd..kl.."});
    load(writeMap(
        grid(2, 2) + "class='Town'",
        "<group name='Land'>" + tilesOf({3, 0, 0, 1}) + "</group>" +
            things("<object id='12' name='spawn' type='Player' x='1' y='3'><properties><property "
                   "name='run' type='file' value='s/a&amp;b.lua'/></properties><point/></object>"
                   "<object id='13' name='off' width='2' height='2' visible='0'/>"
                   "<object id='14' width='4' height='2'><text wrap='1'>Hi</text></object>"
                   "<object id='20' name='coin' type='Pickup' gid='2' x='2' y='4'/>"
                   "<object id='21' name='secret' gid='1' y='2' visible='0'/>",
                   "class='Logic'")));
    const std::string map = exported();
    for (const char* piece :
         {"nextobjectid='22' class='Town'", "<group name='Land'> <layer id='1' name='Ground'",
          "<objectgroup id='2' name='Things' draworder='index' class='Logic'>",
          "<object id='12' name='spawn' x='1' y='3' type='Player'>",
          "type='file' value='../../s/a&amp;b.lua'", "name='off' x='0' y='0' visible='0'",
          "<text wrap='1'>Hi</text>",
          "name='coin' gid='3' x='2' y='4' width='2' height='2' type='Pickup'",
          "name='upstage.name' value='coin-20'",
          "name='secret' gid='2' x='0' y='2' width='2' height='2' visible='0'",
          "<tile id='0' type='Wall'>",
          "<object id='1' name='' x='0' y='1' type='Hit' width='2' height='1'"}) {
        EXPECT_THAT(map, HasSubstr(piece));
    }
    EXPECT_THAT(map, AllOf(Not(HasSubstr("(hidden)")), Not(HasSubstr("tiled:"))));
}

TEST_F(TiledData, OffsetsAndLargeTilesKeepTheirCellsAndThePicture) {
    paint("tall.png", {"mno", "pqr", "stu"});
    tilesets += "<tileset firstgid='9' name='tall' tilewidth='3' tileheight='3'><image "
                "source='tall.png'/></tileset>";
    load(writeMap(grid(3, 2),
                  tilesOf({1, 2, 3, 1, 9, 9 | 1U << 31U}) +
                      tilesOf({0, 0, 0, 2, 0, 0})
                          .replace("name='Ground'", "name='Shade' offsetx='-1' offsety='-3'") +
                      things("<object gid='1' y='2'/>", "offsetx='5' offsety='1'")));
    EXPECT_THAT(exported(), AllOf(HasSubstr("height='2' tilewidth='2' tileheight='2'"),
                                  HasSubstr("<layer id='1' name='Ground'"),
                                  HasSubstr("<layer id='2' name='Shade' offsetx='-1' offsety='-3'"),
                                  HasSubstr("<layer id='4' name='upstage.margin'")));
    expectTiledDrawsTheSame();
}

} // namespace
} // namespace upstage
