#include "editor/support/random_edits.hpp"
#include "editor/support/yard.hpp"
#include "formats/bundle_format.hpp"
#include "model/step.hpp"
#include "scene/painting.hpp"

#include <QPainter>

namespace upstage {
namespace {

constexpr QRect watchedArea(-100, -130, 200, 200);

/// Returns "a<b" for each pair of sprites whose art may overlap.
QStringList overlapsOf(LevelScene& scene) {
    const std::vector<DrawItem> sprites = scene.order();
    QStringList pairs;
    for (std::size_t front = 0; front < sprites.size(); ++front) {
        for (std::size_t behind = 0; behind < front; ++behind) {
            if (sprites[behind].bounds().intersects(sprites[front].bounds())) {
                pairs << scene.nameOf(sprites[behind]) + u'<' + scene.nameOf(sprites[front]);
            }
        }
    }
    pairs.sort();
    return pairs;
}

QStringList problemsOf(const LiveLevel& level) {
    QStringList texts;
    for (const auto& problem : level.problems.problems()) {
        texts << problem->message + problem->objects.join(u' ');
        for (const Fix& fix : problem->fixes) {
            texts.back() += u' ' + fix.label;
        }
    }
    texts.sort();
    return texts;
}

class AnyEdits : public Yard, public testing::WithParamInterface<int> {
protected:
    AnyEdits() {
        Level level = levelOf(threeMen());
        if (GetParam() % 3 != 0) {
            Layer walls = tileLayer({}, SortMode::Graph);
            walls.tiles = {{{0, 0}, {"yard/crate"}}, {{-1, -1}, {"yard/arch"}}};
            level.layers.insert(level.layers.end(), 2, walls);
            level.pins = {{"Floor#2@0,0", "Floor@0,0"}, {"Floor@0,0", "a"}};
        }
        open(level);
        time = GetParam() % 2 == 0 ? 0 : 120;
        scene().setTime(time);
        shown = renderLevel(scene(), watchedArea);
        const auto note = [this](const QRect& area) { stale += area & watchedArea; };
        QObject::connect(&scene(), &LevelScene::areaChanged, note);
        QObject::connect(&live->problems, &ProblemList::areaChanged, note);
    }

    QByteArray text() const { return bundleText({{}, document().level()}); }

    /// Repaints only what the level says has changed, as a canvas does.
    void repaint() {
        QPainter painter(&shown);
        painter.setCompositionMode(QPainter::CompositionMode_Source);
        for (const QRect& area : std::exchange(stale, {})) {
            painter.drawImage(area.topLeft() - watchedArea.topLeft(), renderLevel(scene(), area));
        }
    }

    void expectSameAsFreshLevel() {
        ASSERT_NO_THROW(live->validate());
        for (const Pin& pin : document().level().pins) {
            ASSERT_TRUE(document().layerOf(pin.behind) && document().layerOf(pin.front))
                << "an edit left a pin without an end";
        }
        LiveLevel fresh(parseBundle(text(), "saved").level);
        fresh.scene.setTime(time);
        ASSERT_TRUE(fresh.document.level() == document().level());
        ASSERT_EQ(overlapsOf(scene()).join(u' '), overlapsOf(fresh.scene).join(u' '));
        ASSERT_EQ(problemsOf(*live).join(u'\n'), problemsOf(fresh).join(u'\n'));
        const QImage truth = renderLevel(fresh.scene, watchedArea);
        ASSERT_TRUE(renderLevel(scene(), watchedArea) == truth) << "the picture differs";
        repaint();
        ASSERT_TRUE(shown == truth) << "an area that changed was not reported";
    }

    /// Makes an edit as a step, as part of a merged step, or in a gesture that may be dropped.
    void editAtRandom(RandomEdits& edits, support::Random& random) const {
        if (random.chance(85)) {
            document().commit("Edit", edits.next(), random.chance(30) ? "merged" : "");
            return;
        }
        Gesture gesture(document(), "Drag");
        for (int move = 0; move < 3; ++move) {
            gesture.apply(edits.next());
            live->validate();
        }
        if (random.chance(70)) {
            gesture.commit();
        }
    }

    qint64 time = 0;
    QImage shown;
    QRegion stale;
};

TEST_P(AnyEdits, LeaveWhatAFreshLevelHasAndCanAllBeUndone) {
    LevelFiles files;
    const QString path = scratch.path("a.level.json");
    const auto savedText = [&] {
        files.save(document().level(), path);
        return (readFile(path) + scratch.read("yard.props.json")).toStdString();
    };
    const std::string original = savedText();
    RandomEdits edits(*live, GetParam());
    support::Random random(GetParam());
    for (int step = 0; step < 250; ++step) {
        editAtRandom(edits, random);
        if (random.chance(10)) {
            live->problems.preview({});
        }
        ASSERT_NO_FATAL_FAILURE(expectSameAsFreshLevel()) << "at step " << step;
    }
    const std::string edited = savedText();
    QUndoStack& history = document().history();
    ASSERT_GT(history.count(), 100);
    while (history.canUndo()) {
        history.undo();
        ASSERT_NO_FATAL_FAILURE(expectSameAsFreshLevel()) << "undoing step " << history.index();
    }
    EXPECT_EQ(savedText(), original);
    history.setIndex(history.count());
    EXPECT_EQ(savedText(), edited);
    expectSameAsFreshLevel();
}

INSTANTIATE_TEST_SUITE_P(Seeded, AnyEdits, testing::Range(0, 12));

} // namespace
} // namespace upstage
