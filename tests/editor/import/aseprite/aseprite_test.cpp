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
    EXPECT_THAT(playOf(prop, "sway"), ElementsAre(1, 2, 3, 4, 3, 2));
    EXPECT_THAT(playOf(prop, "sway-2"), ElementsAre(4, 3, 2, 1, 2, 3));
    EXPECT_THAT(playOf(prop, "blink"), ElementsAre(4));
    EXPECT_THAT(playOf(prop, "untagged"), ElementsAre(5, 6));
    EXPECT_THAT(messages, AllOf(HasSubstr("will loop instead: sway."),
                                HasSubstr("User data was left out from: sway.")));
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
    // Older versions leave the tags as they were, and newer ones move them.
    for (const QString& tags :
         {tagged({"a 0 1", "gone 2 2", "b 3 4"}), tagged({"a 0 0", "gone 1 0", "b 1 2"})}) {
        const Prop prop = imported(saved(frames, tags));
        EXPECT_THAT(playOf(prop, "a"), ElementsAre(0));
        EXPECT_THAT(playOf(prop, "b"), ElementsAre(1, 2));
        EXPECT_THAT(messages, HasSubstr("no frames on the sheet: gone."));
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
