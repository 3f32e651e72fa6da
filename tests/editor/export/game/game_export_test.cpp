#include "editor/export/export_fixture.hpp"
#include "scene/painting.hpp"
#include "support/c_world.hpp"

#include <QPainter>

namespace upstage {
namespace {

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

/// Draws a game export as docs/export.md says to, at time 0, by "rank" or by "zIndex".
QImage drawnFromExport(const QString& path, const char* number) {
    const QJsonValue file = parsedJson(readFile(path));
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
                const QImage art =
                    pages.at(quad["page"].toInt()).copy(rect).mirrored(flipped, false);
                // Equal numbers are drawn against listed order, which must make no difference.
                const auto add = [&](int key, const QRect& area) {
                    quads.emplace_hint(quads.lower_bound(key), key,
                                       Quad{area.topLeft(), art.copy(area.translated(-at)),
                                            layer["opacity"].toDouble()});
                };
                bool isCut = false;
                for (const QJsonValue piece : item["pieces"].toArray()) {
                    if (piece["part"] == quad["part"]) {
                        add(piece[number].toInt(), rectIn(piece["area"]));
                        isCut = true;
                    }
                }
                if (!isCut) {
                    add(item[number][quad["part"].toInt()].toInt(), {at, art.size()});
                }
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

TEST_F(Exporting, AGameDrawsWhatTheEditorDoesByRankOrByZIndex) {
    for (const Level& level : sampleLevels()) {
        open(level);
        const QImage truth = renderLevel(scene(), extentOf(scene()));
        const QString path = exported(level);
        EXPECT_TRUE(drawnFromExport(path, "rank") == truth) << truth.width();
        EXPECT_TRUE(drawnFromExport(path, "zIndex") == truth) << truth.width();
    }
}

TEST_F(Exporting, AGameCutsAsItsLevelSaysUnlessItIsToldOtherwise) {
    const std::string json =
        readFile(exported(support::withPenAndPost(levelOf({}), scratch.path()))).toStdString();
    support::CWorld world;
    EXPECT_OK(world.load(json));
    const sortcore_object pen = world.find("pen");
    const sortcore_object post = world.find("post");
    const auto entriesOf = [&](sortcore_object object) {
        return std::ranges::count(world.drawList(), object, &sortcore_sprite::object);
    };
    EXPECT_GT(entriesOf(pen), 1);
    EXPECT_EQ(entriesOf(post), 1);
    EXPECT_OK(sortcore_keep_whole(world, pen, true));
    EXPECT_EQ(entriesOf(pen), 1);
    EXPECT_GT(entriesOf(post), 1);
    EXPECT_OK(sortcore_scale(world, post, 90));
    EXPECT_EQ(world.drawList().size(), 2U);
    EXPECT_OK(sortcore_keep_whole(world, pen, false));
    EXPECT_GT(entriesOf(pen), 1);

    const sortcore_rect view{0, -100, 400, 200};
    const sortcore_draw_index* indices = nullptr;
    std::size_t count = 0;
    EXPECT_OK(sortcore_update_indices(world, &view, 10, &indices, &count));
    EXPECT_EQ(count, 2U);
    EXPECT_OK(sortcore_set_cutting(world, false));
    EXPECT_EQ(world.drawList().size(), 2U);
    EXPECT_EQ(sortcore_keep_whole(world, 12'345, true), SORTCORE_BAD_HANDLE);
}

TEST_F(Exporting, HoldsShapesMasksPinsAndDroppedEdges) {
    Level level = levelOf(threeMen(), {{"c", "a"}, {"a", "nobody"}});
    level.layers[0].objects.push_back({"s", "yard/step", {100, 0, 50}, true});
    QImage notched = support::plainImage({3, 2}, manColour);
    notched.setPixel(0, 0, 0);
    notched.setPixel(1, 1, 0);
    addProp(level, "notched", notched);
    const QJsonValue file = gameFile(level);
    EXPECT_EQ(file["layers"][0]["objects"][3], parsedJson(R"({"id": "s", "prop": "yard/step",
        "at": [100, 0, 50], "flipX": true, "rank": [0], "zIndex": [0]})"));
    const QJsonValue step = withKey(file["shapes"], "id", "yard/step");
    EXPECT_EQ(step["min"], (QJsonArray{-8, 0, -4}));
    EXPECT_EQ(
        step["heights"],
        parsedJson(QByteArray("4, 8, 12, 8,").repeated(8).chopped(1).prepend('[').append(']')));
    EXPECT_EQ(step["slices"], parsedJson(R"([{"top": 4, "columns": [-8, 16, -4, 4]},
                                          {"top": 12, "columns": [0, 8, -4, 4]}])"));
    EXPECT_TRUE(withKey(file["shapes"], "id", "yard/crate")["heights"].isUndefined());
    EXPECT_EQ(
        withKey(file["props"], "id", "yard/notched")["animations"][0]["parts"][0],
        parsedJson(R"({"shape": "yard/notched", "bounds": [0, 0, 3, 2], "mask": [1, 3, 1, 1]})"));
    EXPECT_EQ(file["pins"], parsedJson(R"([{"behind": "c", "front": "a"}])"));
    EXPECT_EQ(file["droppedEdges"],
              parsedJson(R"([{"behind": "b", "front": "c", "reason": "nearer", "pixels": 203}])"));
}

TEST_F(Exporting, HoldsEveryAnimationWithItsSocketsAndOrders) {
    Level level =
        levelOf({{"hero", "yard/hero", {20, 0, 0}, true}, makeHeldObject("load", "crate", "hero")});
    const QJsonValue file = gameFile(level);
    const QJsonValue hero = withKey(file["props"], "id", "yard/hero");
    EXPECT_EQ(hero["parts"][1]["follows"], "body");
    EXPECT_EQ(hero["sockets"], parsedJson(R"([{"name": "grip", "part": "body"}])"));
    const QJsonValue frames = withKey(hero["animations"], "name", "lift")["frames"];
    EXPECT_EQ(frames[0]["order"], (QJsonArray{"body", "grip", "hand"}));
    EXPECT_EQ(frames[0]["flippedOrder"], (QJsonArray{"grip", "body", "hand"}));
    EXPECT_EQ(frames[1]["order"], (QJsonArray{"hand", "grip", "body"}));
    EXPECT_EQ(frames[1]["duration"], 50);
    EXPECT_EQ(frames[1]["sockets"], parsedJson(R"([{"at": [0, 30, 0]}])"));
    EXPECT_EQ(frames[1]["quads"], frames[0]["quads"]) << "equal art is stored once";
    EXPECT_EQ(file["layers"][0]["objects"][1], parsedJson(R"({"id": "load", "prop": "yard/crate",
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
    Level level = mixedLevel();
    level.layers[0].settings.grid->order = TileGrid::Order::LeftUp;
    const QJsonValue layers = gameFile(level)["layers"];
    EXPECT_EQ(layers[0]["tiles"][0]["cell"], (QJsonArray{5, 1}));
    EXPECT_EQ(layers[0]["tiles"][5]["cell"], (QJsonArray{0, 0}));
    EXPECT_EQ(layers[0]["markers"][0]["points"], (QJsonArray{0, 0, 30, 0, 0, -30}));
    EXPECT_EQ((QJsonArray{layers[1]["group"], layers[2]["group"], layers[4]["group"]}),
              (QJsonArray{1, 2, 2}));
    EXPECT_EQ(layers[3]["objects"][0]["prop"], "yard/glass*ff8040");
}

} // namespace
} // namespace upstage
