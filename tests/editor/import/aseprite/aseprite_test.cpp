#include "editor/import/aseprite/document_writer.hpp"
#include "editor/import/import_fixture.hpp"

namespace upstage {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class AsepriteImport : public ImportFixture {
protected:
    AsepriteImport() { scratch.write("shéet 1.png", sheet.image); }

    static QString box(const QRect& r) {
        return QStringLiteral(R"({"x": %1, "y": %2, "w": %3, "h": %4})")
            .arg(r.x())
            .arg(r.y())
            .arg(r.width())
            .arg(r.height());
    }

    /// Returns a frame on a canvas of 4 x 4.
    static QString frame(const QRect& region, const QRect& place, const QString& more = {}) {
        return R"({"frame": )" + box(region) + R"(, "spriteSourceSize": )" + box(place) +
               R"(, "sourceSize": {"w": 4, "h": 4})" + more + "}";
    }

    /// Frame n is the pixel in column n, and lasts 10 + n milliseconds.
    static QString numbered(int n, const QString& more = {}) {
        return frame({n, 0, 1, 1}, {1, 1, 1, 1},
                     R"(, "duration": )" + QString::number(10 + n) + more);
    }

    static QString strip(int count) {
        QStringList frames;
        for (int n = 0; n < count; ++n) {
            frames << numbered(n);
        }
        return "[" + frames.join(u",\n") + "]";
    }

    QString saved(const QString& frames, const QString& meta = {},
                  const QString& image = "shéet 1.png") const {
        const QString text = R"({"frames": )" + frames + R"(, "meta": {"image": ")" + image +
                             R"(", "size": {"w": 12, "h": 4})" + meta + "}}";
        return scratch.write("hero.json", text.toUtf8());
    }

    Prop imported(const QString& path) {
        return LevelFiles().loadSet(importAs(path, "out.props.json")).props.at(0);
    }

    /// Returns frames 0, 1, 2 and so on, under these names.
    static QString named(const QStringList& names) {
        QStringList frames;
        for (int n = 0; n < names.size(); ++n) {
            frames << numbered(n, R"(, "filename": ")" + names[n] + u'"');
        }
        return "[" + frames.join(u',') + "]";
    }

    /// Makes tags from items such as "walk 2 5 reverse".
    static QString tagged(const QStringList& items) {
        QStringList tags;
        for (const QString& item : items) {
            const QStringList words = item.split(u' ');
            tags << QStringLiteral(R"({"name": "%1", "from": %2, "to": %3, "direction": "%4"})")
                        .arg(words[0], words[1], words[2], words.value(3, "forward"));
        }
        return R"(, "frameTags": [)" + tags.join(u',') + "]";
    }

    static std::vector<int> playOf(const Prop& prop, const QString& animation) {
        std::vector<int> order;
        for (const AnimationFrame& shown : prop.framesOf(animation)) {
            order.push_back(prop.artOf(0, shown).region->x());
            EXPECT_EQ(shown.milliseconds, 10 + order.back());
        }
        return order;
    }

    /// The picture is four pixels wide, with the origin in the middle of the bottom edge.
    std::string pictureOf(const Prop& prop, const QString& animation = {}) const {
        const Level level{
            .propSets = {{.key = "s", .props = {prop}}},
            .layers = {{.objects = {{.id = "a", .prop = "s/hero", .animation = animation}}}}};
        return lettered(drawn(level, {-2, -3, 4, 3}), sheet.letters);
    }

    const LetterImage sheet{{"abcdefghijkl", "mnopqrstuvwx", "....y.......", "............"}};
};

