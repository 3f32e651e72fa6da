#include "editor/import/tiled/tiled_fixture.hpp"

#include <QFile>

namespace upstage {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr quint32 mirroredAcross = 1U << 31U;
constexpr quint32 mirroredDown = 1U << 30U;
constexpr quint32 mirroredDiagonally = 1U << 29U;
constexpr quint32 turnedOnHexagons = 1U << 28U;

/// Returns the ids 1, 0, 2 mirrored and 3 in each encoding, by the attributes of their <data>.
std::map<QString, QString> packedTiles() {
    return {{"encoding='base64'", "AQAAAAAAAAACAACAAwAAAA=="},
            {"encoding='base64' compression='zlib'", "eJxjZIAAJgaGBmYgDQACvACH"},
            {"encoding='base64' compression='gzip'", "H4sIAAAAAAACA2NkgAAmBoYGZiANAMXCpaMQAAAA"},
            {"encoding='base64' compression='zstd'", "KLUv/SAQgQAAAQAAAAAAAAACAACAAwAAAA=="}};
}

TEST_F(TiledImport, EveryEncodingGivesTheSameTiles) {
    std::map<QString, QString> encodings = packedTiles();
    encodings[""] = "<tile gid='1'/><tile/><tile gid='2147483650'/><tile gid='3'/>";
    encodings["encoding='csv'"] = "1,0,\r\n2147483650,3";
    for (const auto& [encoding, data] : encodings) {
        EXPECT_EQ(shown(grid(2, 2), layerOf("\n  " + data + "\n ", encoding)),
                  "ab.. cd.. feij hgkl")
            << encoding;
        EXPECT_THAT(messages, IsEmpty());
    }
    EXPECT_EQ(level.settings.bounds, QRect(0, 0, 4, 4));
    EXPECT_THAT(namesIn(level.propSets.at(0).props), ElementsAre("tile-0", "tile-1", "tile-2"));
}

TEST_F(TiledImport, FlagsMirrorAndTurnTiles) {
    std::vector<quint32> gids;
    for (const quint32 diagonal : {0U, mirroredDiagonally}) {
        for (const quint32 flags :
             {turnedOnHexagons, mirroredAcross, mirroredDown, mirroredAcross | mirroredDown}) {
            gids.push_back(1 | flags | diagonal);
        }
    }
    EXPECT_EQ(shown(grid(4, 2), tilesOf(gids)), "abbacddc cddcabba accabddb bddbacca");

    load(writeMap(grid(3, 1, "hexagonal"), tilesOf({1 | mirroredDiagonally, 1 | turnedOnHexagons,
                                                    1 | mirroredDiagonally | turnedOnHexagons})));
    std::vector<double> turns;
    for (const auto& [cell, tile] : level.layers.at(0).tiles) {
        turns.push_back(propOf(tile.prop).parts[0].art.adjust.rotation);
    }
    EXPECT_THAT(turns, ElementsAre(60, 120, 180));
}

TEST_F(TiledImport, CellsLieAsTheirGridHasThem) {
    useSheet({".aa..bb..cc..dd.", ".aa..bb..cc..dd."}, "tilewidth='4' tileheight='2'");
    const QString tiles = tilesOf({1, 2, 3, 4});
    EXPECT_EQ(shown(grid(2, 2, "isometric", {4, 2}), tiles), "...aa... .ccaabb. .ccddbb. ...dd...");
    EXPECT_EQ(level.settings.view, View::Isometric);
    const QString staggered = grid(2, 2, "staggered", {4, 2});
    EXPECT_EQ(shown(staggered + "staggeraxis='y' staggerindex='odd'", tiles),
              ".aa..bb... .aaccbbdd. ...cc..dd.");
    EXPECT_EQ(shown(staggered + "staggeraxis='y' staggerindex='even'", tiles),
              "...aa..bb. .ccaaddbb. .cc..dd...");
    EXPECT_EQ(shown(staggered + "staggeraxis='x' staggerindex='odd'", tiles),
              ".aa... .aabb. .ccbb. .ccdd. ...dd.");
    EXPECT_EQ(shown(grid(2, 2, "hexagonal", {4, 4}) + "hexsidelength='2'", tiles),
              ".......... .......... .aa..bb... .aa..bb... .......... ...cc..dd. ...cc..dd.");
}

TEST_F(TiledImport, AnInfiniteMapReachesAsFarAsItsChunksInUse) {
    load(writeMap(grid(30, 30) + "infinite='1'",
                  layerOf("<chunk x='-2' y='-1' width='2' height='1'>0,1</chunk>"
                          "<chunk x='0' y='-1' width='1' height='1'>2</chunk>"
                          "<chunk x='64' y='64' width='1' height='1'>0</chunk>")));
    EXPECT_EQ(level.settings.bounds, QRect(-32, -32, 64, 32));
    EXPECT_EQ(lettered(drawn(level, {-3, -2, 6, 2}), letters), ".abef.\n.cdgh.\n");
}

TEST_F(TiledImport, OversizedTilesOverlapInTheRenderOrder) {
    useSheet(QStringList(4, "aaaabbbbccccdddd"), "tilewidth='4' tileheight='4'");
    for (const auto& [order, rows] : {std::pair("right-down", "ccdd ccdd ccdd ccdd"),
                                      {"left-down", "cccc cccc cccc cccc"},
                                      {"right-up", "aabb aabb ccdd ccdd"},
                                      {"left-up", "aaaa aaaa cccc cccc"}}) {
        EXPECT_EQ(shown(grid(2, 2) + "renderorder='" + order + "'", tilesOf({1, 2, 3, 4})), rows);
    }
}

TEST_F(TiledImport, SheetsHaveMarginSpacingOffsetAndATransparentColour) {
    useSheet({"xxxxxx", "xabxef", "xcdxgx", "xxxxxx", "xijxmn", "xklxop"},
             "tilewidth='2' tileheight='2' margin='1' spacing='1'", "<tileoffset x='1' y='-1'/>");
    tilesets.replace("<image", "<image trans='78c800'");
    EXPECT_EQ(shown(grid(3, 2), tilesOf({0, 0, 0, 2, 3, 0})), "...... .efij. .g.kl. ......");
    // The offset is not mirrored with the tile.
    EXPECT_EQ(shown(grid(2, 2), tilesOf({0, 0, 4 | mirroredAcross, 0})), ".... .nm. .po. ....");
}

TEST_F(TiledImport, ACollectionHasGapsAndPiecesOfImages) {
    paint("art/post.png", {"p", "q", "r"});
    write("art/bits.tsx", "<tileset name='bits'>"
                          "<tile id='2'><image source='post.png'/></tile>"
                          "<tile id='7' x='3' y='1' width='2' height='1'>"
                          "<image source='../land.png'/></tile></tileset>");
    tilesets += "<tileset firstgid='10' source='art/bits.tsx'/>";
    EXPECT_EQ(shown(grid(3, 2), tilesOf({0, 0, 0, 12, 17, 1})), "...... p..... q...ab r.hkcd");
    EXPECT_THAT(namesIn(level.propSets.at(1).props), testing::IsSupersetOf({"post", "land-7"}));
    EXPECT_THAT(readErrorOf(writeMap(grid(1, 1), layerOf("13"))),
                HasSubstr("is beyond the tileset “bits”, which has no tile 3"));
}

TEST_F(TiledImport, TilesCanBeScaledToTheirCell) {
    tilesets.replace("name=", "tilerendersize='grid' name=");
    EXPECT_EQ(shown(grid(1, 1, "orthogonal", {4, 2}), layerOf("1")), "aabb ccdd");
    tilesets.replace("name=", "fillmode='preserve-aspect-fit' name=");
    EXPECT_EQ(shown(grid(1, 1, "orthogonal", {4, 2}), layerOf("1")), ".ab. .cd.");
}

TEST_F(TiledImport, AnAnimatedTileStartsOnItsFirstFrame) {
    tilesets.replace("</tileset>",
                     "<tile id='0'><animation><frame tileid='2' duration='150'/>"
                     "<frame tileid='1' duration='40'/></animation></tile></tileset>");
    EXPECT_EQ(shown(grid(2, 1), tilesOf({1, 1 | mirroredDown})), "ijkl klij");
    const std::vector<AnimationFrame> frames = propOf("land/tile-0").framesOf({});
    ASSERT_EQ(frames.size(), 2U);
    EXPECT_EQ(frames[0].milliseconds, 150);
    EXPECT_EQ(frames[1].milliseconds, 40);
    EXPECT_EQ(frames[1].art.value().region, QRect(2, 0, 2, 2));
}

TEST_F(TiledImport, TileObjectsAreAlignedScaledAndTurned) {
    const auto object = [&](const QString& attributes) {
        return shown(grid(2, 2), things("<object id='1' " + attributes + "/>"));
    };
    EXPECT_EQ(object("gid='1' x='2' y='2'"), "..ab ..cd .... ....");
    EXPECT_EQ(object("gid='1' x='0' y='3' width='4' height='2'"), ".... aabb ccdd ....");
    EXPECT_EQ(object("gid='2147483649' x='2' y='2'"), "..ba ..dc .... ....");
    EXPECT_EQ(object("gid='1' x='2' y='2' rotation='90'"), ".... .... ..ca ..db");
    EXPECT_EQ(object("gid='2147483649' x='2' y='4' width='4' height='2' rotation='-90'"),
              "ac.. ac.. bd.. bd..");
    // Midway between two pixels, mirrored art goes the other way.
    EXPECT_EQ(object("gid='1' x='0.5' y='2.5'"), ".... .ab. .cd. ....");
    EXPECT_EQ(object("gid='2147483649' x='0.5' y='2.5'"), ".... ba.. dc.. ....");
    EXPECT_EQ(object("gid='1073741825' x='0.5' y='2.5'"), ".cd. .ab. .... ....");
    const QString usual = tilesets;
    for (const auto& [alignment, rows] : {std::pair("topleft", ".... .... ..ab ..cd"),
                                          {"center", ".... .ab. .cd. ...."},
                                          {"right", ".... ab.. cd.. ...."},
                                          {"bottom", ".ab. .cd. .... ...."}}) {
        tilesets =
            QString(usual).replace("name=", QString("objectalignment='%1' name=").arg(alignment));
        EXPECT_EQ(object("gid='1' x='2' y='2'"), rows);
    }
}

TEST_F(TiledImport, IsometricObjectsCountBothAxesInTileHeights) {
    EXPECT_EQ(shown(grid(2, 2, "isometric", {4, 2}),
                    things("<object id='1' gid='1' x='4' y='2'/>"
                           "<object id='2' x='0' y='2' width='2' height='2'/>")),
              "........ .....ab. .....cd. ........");
    EXPECT_EQ(level.layers.at(0).settings.markers.at(0).points,
              QPolygonF({{-2, 1}, {0, 2}, {-2, 3}, {-4, 2}}));
}

TEST_F(TiledImport, ObjectsAreDrawnFromTheTopDownUnlessByIndex) {
    const QString objects =
        "<object id='1' gid='1' x='0' y='3'/><object id='2' gid='2' x='0' y='2'/>"
        "<object id='3' gid='3' x='0' y='4' visible='0'/>";
    EXPECT_EQ(shown(grid(1, 2), things(objects)), "ef ab cd ..");
    EXPECT_EQ(shown(grid(1, 2), things(objects, "draworder='index'")), "ef gh cd ..");
    EXPECT_EQ(level.layers.at(1).objects.at(0).prop, "land/tile-2");
    EXPECT_THAT(messages, HasSubstr("Hidden objects went to the hidden layer “Things (hidden)”"));
}

TEST_F(TiledImport, AnObjectOverridesItsTemplate) {
    write("land.tsx", QString(tilesets).remove("firstgid='1'"));
    tilesets = "<tileset firstgid='5' source='land.tsx'/>";
    write("kinds/chest.tx",
          "<template><tileset firstgid='1' source='../land.tsx'/>"
          "<object name='chest' type='Loot' gid='2' width='4' height='2'>"
          "<properties><property name='gold' type='int' value='5'/>"
          "<property name='key' value='brass'/></properties></object></template>");
    EXPECT_EQ(shown(grid(3, 1),
                    things("<object id='1' template='kinds/chest.tx' x='0' y='2'/>"
                           "<object id='2' template='kinds/chest.tx' x='4' y='2' name='box' "
                           "gid='5' width='2' height='2'><properties>"
                           "<property name='gold' type='int' value='9'/></properties></object>")),
              "eeffab gghhcd");
    const std::vector<Object>& objects = level.layers.at(0).objects;
    EXPECT_EQ(objects.at(0).id, "chest-1");
    EXPECT_EQ(valueIn(objects[0].properties, u"gold"), Json(5));
    EXPECT_EQ(objects.at(1).id, "box-2");
    EXPECT_EQ(valueIn(objects[1].properties, u"gold"), Json(9));
    EXPECT_EQ(valueIn(objects[1].properties, u"key"), Json("brass"));
    EXPECT_EQ(valueIn(objects[1].properties, u"class"), Json("Loot"));

    const auto artOf = [&](const QString& name) {
        return LevelFiles().loadSet(importAs(scratch.path(name), "out/art.props.json")).props;
    };
    EXPECT_THAT(namesIn(artOf("land.tsx")), ElementsAre("tile-0", "tile-1", "tile-2"));
    EXPECT_EQ(artOf("kinds/chest.tx").at(0).parts[0].art.adjust.scale, QSizeF(2, 1));
}

TEST_F(TiledImport, LayersKeepTheirOrderAndInheritFromTheirGroups) {
    EXPECT_EQ(shown(grid(1, 1), layerOf("1") +
                                    "<group name='Up' offsetx='2'><group name='In' offsetx='-1' "
                                    "offsety='1'>" +
                                    layerOf("2") +
                                    "</group></group><group name='Off' visible='0' locked='1'>" +
                                    layerOf("3") + "</group>"),
              "ab. cef .gh");
    EXPECT_EQ(level.layers.at(1).settings.name, "Up/In/Ground");
    EXPECT_EQ(level.layers[1].settings.sort, SortMode::Fixed);
    EXPECT_TRUE(level.layers.at(2).settings.locked);

    scratch.write("land.png", support::plainImage({2, 2}, qRgb(200, 200, 200)));
    load(writeMap(grid(1, 1), "<group opacity='0.5' tintcolor='#ff80ff'>"
                              "<group opacity='0.8' tintcolor='#ff8000'>" +
                                  layerOf("1") + "</group></group>"));
    const QColor pixel = drawn(level, {0, 0, 1, 1}).pixelColor(0, 0);
    EXPECT_NEAR(pixel.alpha(), 102, 1);
    EXPECT_NEAR(pixel.red(), 200, 3);
    EXPECT_NEAR(pixel.green(), 50, 3);
    EXPECT_EQ(pixel.blue(), 0);
}

TEST_F(TiledImport, ImageLayersRepeatAndMayBeEmbedded) {
    paint("sky.png", {"xyz"});
    const QString sky = "<imagelayer offsetx='1' %1><image source='sky.png'/></imagelayer>";
    EXPECT_EQ(shown(grid(3, 1), sky.arg("")), ".xyz... .......");
    EXPECT_EQ(shown(grid(3, 1), sky.arg("repeatx='1'")), "zxyzxyz .......");
    EXPECT_EQ(shown(grid(3, 1), sky.arg("repeaty='1'")), ".xyz... .xyz...");
    EXPECT_EQ(shown(grid(2, 1), "<imagelayer><image format='png'><data encoding='base64'>" +
                                    QString::fromLatin1(scratch.read("sky.png").toBase64()) +
                                    "</data></image></imagelayer>"),
              "xyz. ....");
}

TEST_F(TiledImport, MarkersAndPropertiesAreKeptAsData) {
    EXPECT_EQ(
        shown(grid(1, 1),
              things("<object id='1' name='start' class='Spawn' x='1' y='1'><properties>"
                     "<property name='open' type='bool' value='true'/>"
                     "<property name='speed' type='float' value='1.5'/>"
                     "<property name='glow' type='color' value='#ff102030'/>"
                     "<property name='exit' type='object' value='2'/>"
                     "<property name='name' value='mine'/>"
                     "<property name='verse'>a &lt;b&gt;\nc</property>"
                     "</properties><point/></object>"
                     "<object id='2' type='Door' x='1' y='0' width='3' height='1' rotation='90'/>"
                     "<object id='3' width='2' height='2'><ellipse/></object>"
                     "<object id='4' x='1'><polygon points='0,0 2,0.5 -1,2'/></object>"
                     "<object id='5'><polyline points='0,0 1,1'/></object>")),
        ".. ..");
    const std::vector<Marker>& markers = level.layers.at(0).settings.markers;
    using enum Marker::Shape;
    const auto shaped = [](Marker::Shape shape) { return testing::Field(&Marker::shape, shape); };
    ASSERT_THAT(markers, ElementsAre(shaped(Point), shaped(Rectangle), shaped(Ellipse),
                                     shaped(Polygon), shaped(Polyline)));
    EXPECT_EQ(markers[1].points, QPolygonF({{1, 0}, {1, 3}, {0, 3}, {0, 0}}));
    EXPECT_EQ(markers[3].points, QPolygonF({{1, 0}, {3, 0.5}, {0, 2}}));
    EXPECT_EQ(valueIn(markers[1].properties, u"class"), Json("Door"));
    const Json::Members& start = markers[0].properties;
    EXPECT_EQ(valueIn(start, u"class"), Json("Spawn"));
    EXPECT_EQ(valueIn(start, u"open"), Json(true));
    EXPECT_EQ(valueIn(start, u"speed"), Json(1.5));
    EXPECT_EQ(valueIn(start, u"glow"), typedValue(PropertyType::Color, "#ff102030"));
    EXPECT_EQ(valueIn(start, u"exit"), typedValue(PropertyType::Object, markers[1].id));
    EXPECT_EQ(valueIn(start, u"name"), Json("mine"));
    EXPECT_EQ(valueIn(start, u"tiled.name"), Json("start"));
    EXPECT_EQ(valueIn(start, u"verse"), Json("a <b>\nc"));
}

TEST_F(TiledImport, CollisionShapesBecomeFootprintsThatFittingLeavesAlone) {
    const auto tile = [](int id, const QString& shapes) {
        return QString("<tile id='%1'><objectgroup>%2</objectgroup></tile>").arg(id).arg(shapes);
    };
    useSheet(QStringList(8, QString(40, u'a')), "tilewidth='8' tileheight='8'",
             tile(0, "<object x='1' y='5' width='4' height='2'/>") +
                 tile(1, "<object x='0' y='4' width='8' height='4'><ellipse/></object>") +
                 tile(2, "<object y='8'><polygon points='0,0 8,0 0,-4'/></object>") +
                 tile(3, "<object y='7' width='1' height='1'/><object x='2' y='7' width='1' "
                         "height='1'/><object><point/></object>"));
    load(writeMap(grid(5, 1, "orthogonal", {8, 8}), tilesOf({1, 2, 3, 4, 5})),
         {"--graph", "Ground"});
    const auto shapeOf = [&](int id) {
        return propOf("land/tile-" + QString::number(id)).parts[0].shape;
    };
    // The origin is in the middle of the cell, and each solid reaches the top of the art.
    EXPECT_EQ(shapeOf(0), ShapeSpec({.min = {-3, 0, -3}, .size = {4, 5, 2}}));
    EXPECT_EQ(
        shapeOf(1),
        ShapeSpec({.kind = ShapeSpec::Kind::Cylinder, .min = {-4, 0, -4}, .size = {8, 4, 4}}));
    EXPECT_EQ(shapeOf(2).value().points, QPolygon({{-4, -4}, {4, -4}, {-4, 0}}));
    EXPECT_THAT(shapeOf(3).value().heights.values, ElementsAre(7, 0, 7));
    EXPECT_TRUE(shapeOf(4).has_value());
    EXPECT_THAT(messages, HasSubstr("that are points or lines"));
}

TEST_F(TiledImport, ACollisionShapeOverAWholeTileIsAsHighAsTheTile) {
    useSheet(QStringList(8, QString(8, u'a')), "tilewidth='8' tileheight='8'",
             "<tile id='0'><objectgroup><object width='8' height='8'/></objectgroup></tile>");
    load(writeMap(grid(1, 1, "orthogonal", {8, 8}), tilesOf({1})));
    EXPECT_EQ(propOf("land/tile-0").parts[0].shape,
              ShapeSpec({.min = {-4, 0, -4}, .size = {8, 8, 8}}));
}

TEST_F(TiledImport, XmlAndJsonGiveTheSameLevel) {
    write("a.tsx", "<tileset name='land' tilewidth='2' tileheight='2' objectalignment='top'>"
                   "<tileoffset x='1' y='0'/><image source='land.png' trans='61c800'/>"
                   "<tile id='1' type='Wall'><objectgroup><object width='2' height='1'/>"
                   "</objectgroup><animation><frame tileid='2' duration='9'/></animation></tile>"
                   "</tileset>");
    write("a.tsj",
          "{'type':'tileset','name':'land','tilewidth':2,'tileheight':2,"
          "'objectalignment':'top','tileoffset':{'x':1,'y':0},'image':'land.png',"
          "'transparentcolor':'#61c800','tiles':[{'id':1,'type':'Wall','objectgroup':"
          "{'objects':[{'width':2,'height':1}]},'animation':[{'tileid':2,'duration':9}]}]}");
    write("a.tx", "<template><tileset firstgid='1' source='a.tsx'/><object gid='3'/></template>");
    write("a.tj",
          "{'type':'template','tileset':{'firstgid':1,'source':'a.tsj'},'object':{'gid':3}}");
    tilesets = "<tileset firstgid='1' source='a.tsx'/>";
    const Level fromXml = load(writeMap(
        grid(2, 2),
        "<properties><property name='n' type='float' value='2'/><property name='c' type='class'>"
        "<properties><property name='hp' type='int' "
        "value='3'/></properties></property></properties>"
        "<layer id='1' name='A'><data encoding='csv'>1,0,2147483650,3</data></layer>"
        "<group id='2' name='G' offsetx='1' opacity='0.5' tintcolor='#ff0000'>"
        "<layer id='3' name='B' visible='0'><data encoding='base64' compression='zlib'>"
        "eJxjZIAAJgaGBmYgDQACvACH</data></layer>"
        "<imagelayer id='4' name='C' repeaty='1'><image source='land.png'/></imagelayer>"
        "<objectgroup id='5' name='D'><object id='1' template='a.tx' x='1' rotation='30'/>"
        "<object id='2' name='7'><polygon points='0,0 1,0 "
        "0,1.5'/></object></objectgroup></group>"));
    EXPECT_EQ(fromXml.layers.size(), 4U);
    EXPECT_EQ(
        load(write(
            "map.tmj",
            "{'type':'map','orientation':'orthogonal','width':2,'height':2,'tilewidth':2,"
            "'tileheight':2,'tilesets':[{'firstgid':1,'source':'a.tsj'}],'properties':["
            "{'name':'c','type':'class','value':{'hp':3}},{'name':'n','type':'float','value':2}],"
            "'layers':[{'type':'tilelayer','id':1,'name':'A','data':[1,0,2147483650,3]},"
            "{'type':'group','id':2,'name':'G','offsetx':1,'opacity':0.5,'tintcolor':'#ff0000',"
            "'layers':[{'type':'tilelayer','id':3,'name':'B','visible':false,'encoding':'base64',"
            "'compression':'zlib','data':'eJxjZIAAJgaGBmYgDQACvACH'},"
            "{'type':'imagelayer','id':4,'name':'C','repeaty':true,'image':'land.png'},"
            "{'type':'objectgroup','id':5,'name':'D','objects':["
            "{'id':1,'template':'a.tj','x':1,'rotation':30},{'id':2,'name':'7','polygon':["
            "{'x':0,'y':0},{'x':1,'y':0},{'x':0,'y':1.5}]}]}]}]}")),
        fromXml);
}

TEST_F(TiledImport, ParallaxIsMultipliedThroughGroups) {
    load(writeMap(grid(1, 1) + "parallaxoriginx='8' parallaxoriginy='-4'",
                  "<group parallaxx='0.5'>" + things({}, "parallaxx='0.5' parallaxy='2'") +
                      "</group>"));
    EXPECT_EQ(level.layers.at(0).settings.parallax, QPointF(0.25, 2));
    EXPECT_EQ(level.settings.parallaxOrigin, QPoint(8, -4));
    EXPECT_THAT(messages, testing::Not(HasSubstr("arallax")));
}

TEST_F(TiledImport, WangSetsOldTerrainsAndProbabilitiesComeWithTheTiles) {
    tilesets.replace(
        "</tileset>",
        "<terraintypes><terrain name='Sand' tile='1'/></terraintypes><tile id='0' "
        "probability='0.5'/><tile id='1' terrain='0,,,'/>"
        "<wangsets><wangset name='Ground' type='corner' tile='-1'>"
        "<wangcolor name='Grass' color='#00ff00' tile='-1' probability='1'/>"
        "<wangcolor name='' color='#ff0000' tile='-1' probability='1'/>"
        "<wangtile tileid='0' wangid='0,1,0,2,0,0,0,1'/></wangset></wangsets></tileset>");
    load(writeMap(grid(1, 1), things({})));
    const std::vector<Prop>& props = level.propSets.at(0).props;
    EXPECT_EQ(props.at(0).weight, 0.5);
    EXPECT_EQ(props[0].terrains.at("Ground"),
              (TerrainSides{"", "Grass", "", "Terrain", "", "", "", "Grass"}));
    EXPECT_EQ(props.at(1).terrains.at("land"), (TerrainSides{"", "", "", "", "", "", "", "Sand"}));
    EXPECT_THAT(messages, testing::Not(HasSubstr("left")));
    tilesets.replace("0,1,0,2,", "0,1,0,3,");
    EXPECT_THAT(readErrorOf(writeMap(grid(1, 1), things({}))),
                HasSubstr("wangid: names a terrain that the tileset does not have"));
}

TEST_F(TiledImport, WhatIsLeftOutIsListed) {
    tilesets.replace("</tileset>", "<wangsets><wangset name='w'><wangtile tileid='0' "
                                   "wangid='0x10101010'/></wangset></wangsets></tileset>");
    load(writeMap(grid(1, 1) + "backgroundcolor='#102030'",
                  things("<object id='1' gid='1' x='0' y='2.25' width='2.5' height='2'/>"
                         "<object id='2' width='9' height='9'><text>Hi</text></object>",
                         "mode='multiply'")));
    for (const char* lost :
         {"background colour #102030", "Wang sets of “land”", "blend mode of “Things”",
          "Positions between pixels", "Sizes between pixels", "text in “Things”"}) {
        EXPECT_THAT(messages, HasSubstr(lost));
    }
}

TEST_F(TiledImport, AnImageThatCannotBeReadGivesPlaceholdersAndAProblem) {
    const QByteArray sound = scratch.read("land.png");
    for (const QByteArray& bytes : {QByteArray(), QByteArray("no picture"), sound.chopped(30)}) {
        scratch.write("land.png", bytes);
        if (bytes.isEmpty()) {
            QFile::remove(scratch.path("land.png"));
        }
        EXPECT_EQ(shown(grid(2, 1), tilesOf({2, 0})), "??.. ??..");
        EXPECT_THAT(messages, testing::ContainsRegex("error: .*land.png"));
    }
    scratch.write("land.png", sound);
    EXPECT_EQ(picture(), "ef.. gh..");
}

TEST_F(TiledImport, CorruptDataIsRefusedWithItsFileLineAndCause) {
    const QString zlib = "encoding='base64' compression='zlib'";
    for (const auto& [layer, cause] : std::vector<std::pair<QString, const char*>>{
             {layerOf("1,2,x,1"), "entry 3, “x”, is not the id of a tile"},
             {layerOf("1,2,3"), "it has 3 tiles, and the stated size is 4"},
             {layerOf("1,2,3,1,2"), "it has 5 tiles"},
             {layerOf("AQ*A", "encoding='base64'"), "it is not base64"},
             {layerOf("AQAAAAE=", "encoding='base64'"), "ends in the middle of a tile"},
             {layerOf("AQAAAAE=", zlib), "the compressed data is corrupt"},
             {layerOf("eJxjZIAAJgaGBmYg", zlib), "corrupt: it ends early"},
             {layerOf("KLUv/SAQgQAAAQAAAAAAAAACAACAAw==", "encoding='base64' compression='zstd'"),
              "the compressed data is corrupt"},
             {layerOf("AQAA", "encoding='base64' compression='lzma'"), "zstd"},
             {layerOf("1,2,3,5"),
              "tile id 5 in column 1 of row 1 is beyond the tileset “land”, which has no tile 4"},
             {things("<object gid='9'/>"), "the tile id 9 is beyond the tileset"},
             {things("<object x='left'/>"), "number"},
             {things("<object template='gone.tx'/>"), "gone.tx is missing"},
             {"<layer width='9000' height='9000'><data encoding='csv'>1</data></layer>",
              "too large"},
             {"<layer></group>", "not valid XML"}}) {
        EXPECT_THAT(readErrorOf(writeMap(grid(2, 2), layer)),
                    AllOf(HasSubstr("map.tmx:3: "), HasSubstr(cause)));
    }
    EXPECT_THAT(readErrorOf(write("cut.tmj", "{'type':'map',\n'layers':[")),
                HasSubstr("cut.tmj:2"));
}

TEST_F(TiledImport, AMissingTilesetIsAnErrorOnlyIfItIsUsed) {
    tilesets += "<tileset firstgid='5' source='gone.tsx'/><tileset firstgid='9' "
                "source=':/automap-tiles.tsx'/>";
    const Imported imported = readSource(writeMap(grid(2, 1), layerOf("1,2")));
    EXPECT_EQ(imported.sets.size(), 1);
    EXPECT_EQ(imported.levels.at(0).level.layers.at(0).tiles.size(), 2);
    EXPECT_THAT(imported.notes.join(u' ').toStdString(), HasSubstr("gone.tsx is missing"));
    EXPECT_THAT(
        readErrorOf(writeMap(grid(2, 1), layerOf("1,5"))),
        AllOf(HasSubstr("tile id 5 in column 1 of row 0"), HasSubstr("gone.tsx is missing")));
}

TEST_F(TiledImport, CompressedDataMayNotExpandPastItsStatedSize) {
    for (const auto& [encoding, data] : packedTiles()) {
        EXPECT_THAT(readErrorOf(writeMap(grid(3, 1), layerOf(data, encoding))),
                    AllOf(HasSubstr("map.tmx:3: "),
                          HasSubstr(encoding.contains(u"compression")
                                        ? "expands past its stated size of 3 tiles"
                                        : "it has 4 tiles")));
    }
}

TEST_F(TiledImport, FilesThatReferToEachOtherInACircleAreRefused) {
    write("a.tx", "<template><object template='b.tx'/></template>");
    write("b.tx", "<template><object template='./a.tx'/></template>");
    EXPECT_THAT(readErrorOf(writeMap(grid(1, 1), things("<object template='a.tx'/>"))),
                AllOf(HasSubstr("b.tx:1: "), HasSubstr("in a circle: a.tx → b.tx → a.tx")));

    write("a.tsx", "<tileset tilewidth='2' tileheight='2'><image source='land.png'/><tile id='0'>"
                   "<objectgroup><object template='b.tx'/></objectgroup></tile></tileset>");
    write("b.tx", "<template><tileset firstgid='1' source='a.tsx'/><object gid='1'/></template>");
    EXPECT_THAT(readErrorOf(scratch.path("a.tsx")), HasSubstr("in a circle: a.tsx → b.tx → a.tsx"));

    tilesets = "<tileset firstgid='1' source='map.tmx'/>";
    EXPECT_THAT(readErrorOf(writeMap(grid(1, 1), {})), HasSubstr("in a circle: map.tmx → map.tmx"));
}

TEST_F(TiledImport, AMapThatIsPaintedOnKeepsItsShapesPinsAndAddedObjects) {
    const QString source =
        writeMap(grid(2, 1), tilesOf({1, 0}) + things("<object id='4' name='pot' gid='2' y='2'/>"));
    const QByteArray written = scratch.read("map.tmx");
    const QString output = importAs(source, "out/map.level.json", {"--graph", "Things"});
    EXPECT_EQ(scratch.read("map.tmx"), written);
    LevelFiles files;
    level = files.load(output);
    const ShapeSpec shape{.size = {7, 7, 7}};
    level.propSets.at(0).props.at(1).parts[0].shape = shape;
    level.layers.at(1).objects.push_back({"hero", "land/tile-2", {3, 0, -1}});
    level.pins = {{"hero", "pot-4"}};
    files.save(level, output);

    writeMap(grid(2, 1), tilesOf({1 | mirroredDown, 0}) +
                             things("<object id='4' name='jar' gid='2' x='1' y='2'/>"));
    QString printed;
    QTextStream out(&printed);
    ASSERT_EQ(runCommandLine({"import", source, "-o", output}, out, out), 0) << printed;
    level = files.load(output);
    EXPECT_EQ(picture(), "cefj aghl");
    EXPECT_EQ(propOf("land/tile-1").parts[0].shape, shape);
    EXPECT_THAT(level.pins, ElementsAre(Pin{"hero", "pot-4"}));
}

} // namespace
} // namespace upstage
