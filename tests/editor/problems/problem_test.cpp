#include "editor/support/yard.hpp"
#include "model/layer_edits.hpp"
#include "model/object_edits.hpp"
#include "model/pin_edits.hpp"

#include <QSignalSpy>

namespace upstage {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::SizeIs;

MATCHER_P(Says, words, std::string("says ") + words) {
    return arg.contains(QString::fromUtf8(words));
}

class Problems : public Yard {
protected:
    Problem first() const { return *live->problems.problems().at(0); }

    QStringList fixLabels() const {
        QStringList labels;
        for (const Fix& fix : first().fixes) {
            labels << fix.label;
        }
        return labels;
    }

    void expectEveryFixToWork() const {
        const std::vector<Fix> fixes = first().fixes;
        EXPECT_FALSE(fixes.empty());
        for (const Fix& fix : fixes) {
            perform(fix.edits(document()));
            EXPECT_THAT(messages(), IsEmpty()) << fix.label;
            document().history().undo();
            EXPECT_THAT(messages(), SizeIs(1));
        }
    }
};

TEST_F(Problems, ACycleReadsAsASentence) {
    open(threeMen(), {{"c", "a"}});
    // b and c share 7 x 29 pixels, and a and b 9 x 29.
    EXPECT_THAT(messages(),
                ElementsAre("Cycle: a pin puts c behind a, a is behind b, and b is behind c. "
                            "“b behind c” was dropped, which costs 203 pixels."));
    EXPECT_THAT(order(), ElementsAre("c", "a", "b"));
    EXPECT_EQ(first().area, QRect(-5, -32, 14, 32));
    EXPECT_THAT(fixLabels(),
                ElementsAre("Remove the pin “c behind a”", "Reverse the pin “c behind a”",
                            "Drop “b behind c” by adding a pin (203 pixels)",
                            "Drop “a behind b” by adding a pin (261 pixels)"));
    expectEveryFixToWork();
}

TEST_F(Problems, ACycleComesAndGoesWithAMove) {
    open(threeMen(), {{"c", "a"}});
    const QSignalSpy changes(&live->problems, &ProblemList::changed);
    document().commit("Add", addObjects(document(), 0, {makeObject("far", "man", {500, 0, 0})}));
    EXPECT_EQ(changes.count(), 0);
    document().commit("Move", moveObjects(document(), {"b"}, Vec3{100, 0, 0}));
    EXPECT_THAT(messages(), IsEmpty());
    document().history().undo();
    EXPECT_THAT(messages(), SizeIs(1));
    EXPECT_EQ(changes.count(), 2);
}

TEST_F(Problems, APinOnAHeldObjectOrListedTwiceCanBeFixedToo) {
    open({makeObject("a", "man", {0, 0, 2}), makeObject("b", "man", {1, 0, 1}),
          makeObject("c", "hero", {4, 0, 0}), makeHeldObject("box", "crate", "c")},
         {{"box", "a"}});
    EXPECT_THAT(fixLabels(), testing::Contains("Remove the pin “box behind a”"));
    expectEveryFixToWork();

    open(threeMen(), {{"c", "a"}, {"c", "a"}});
    perform(first().fixes.at(0).edits(document()));
    EXPECT_THAT(messages(), IsEmpty());
}

TEST_F(Problems, ACycleNamesATileByItsLayersPresentName) {
    Level level = levelOf({makeObject("a", "man", {8, 0, -6}), makeObject("c", "man", {8, 0, -10})},
                          {{"c", "a"}});
    level.layers.push_back(tileLayer({}, SortMode::Graph));
    level.layers[1].tiles = {{{0, 0}, {"yard/man"}}};
    open(level);
    EXPECT_THAT(messages(), ElementsAre(Says("a is behind Floor@0,0")));
    perform(changeLayer(document(), 1, [](LayerSettings& layer) { layer.name = "Crowd"; }));
    EXPECT_THAT(messages(), ElementsAre(Says("a is behind Crowd@0,0")));
}

TEST_F(Problems, APinCycleIsReportedWhileItsObjectsAreApart) {
    open({makeObject("a", "man"), makeObject("b", "man", {100, 0, 0}),
          makeObject("c", "man", {200, 0, 0})},
         {{"a", "b"}, {"b", "c"}, {"c", "a"}});
    EXPECT_THAT(messages(),
                ElementsAre("Pin cycle: a is behind b, b is behind c, and c is behind a. "
                            "The last pin, “c behind a”, was dropped, which costs 0 pixels."));
    expectEveryFixToWork();
}

TEST_F(Problems, ALongPinCycleIsShortened) {
    Level level = levelOf({});
    for (int i = 0; i < 20; ++i) {
        level.layers[0].objects.push_back(makeObject(QString::number(i), "man", {50 * i, 0, 0}));
        level.pins.push_back({QString::number(i), QString::number((i + 1) % 20)});
    }
    open(level);
    EXPECT_THAT(messages(),
                ElementsAre(Says("5 is behind 6, so on through 13 more, and 19 is behind 0.")));
}

TEST_F(Problems, APreviewTellsWhatAPinWouldAddAndLeavesNoTrace) {
    open(threeMen());
    EXPECT_THAT(live->problems.preview(pinsWithChain(document(), {"b", "a"})), IsEmpty());
    const auto found = live->problems.preview(pinsWithChain(document(), {"c", "a"}));
    ASSERT_THAT(found, SizeIs(1));
    EXPECT_THAT(found[0].objects, ElementsAre("c", "a", "b"));
    EXPECT_THAT(order(), ElementsAre("a", "b", "c"));
    EXPECT_THAT(messages(), IsEmpty());

    perform(pinChain(document(), {"c", "a"}));
    EXPECT_THAT(live->problems.preview(document().level().pins), IsEmpty());
    const auto cycles = live->problems.preview(pinsWithChain(document(), {"a", "b", "c"}));
    ASSERT_THAT(cycles, SizeIs(1));
    EXPECT_EQ(cycles[0].kind, Problem::Kind::PinCycle);
}

TEST_F(Problems, APinWithoutEffectSaysWhy) {
    using Severity = Problem::Severity;
    Level level = levelOf({makeObject("a", "hero"), makeHeldObject("box", "crate", "a"),
                           makeObject("b", "man"), makeObject("far", "man", {99, 0, 0})});
    level.layers.push_back(
        {{.sort = SortMode::Point}, {makeObject("p", "man"), makeObject("q", "man")}});
    const std::vector<std::tuple<std::vector<Pin>, Severity, const char*>> cases{
        {{{"a", "ghost"}}, Severity::Error, "the level has no object “ghost”"},
        {{{"a", "a"}}, Severity::Warning, "both of its ends are one object"},
        {{{"p", "a"}}, Severity::Warning, "the other way around"},
        {{{"a", "p"}}, Severity::Hint, "their layers already draw them so"},
        {{{"q", "p"}}, Severity::Hint, "only work in graph layers"},
        {{{"box", "a"}}, Severity::Hint, "held together"},
        {{{"a", "far"}}, Severity::Hint, "do not overlap"},
        {{{"a", "b"}, {"a", "b"}}, Severity::Hint, "listed twice"}};
    for (const auto& [listed, severity, cause] : cases) {
        level.pins = listed;
        open(level);
        ASSERT_THAT(messages(), ElementsAre(Says(cause)));
        EXPECT_EQ(first().severity, severity) << cause;
        expectEveryFixToWork();
    }
}

TEST_F(Problems, APinIsNotIdleWhileWhatIsHeldOverlaps) {
    open({makeObject("h", "hero"), makeHeldObject("box", "crate", "h"),
          makeObject("a", "man", {17, 0, 0})},
         {{"a", "h"}});
    EXPECT_THAT(messages(), IsEmpty());
    perform(removeObjects(document(), {"box"}));
    EXPECT_THAT(messages(), ElementsAre(Says("do not overlap")));
}

TEST_F(Problems, TheSecondCopyOfAPinIsDeleted) {
    open(threeMen(), {{"a", "b"}, {"b", "c"}, {"a", "b"}});
    perform(first().fixes.at(0).edits(document()));
    EXPECT_THAT(pins(), ElementsAre("a<b", "b<c"));
}

TEST_F(Problems, ANameThatLeadsNowhereIsAnErrorWithAFix) {
    const std::vector<std::pair<Object, const char*>> cases{
        {makeObject("x", "ufo"), "The prop “yard/ufo” is unknown: its set has no “ufo”."},
        {{"x", "sky/ufo"}, "the level has no prop set “sky”"},
        {{.id = "x", .prop = "yard/hero", .animation = "fly"}, "has no animation “fly”"},
        {makeHeldObject("x", "crate", "ghost"),
         "x cannot be held by ghost: the level has no such object"},
        {makeHeldObject("x", "crate", "a"), "its prop has no socket “grip”"},
        {makeHeldObject("x", "hero", "x"), "the holders form a circle"}};
    for (const auto& [faulty, cause] : cases) {
        open({makeObject("a", "man"), faulty});
        ASSERT_THAT(messages(), ElementsAre(Says(cause)));
        EXPECT_THAT(first().objects, ElementsAre("x"));
        EXPECT_FALSE(scene().boundsOf("x").isEmpty());
        expectEveryFixToWork();
    }
}

TEST_F(Problems, AMissingImageShowsAPlaceholderAndSurvivesASave) {
    const QByteArray art = scratch.read("crate.png");
    const QString path = scratch.path("crate.png");
    QFile::remove(path);
    open({makeObject("a", "crate"), makeObject("b", "crate", {50, 0, 0})});
    EXPECT_THAT(messages(), ElementsAre(QString(path + ": the file is missing.")));
    EXPECT_EQ(first().path, path);
    EXPECT_THAT(first().objects, ElementsAre("a", "b"));
    EXPECT_EQ(scene().boundsOf("a"), QRect(-8, -20, 16, 24));
    EXPECT_TRUE(LevelFiles().load(saved(document().level())) == document().level());

    scratch.write("crate.png", art);
    live->appearances.reloadImages({path});
    EXPECT_THAT(messages(), IsEmpty());
    EXPECT_EQ(scene().spritesOf("a")[0].cel().image.pixel(5, 5), crateColour);
}

TEST_F(Problems, BrokenArtAndShapesAreReportedAndStillDrawn) {
    scratch.write("step.height.png", support::plainImage({4, 4}, 0xFF00'0000));
    scratch.write("sheet.png", support::plainImage({4, 4}, 0xFF00'0000));
    scratch.write("man.png", support::plainImage({4, 4}, 0));
    open({makeObject("a", "step"), makeObject("b", "tile"), makeObject("unseen", "man")});
    EXPECT_THAT(messages(), ElementsAre(Says("step.height.png: "), Says("region reaches outside")));
    EXPECT_THAT(order(), SizeIs(3));
}

TEST_F(Problems, AMissingSetIsOneProblem) {
    const QString path =
        saved(levelOf({makeObject("a", "man"), makeObject("b", "crate", {99, 0, 0})}));
    QFile::remove(scratch.path("yard.props.json"));
    open(LevelFiles().load(path));
    EXPECT_THAT(messages(), ElementsAre(Says("the file of the prop set “yard” is missing")));
    EXPECT_THAT(first().objects, SizeIs(2));
}

} // namespace
} // namespace upstage