TEST_F(AsepriteImport, TagsBecomeAnimationsInTheirDirections) {
    const Prop prop = imported(saved(strip(7), R"(, "frameTags": [
        {"name": "walk", "from": 0, "to": 2, "direction": "forward"},
        {"name": "Idle", "from": 1, "to": 3, "direction": "reverse"},
        {"name": "sway", "from": 1, "to": 4, "direction": "pingpong", "repeat": "2"},
        {"name": "sway", "from": 1, "to": 4, "direction": "pingpong_reverse", "data": "x"},
        {"name": "blink", "from": 4, "to": 4, "direction": "pingpong"}])"));
    EXPECT_EQ(prop.name, "hero");
    EXPECT_EQ(prop.defaultAnimation, "Idle");
    EXPECT_THAT(playOf(prop, "walk"), ElementsAre(0, 1, 2));
    EXPECT_THAT(playOf(prop, "Idle"), ElementsAre(3, 2, 1));
    EXPECT_THAT(playOf(prop, "sway"), ElementsAre(1, 2, 3, 4, 3, 2, 1));
    EXPECT_TRUE(prop.played("sway")->once);
    EXPECT_FALSE(prop.played("sway-2")->once);
    EXPECT_THAT(playOf(prop, "sway-2"), ElementsAre(4, 3, 2, 1, 2, 3));
    EXPECT_THAT(playOf(prop, "blink"), ElementsAre(4));
    EXPECT_THAT(playOf(prop, "untagged"), ElementsAre(5, 6));
    EXPECT_THAT(messages, HasSubstr("User data was left out from: sway."));
}

TEST_F(AsepriteImport, TheIdleTagThatFacesTheViewerIsTheDefault) {
    const Prop prop = imported(saved(strip(3), R"(, "frameTags": [
        {"name": "walk_down", "from": 0, "to": 0}, {"name": "idle_up", "from": 1, "to": 1},
        {"name": "idle_down", "from": 2, "to": 2}])"));
    EXPECT_EQ(prop.defaultAnimation, "idle_down");
}

TEST_F(AsepriteImport, ATagThatRepeatsVeryOftenLoops) {
    const Prop prop = imported(saved(strip(2), R"(, "frameTags": [
        {"name": "hit", "from": 0, "to": 1, "repeat": "2"},
        {"name": "spin", "from": 0, "to": 1, "repeat": "65535"}])"));
    EXPECT_THAT(playOf(prop, "hit"), ElementsAre(0, 1, 0, 1));
    EXPECT_THAT(playOf(prop, "spin"), ElementsAre(0, 1));
    EXPECT_FALSE(prop.played("spin")->once);
    EXPECT_THAT(messages, HasSubstr("will loop instead: spin."));
}

TEST_F(AsepriteImport, AHashKeepsItsOrderAndSurvivesASortOfItsKeys) {
    const Prop plain = imported(saved(R"({"z": )" + numbered(2) + R"(, "a 1": )" + numbered(0) +
                                      R"(, "b 0": )" + numbered(1) + "}"));
    EXPECT_THAT(playOf(plain, {}), ElementsAre(2, 0, 1));

    QStringList entries;
    for (int n = 0; n < 12; ++n) {
        entries << R"("16x16 hero )" + QString::number(n) + R"(.aseprite": )" + numbered(n);
    }
    entries.sort();
    const Prop hash = imported(saved("{" + entries.join(u',') + "}"));
    EXPECT_THAT(playOf(hash, {}), ElementsAre(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11));
    EXPECT_EQ(hash, imported(saved(strip(12))));
    EXPECT_THAT(imported(saved(strip(1))).animations, IsEmpty());
}

TEST_F(AsepriteImport, TrimmedPaddedAndRotatedFramesStayInPlace) {
    const QStringList frames{frame({0, 0, 2, 2}, {1, 1, 2, 2}), frame({2, 0, 1, 2}, {3, 0, 1, 2}),
                             frame({0, 0, 2, 3}, {0, 0, 2, 3}, R"(, "rotated": true)"),
                             frame({3, 1, 3, 3}, {1, 1, 1, 1}), frame({0, 0, 0, 0}, {0, 0, 0, 0})};
    QStringList tags;
    for (int n = 0; n < frames.size(); ++n) {
        tags << QStringLiteral(R"({"name": "%1", "from": %1, "to": %1})").arg(n);
    }
    const Prop prop = imported(
        saved("[" + frames.join(u',') + "]", R"(, "frameTags": [)" + tags.join(u',') + "]"));
    EXPECT_EQ(pictureOf(prop, "0"), "....\n.ab.\n.mn.\n");
    EXPECT_EQ(pictureOf(prop, "1"), "...c\n...o\n....\n");
    EXPECT_EQ(pictureOf(prop, "2"), "co..\nbn..\nam..\n");
    EXPECT_EQ(pictureOf(prop, "3"), "pqr.\n.y..\n....\n");
    EXPECT_EQ(pictureOf(prop, "4"), "....\n....\n....\n");
    EXPECT_THAT(messages, IsEmpty());
}

