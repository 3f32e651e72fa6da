#include "editor/support/scratch.hpp"
#include "editor/ui/monkey.hpp"
#include "ui/session/walk_session.hpp"
#include "ui/window/main_window.hpp"

#include <QClipboard>
#include <QTest>

#include <gmock/gmock.h>

#include <csignal>
#include <iostream>
#include <span>
#include <unistd.h>

namespace upstage {
namespace {

/// UPSTAGE_RANDOM_INPUT=FIRST,SEEDS,STEPS asks for another run, and prints each action.
constexpr const char* runVariable = "UPSTAGE_RANDOM_INPUT";
/// A step that takes this many seconds hangs, and the alarm aborts the program.
constexpr unsigned hangTime = 60;

int runSetting(int index, int usual) {
    const QString word = qEnvironmentVariable(runVariable).section(u',', index, index);
    return word.isEmpty() ? usual : word.toInt();
}

/// Names two overlapping sprites that a fresh sort of the level draws in the opposite order.
QString orderFault(OpenLevel& level) {
    LiveLevel fresh(level.document().level());
    QHash<QString, int> places;
    for (const DrawItem& sprite : fresh.scene.order()) {
        places.insert(fresh.scene.nameOf(sprite), static_cast<int>(places.size()));
    }
    std::vector<std::tuple<QString, QRect, int>> drawn;
    for (const DrawItem& sprite : level.scene().order()) {
        const QString name = level.scene().nameOf(sprite);
        const QRect bounds = sprite.bounds();
        const int place = places.value(name, -1);
        // A filled rectangle can have a million tiles, and this is quadratic.
        const std::size_t reach = std::min<std::size_t>(drawn.size(), 500);
        for (const auto& [other, otherBounds, otherPlace] :
             std::span(drawn).last(places.size() > 5'000 ? reach : drawn.size())) {
            if (otherPlace > place && otherBounds.intersects(bounds)) {
                return other + " is behind " + name;
            }
        }
        drawn.emplace_back(name, bounds, place);
    }
    return drawn.size() == fresh.scene.order().size() ? "" : "the number of sprites differs";
}

class RandomInput : public testing::TestWithParam<int> {
protected:
    RandomInput() {
        for (const char* name : {"street", "garden", "courtyard", "market"}) {
            examples << scratch.copyExample(name);
        }
        workspace.settings().setValue("lastFolder", scratch.path());
        qputenv("TMPDIR",
                QFile::encodeName(state.path())); // The prop editor writes its own art there.
        QGuiApplication::clipboard()->clear();
        QObject::connect(&workspace, &Workspace::added, [this](OpenLevel* level) {
            originals[level] = level->document().level();
        });
        std::signal(SIGALRM, [](int) { std::abort(); });
        window.resize(1400, 900);
        window.show();
    }

    ~RandomInput() override {
        alarm(0);
        qputenv("TMPDIR", usualTemporaryFolder);
    }

    void note(const QString& action) {
        trail << action;
        if (qEnvironmentVariableIsSet(runVariable)) {
            std::cerr << action.toStdString() << '\n';
        }
    }

    static void expectReopensTheSame(OpenLevel& level) {
        const Level& open = level.document().level();
        const Level reopened = LevelFiles().load(level.path());
        EXPECT_TRUE(reopened == open) << level.title() << " reopens differently";
    }

    void checkCurrent() {
        OpenLevel* level = workspace.current();

        if (level == nullptr || level->walking()) {
            return;
        }
        // A drag by the keys lasts from one action to the next.
        if (level->document().inGesture() &&
            std::ranges::any_of(window.findChildren<ZoomView*>(), &ZoomView::isKeyboardPointing)) {
            return;
        }
        EXPECT_FALSE(level->document().inGesture()) << "a drag has outlived its button";
        EXPECT_EQ(orderFault(*level), "");
        if (!level->modified() && !level->path().isEmpty() &&
            level->files().changedOnDisk().isEmpty()) {
            expectReopensTheSame(*level);
        }
    }

    void checkHistory(OpenLevel& level, const QString& savePath) {
        level.walk().stop();
        const Level edited = level.document().level();
        QUndoStack& history = level.document().history();
        const int index = history.index();
        history.setIndex(0);
        EXPECT_NO_THROW(level.live().validate());
        EXPECT_TRUE(level.document().level() == originals[&level]) << "after undoing everything";
        EXPECT_EQ(orderFault(level), "") << "after undoing everything";
        history.setIndex(index);
        EXPECT_NO_THROW(level.live().validate());
        EXPECT_TRUE(level.document().level() == edited) << "after redoing everything";
        level.save(savePath);
        if (level.files().changedOnDisk().isEmpty()) {
            expectReopensTheSame(level);
        }
    }

    /// Steers the editor into a mode. Chance alone would seldom stay long in any of them.
    void steer(support::Monkey& monkey, int round) {
        if (workspace.current() == nullptr || round % 2 == 0) {
            window.start({examples[(2 * GetParam() + round / 2) % examples.size()]});
            monkey.settle();
        }
        OpenLevel& level = *workspace.current();
        level.walk().stop();
        support::Random random(GetParam() * 1'000 + round);
        const int layer = random.between(0, level.document().layerCount() - 1);
        if (layer >= 0 && layer < level.document().layerCount()) {
            level.selection().setLayer(layer);
            if (const auto& objects = level.document().layer(layer).objects; !objects.empty()) {
                level.selection().select({random.pick(objects).id});
            }
        }
        for (QDialog* other : window.findChildren<QDialog*>()) {
            other->close();
        }
        window.activateWindow();
        window.canvas()->setFocus();
        monkey.settle();
        monkey.press(std::array{"F6", "F4", "F5", "B"}[round % 4]);
        monkey.settle();
    }

    const QByteArray usualTemporaryFolder = QFile::encodeName(QDir::tempPath());
    support::Scratch scratch;
    support::Scratch state;
    QStringList examples;
    QStringList trail;
    std::map<const OpenLevel*, Level> originals;
    Workspace workspace{state.path(), scratch.path()};
    MainWindow window{workspace};
};

TEST_P(RandomInput, KeepsTheOrderTheHistoryAndTheFilesRight) {
    constexpr int roundLength = 30;
    ASSERT_TRUE(QTest::qWaitForWindowActive(&window));
    support::Monkey monkey(window, scratch.path(), GetParam(),
                           [this](const QString& action) { note(action); });
    for (int step = 0; step < runSetting(2, 4 * roundLength) && !HasFailure(); ++step) {
        alarm(hangTime);
        if (step % roundLength == 0) {
            steer(monkey, step / roundLength);
        }
        // Painting takes most of the time, so only some steps do.
        window.setUpdatesEnabled(step % 10 == 0);
        monkey.act(window.canvas());
        if (OpenLevel* level = workspace.current()) {
            EXPECT_NO_THROW(level->live().validate());
        }
        if (step % 3 == 0) {
            checkCurrent();
        }
    }
    for (ZoomView* view : window.findChildren<ZoomView*>()) {
        view->setKeyboardPointing(false);
    }
    for (int tab = 0; tab < workspace.count() && !HasFailure(); ++tab) {
        checkHistory(workspace.at(tab), scratch.path(QStringLiteral("end%1.level.json").arg(tab)));
    }
    EXPECT_FALSE(HasFailure()) << "the last actions:\n"
                               << trail.mid(std::max<qsizetype>(0, trail.size() - 25)).join(u'\n');
}

INSTANTIATE_TEST_SUITE_P(Seeded, RandomInput,
                         testing::Range(runSetting(0, 0), runSetting(0, 0) + runSetting(1, 2)),
                         testing::PrintToStringParamName());

} // namespace
} // namespace upstage