TEST_F(AsepriteImport, WithoutAPivotTheOriginIsAtTheFeet) {
    const auto originOf = [&](const QRect& region) {
        return imported(saved("[" + frame(region, {0, 0, 4, region.height()}) + "]"))
            .parts[0]
            .art.origin;
    };
    EXPECT_EQ(originOf({0, 0, 4, 4}), QPoint(2, 2));
    EXPECT_EQ(originOf({4, 2, 4, 2}), QPoint(0, 1)) << "the figure stands to one side";
}

TEST_F(AsepriteImport, PivotsGiveTheOriginAndSocketsOfEachFrame) {
    const auto slice = [](const QString& name, const std::map<int, QPoint>& pivots) {
        QStringList keys;
        for (const auto& [from, pivot] : pivots) {
            keys << QStringLiteral(R"({"frame": %1, "bounds": %2, "pivot": %3})")
                        .arg(QString::number(from), box({1, 1, 2, 2}), box({pivot, QSize(0, 0)}));
        }
        return R"({"name": ")" + name + R"(", "keys": [)" + keys.join(u',') + "]}";
    };
    const QString hand = slice("hand", {{1, {2, 0}}, {3, {2, -1}}});
    const Prop prop = imported(
        saved(strip(4), R"(, "slices": [)" + hand + "," + slice("body", {{0, {0, 0}}}) + "," +
                            slice("Slice 1", {{0, {1, 3}}, {2, {0, 3}}}) +
                            R"(, {"name": "hurt", "keys": [{"frame": 0, "bounds": {}}]}])"));
    EXPECT_THAT(namesIn(prop.sockets), ElementsAre("hand", "body-2"));
    std::vector<QPoint> origins;
    std::vector<Vec3> hands;
    for (const AnimationFrame& shown : prop.framesOf({})) {
        origins.push_back(prop.artOf(0, shown).origin);
        hands.push_back(prop.socketAt(0, shown));
    }
    EXPECT_THAT(origins, ElementsAre(QPoint(1, 3), QPoint(1, 3), QPoint(0, 3), QPoint(0, 3)));
    EXPECT_THAT(hands, ElementsAre(Vec3{1, 3, 0}, Vec3{1, 3, 0}, Vec3{2, 3, 0}, Vec3{2, 4, 0}));
    EXPECT_THAT(messages, HasSubstr("Slices without a pivot were left out: hurt."));

    const auto socketsWith = [&](const QString& slices) {
        return namesIn(imported(saved(strip(1), R"(, "slices": [)" + slices + "]")).sockets);
    };
    EXPECT_THAT(socketsWith(hand), ElementsAre("hand"));
    EXPECT_THAT(socketsWith(slice("toe", {{0, {0, 9}}}) + "," + slice("Origin", {{0, {0, 0}}})),
                ElementsAre("toe"));
}

TEST_F(AsepriteImport, SplitLayersAreStackedAgain) {
    const auto cel = [](const QString& name, const QRect& region) {
        return frame(region, {{1, 1}, region.size()},
                     R"(, "filename": "hero )" + name + R"(.ase")");
    };
    const QStringList frames{cel("(Body) 0", {0, 0, 2, 2}), cel("(Body) 1", {2, 0, 2, 2}),
                             cel("(Hat) 0", {10, 0, 1, 1}), cel("(Hat) 1", {11, 0, 1, 1})};
    const Prop prop = imported(saved("[" + frames.join(u',') + "]", R"(,
        "layers": [{"name": "Body"}, {"name": "Hat"}],
        "frameTags": [{"name": "a", "from": 0, "to": 0}, {"name": "b", "from": 1, "to": 1}])"));
    EXPECT_THAT(namesIn(prop.animations), ElementsAre("a", "b"));
    EXPECT_EQ(pictureOf(prop, "a"), "....\n.kb.\n.mn.\n");
    EXPECT_EQ(pictureOf(prop, "b"), "....\n.ld.\n.op.\n");
}

TEST_F(AsepriteImport, ALayerMayLackTheCelsOfSomeFrames) {
    const QString frames = named({"hero (Body (old)) 0.ase", "hero (Body (old)) 3.ase",
                                  "hero (Hat) 2.ase", "hero (Hat) 3.ase"});
    const Prop prop = imported(saved(frames, tagged({"a 0 1", "b 2 3"})));
    EXPECT_THAT(playOf(prop, "a"), ElementsAre(0));
    const std::vector<AnimationFrame> b = prop.framesOf("b");
    ASSERT_EQ(b.size(), 2U);
    EXPECT_EQ(prop.artOf(0, b[0]).region->x(), 2);
    EXPECT_EQ(prop.artOf(0, b[1]).pieces.at(1).region->x(), 3);
}

TEST_F(AsepriteImport, SplitTagsAreFoundByTheNamesOfTheirFrames) {
    const QString frames = named({"hero #walk 0.ase", "hero #walk 1.ase", "hero #hit2.ase"});
    const Prop prop = imported(
        saved(frames, tagged({"idle 0 3", "walk 5 6 reverse", "hit2 6 6"}) + R"(, "slices": [
            {"name": "feet", "keys": [
                {"frame": 0, "bounds": {"x": 1, "y": 1}, "pivot": {"x": 0, "y": 1}},
                {"frame": 6, "bounds": {"x": 1, "y": 1}, "pivot": {"x": 0, "y": 3}}]}])"));
    EXPECT_THAT(namesIn(prop.animations), ElementsAre("walk", "hit2"));
    EXPECT_THAT(playOf(prop, "walk"), ElementsAre(1, 0));
    EXPECT_THAT(playOf(prop, "hit2"), ElementsAre(2));
    EXPECT_EQ(prop.artOf(0, prop.framesOf("walk").at(0)).origin, QPoint(0, 3));
    EXPECT_EQ(prop.artOf(0, prop.framesOf("walk").at(1)).origin, QPoint(0, 1));
    EXPECT_THAT(messages, HasSubstr("no frames on the sheet: idle."));
    EXPECT_THAT(playOf(imported(saved(frames)), "walk"), ElementsAre(0, 1));

    const Prop own = imported(saved(named({"a_run_0", "a_run_1", "b_run_0", "b_run_1", "b_fall_0"}),
                                    tagged({"run 0 1", "run 0 1", "fall 7 7"})));
    EXPECT_THAT(playOf(own, "run-2"), ElementsAre(2, 3));
    EXPECT_THAT(playOf(own, "fall"), ElementsAre(4));
}

TEST_F(AsepriteImport, EmptyFramesMayBeMissingFromTheSheet) {
    const QString frames = named({"hero 0.ase", "hero 3.ase", "hero 4.ase"});
    // Some versions of Aseprite 1.2 move the tags.
    for (const QString& tags :
         {tagged({"a 0 1", "gone 2 2", "b 3 4"}), tagged({"a 0 1", "gone 2 2", "b 3 6"}),
          QString(tagged({"a 0 0", "gone 1 0", "b 1 2"}) + R"(, "version": "1.2.15")")}) {
        const Prop prop = imported(saved(frames, tags));
        EXPECT_THAT(playOf(prop, "a"), ElementsAre(0));
        EXPECT_THAT(playOf(prop, "b"), ElementsAre(1, 2));
        EXPECT_THAT(messages, HasSubstr("no frames on the sheet: gone."));
    }
}

TEST_F(AsepriteImport, TagsCountEmptyFramesAlsoWhereTheyWouldFitWithoutThem) {
    const Prop prop = imported(saved(named({"h 0.ase", "h 2.ase", "h 3.ase", "h 4.ase", "h 5.ase"}),
                                     tagged({"a 0 2", "b 3 4"})));
    EXPECT_THAT(playOf(prop, "a"), ElementsAre(0, 1));
    EXPECT_THAT(playOf(prop, "b"), ElementsAre(2, 3));
    const Prop late =
        imported(saved(named({"h 2.ase", "h 3.ase", "h 4.ase"}), tagged({"a 0 2", "b 3 4"})));
    EXPECT_THAT(playOf(late, "a"), ElementsAre(0));
    EXPECT_THAT(playOf(late, "b"), ElementsAre(1, 2));
}

TEST_F(AsepriteImport, NumberedDocumentsAreSpritesAndNotFrames) {
    const auto propsOf = [&](const QStringList& names) {
        return namesIn(LevelFiles().loadSet(importAs(saved(named(names)), "all.props.json")).props);
    };
    EXPECT_THAT(propsOf({"tree1.aseprite", "tree2.aseprite"}), ElementsAre("tree1", "tree2"));
    EXPECT_THAT(propsOf({"tree_01.ase", "tree_02.ase"}), ElementsAre("tree_01", "tree_02"));
    EXPECT_THAT(propsOf({"bat1 0.ase", "bat1 1.ase", "bat2.ase"}), ElementsAre("bat1", "bat2"));
    EXPECT_THAT(propsOf({"hero_0.ase", "hero_1.ase"}), ElementsAre("hero"));
}

TEST_F(AsepriteImport, TwoLayersOfOneNameAreLayersInAnArrayAndInAHash) {
    const QStringList names{"h (line) 0.ase", "h (line) 1.ase", "h (line) 0.ase", "h (line) 1.ase"};
    QStringList entries;
    for (int n = 0; n < names.size(); ++n) {
        entries << u'"' + names[n] + R"(": )" + numbered(n);
    }
    for (const QString& frames : {named(names), QString(u'{' + entries.join(u',') + u'}')}) {
        const std::vector<AnimationFrame> played = imported(saved(frames)).framesOf({});
        ASSERT_EQ(played.size(), 2U);
        EXPECT_EQ(played[1].art->pieces.at(0).region->x(), 1);
        EXPECT_EQ(played[1].art->pieces.at(1).region->x(), 3);
    }
}

TEST_F(AsepriteImport, TheBlendModeOfASplitLayerIsAppliedOrNoted) {
    const auto shadedBy = [&](const QString& mode) {
        const Prop prop = imported(saved(
            named({"h (body).ase", "h (shade).ase"}),
            R"(, "layers": [{"name": "body", "blendMode": "normal"}, {"name": "shade", "blendMode": ")" +
                mode + R"("}])"));
        return QImage(prop.parts.front().art.image).pixel(0, 0);
    };
    EXPECT_EQ(shadedBy("multiply"), qRgb('a' * 'b' / 255, 157, 0));
    EXPECT_THAT(messages, IsEmpty());
    EXPECT_EQ(shadedBy("hsl_hue"), qRgb('b', 200, 0));
    EXPECT_THAT(messages, HasSubstr("blend modes of these layers were left out: shade."));
}

TEST_F(AsepriteImport, AnUnknownKeyIsNoted) {
    imported(saved(strip(1), R"(, "app": "Aseprite", "bones": [1])"));
    EXPECT_THAT(messages, HasSubstr("left them out: meta.bones."));
}

TEST_F(AsepriteImport, ADocumentIsImportedWithItsLayersTagsAndSlices) {
    namespace file = aseprite_file;
    const QByteArray tags =
        file::sized(file::words({0x2018, 2, 0, 0, 0, 0}) + file::words({0, 0}).append(13, '\0') +
                    file::text("idle") + file::words({1, 2}).append('\1').append(12, '\0') +
                    file::text("back"));
    const auto slice = [](const char* name, int x, int y) {
        return file::sized(file::words({0x2022}) + file::longs({1, 2, 0}) + file::text(name) +
                           file::longs({0, x, y, 1, 1, 1, 1}));
    };
    const QByteArray first =
        file::layer(1, 0, 0) + file::layer(1, 0, 0) + file::layer(0, 0, 0) + tags +
        slice("origin", 1, 2) + slice("hand", 2, 0) + file::sized(file::words({0x2099})) +
        file::cel(0, {0, 2}, 3, file::pixels("abc")) + file::cel(1, {1, 2}, 1, file::pixels("d")) +
        file::cel(2, {0, 0}, 1, file::pixels("e"));
    const Prop prop = imported(scratch.write(
        "hero.aseprite",
        file::document({file::frame(first, 40), file::frame({}, 50),
                        file::frame(file::celOfType(1, 0, {1, 1}, file::words({0})), 60)})));
    EXPECT_EQ(pictureOf(prop), "....\n....\nadc.\n");
    EXPECT_EQ(pictureOf(prop, "back"), "....\n.abc\n....\n");
    EXPECT_EQ(prop.framesOf("back").at(0).milliseconds, 60);
    EXPECT_EQ(prop.framesOf("back").at(1).milliseconds, 50);
    EXPECT_EQ(prop.sockets.at(0).at, (Vec3{1, 2, 0}));
    EXPECT_THAT(messages,
                AllOf(HasSubstr("Hidden, and so left out: Ink."), HasSubstr("chunk 0x2099")));
}

TEST_F(AsepriteImport, ATilemapLayerIsDrawnWithItsFlips) {
    namespace file = aseprite_file;
    const QByteArray tiles = qCompress(file::pixels("....abcd")).mid(4);
    const QByteArray tileset = file::sized(file::words({0x2023}) + file::longs({7, 2, 2}) +
                                           file::words({2, 2}).append(16, '\0') + file::text("t") +
                                           file::longs({static_cast<int>(tiles.size())}) + tiles);
    const QByteArray map = file::celOfType(
        3, 0, {0, 2},
        file::words({2, 1, 32}) + file::longs({0xFF, 0x100, 0x200, 0x400}).append(10, '\0') +
            qCompress(file::longs({0x101, 0x401})).mid(4));
    const Prop prop = imported(scratch.write(
        "hero.ase",
        file::document({file::frame(tileset + file::layer(1, 2, 0, 0, file::longs({7})) + map)})));
    EXPECT_EQ(pictureOf(prop), "....\nbaac\ndcbd\n");
}

TEST_F(AsepriteImport, EveryCutOfADocumentIsAnErrorThatNamesItsByte) {
    namespace file = aseprite_file;
    const QByteArray whole = file::document(
        {file::frame(file::layer(1, 0, 0) + file::cel(0, {}, 1, file::pixels("a")))});
    for (qsizetype length = 0; length < whole.size(); ++length) {
        EXPECT_THAT(readErrorOf(scratch.write("cut.ase", whole.first(length))),
                    HasSubstr("cut.ase: byte "));
    }
}

TEST_F(AsepriteImport, EachSpriteOfASheetIsAProp) {
    const QString frames = named(
        {"cat 0.aseprite", "cat 1.aseprite", "rock.aseprite", "dog 0.aseprite", "dog 1.aseprite"});
    const QString path = saved(frames, tagged({"sit 0 0", "run 1 1", "run 0 1 reverse"}));
    const std::vector<Prop> props = LevelFiles().loadSet(importAs(path, "all.props.json")).props;
    ASSERT_THAT(namesIn(props), ElementsAre("cat", "rock", "dog"));
    EXPECT_THAT(playOf(props[0], "run"), ElementsAre(1));
    EXPECT_THAT(props[1].animations, IsEmpty());
    EXPECT_THAT(playOf(props[2], "run"), ElementsAre(4, 3));
    EXPECT_THAT(messages, HasSubstr("shared out in their order"));

    const Prop one = imported(saved(named({"hero sit 0.ase", "hero go 1.ase", "hero go 2.ase"}),
                                    tagged({"sit 0 0", "go 1 2"})));
    EXPECT_EQ(one.name, "hero");
    EXPECT_THAT(playOf(one, "go"), ElementsAre(1, 2));
}

TEST_F(AsepriteImport, AMissingImageIsAProblemAndAMovedOneIsFound) {
    EXPECT_THAT(playOf(imported(saved(strip(2), {}, "gone.png")), {}), ElementsAre(0, 1));
    EXPECT_THAT(messages, HasSubstr("gone.png: the file is missing"));
    imported(saved(strip(2), {}, R"(C:\\Art\\shéet 1.png)"));
    EXPECT_THAT(messages, IsEmpty());
}

TEST_F(AsepriteImport, AnErrorNamesItsLineAndKey) {
    const auto tag = [](const QString& keys) {
        return R"(, "frameTags": [{"name": "t", )" + keys + "}]";
    };
    EXPECT_THAT(readErrorOf(saved("[]")),
                HasSubstr("hero.json:1: frames: the sheet has no frames"));
    EXPECT_THAT(readErrorOf(saved(strip(13))), HasSubstr(":13: frames[12].frame: reaches outside"));
    EXPECT_THAT(readErrorOf(saved(strip(2), tag(R"("from": 0, "to": 2)"))),
                HasSubstr(":2: meta.frameTags: the tag “t” ends at frame 2"));
    EXPECT_THAT(readErrorOf(saved(strip(2), tag(R"("from": 2, "to": 0)"))),
                HasSubstr("to: 0 is not between 1 and"));
    EXPECT_THAT(readErrorOf(saved(strip(2), tag(R"("from": 0, "to": 1, "direction": "up")"))),
                HasSubstr(R"(direction: "up" is not one of forward)"));
}

} // namespace
} // namespace upstage
