#include "benchmarks/editor_window.hpp"
#include "model/marker_edits.hpp"
#include "scene/picking.hpp"
#include "ui/session/level_operations.hpp"
#include "walk/walk.hpp"

#include <QMouseEvent>
#include <QTemporaryDir>
#include <benchmark/benchmark.h>

namespace bench {
namespace {

using namespace upstage;

/// The window with a town of `count` objects.
class Editor {
public:
    explicit Editor(std::size_t count) : path_(writeLevelOf(count, folder_.path())) {}

    void open() { window_.open(path_); }
    void close() { window_.close(); }
    Canvas& canvas() { return window_.canvas(); }
    Workspace& workspace() { return window_.workspace(); }

    /// Hands the canvas one mouse event, and lets the window catch up and repaint.
    void mouse(QEvent::Type type, QPoint at, Qt::MouseButton button) {
        QMouseEvent event(type, at, at, type == QEvent::MouseMove ? Qt::NoButton : button,
                          type == QEvent::MouseButtonRelease ? Qt::NoButton : button, {});
        QCoreApplication::sendEvent(&canvas(), &event);
        QCoreApplication::processEvents();
    }

    /// Drags back and forth, two pixels per step.
    void drag(benchmark::State& state, QPoint from, Qt::MouseButton button) {
        mouse(QEvent::MouseButtonPress, from, button);
        int step = 0;
        for ([[maybe_unused]] auto pass : state) {
            const int along = 2 * std::abs(++step % 200 - 100) - 200;
            mouse(QEvent::MouseMove, from + QPoint(along, along / 2), button);
        }
        mouse(QEvent::MouseButtonRelease, from, button);
    }

private:
    OffscreenApplication application_;
    QTemporaryDir folder_;
    QString path_;
    EditorWindow window_;
};

void editorDrag(benchmark::State& state) {
    Editor editor(state.range(0));
    editor.open();
    QPoint pixel(415, -440);
    editor.canvas().moveCamera([&](Camera& camera) {
        camera.setZoom(static_cast<double>(state.range(1)), {});
        camera.centreOn(pixel);
    });
    while (objectsAt(editor.canvas().level().scene(), pixel).isEmpty()) {
        ++pixel.rx();
    }
    editor.drag(state, editor.canvas().widgetPointOf(pixel), Qt::LeftButton);
    if (!editor.canvas().level().modified()) {
        state.SkipWithError("nothing was dragged");
    }
}

enum class Stroke : std::uint8_t { Stamp, Random, Terrain, Scatter, Marker, Turn };

/// Adds a tile layer and a terrain set of 16 tiles, and makes those the brush.
void prepareTiles(OpenLevel& level) {
    Document& document = level.document();
    std::vector<Prop> tiles(16, document.level().propSets.front().props.front());
    for (unsigned bits = 0; bits < tiles.size(); ++bits) {
        for (unsigned corner = 0; corner < 4; ++corner) {
            tiles[bits].terrains["Ground"][2 * corner + 1] =
                (bits >> corner & 1U) != 0 ? "sand" : "grass";
        }
    }
    const Addition added = addProps(document, tiles);
    document.commit({}, added.edits);
    document.commit({}, newTileLayer(level));
    level.setBrush(added.references);
    level.changePicks([](ToolPicks& picks) {
        picks = {.terrainSetKey = "own", .terrainSet = "Ground", .terrain = "sand"};
    });
}

/// Returns the tool for the stroke, once the level has what that needs at `pixel`.
ToolKind prepareStroke(OpenLevel& level, Stroke stroke, QPoint pixel) {
    switch (stroke) {
    case Stroke::Scatter:
        level.setBrush(QStringList{"town/0", "town/1"});
        return ToolKind::Place;
    case Stroke::Marker:
        level.document().commit(
            {}, addMarkers(level.document(), 0,
                           {{"start", Marker::Shape::Point, QList<QPointF>{pixel}}}));
        return ToolKind::Select;
    case Stroke::Turn:
        level.selection().select({"object-0"});
        return ToolKind::Transform;
    default:
        prepareTiles(level);
        return stroke == Stroke::Terrain ? ToolKind::Terrain : ToolKind::Brush;
    }
}

/// Measures one move of the pointer, with its repaint. The stroke keeps to new ground, so that a
/// brush always has work.
void editorStroke(benchmark::State& state, Stroke stroke) {
    Editor editor(state.range(0));
    editor.open();
    Canvas& canvas = editor.canvas();
    canvas.moveCamera([](Camera& camera) {
        camera.setZoom(1, {});
        camera.centreOn({415, -440});
    });
    const QPoint from(100, 100);
    const ToolKind tool =
        prepareStroke(canvas.level(), stroke, canvas.camera().toLevel(from).toPoint());
    editor.workspace().changeOptions([=](ViewOptions& options) {
        options.tool = tool;
        options.random = stroke == Stroke::Random || stroke == Stroke::Scatter;
    });
    QCoreApplication::processEvents();
    const int stepsBefore = canvas.level().document().history().count();
    editor.mouse(QEvent::MouseButtonPress, from, Qt::LeftButton);
    int step = 0;
    for ([[maybe_unused]] auto pass : state) {
        ++step;
        editor.mouse(QEvent::MouseMove,
                     from + QPoint(16 * std::abs((step + 100) % 200 - 100), 2 * step),
                     Qt::LeftButton);
    }
    editor.mouse(QEvent::MouseButtonRelease, from, Qt::LeftButton);
    if (canvas.level().document().history().count() == stepsBefore) {
        state.SkipWithError("the stroke changed nothing");
    }
}

void atBothSizes(benchmark::internal::Benchmark* run) {
    run->Arg(1'000)->Arg(100'000)->Unit(benchmark::kMillisecond)->UseRealTime()->Iterations(450);
}

void editorPanWhole(benchmark::State& state) {
    Editor editor(state.range(0));
    editor.open();
    editor.canvas().fitLevel();
    QCoreApplication::processEvents();
    editor.drag(state, {900, 600}, Qt::MiddleButton);
}

/// Measures the time from the file to the first picture of the whole level.
void editorOpen(benchmark::State& state) {
    Editor editor(state.range(0));
    for ([[maybe_unused]] auto pass : state) {
        editor.open();
        state.PauseTiming();
        editor.close();
        state.ResumeTiming();
    }
}

/// Measures one tick of walk mode with its sort and its problems, but without painting.
void walkTick(benchmark::State& state) {
    const QTemporaryDir folder;
    Level level = LevelFiles().load(writeLevelOf(state.range(0), folder.path()));
    level.settings.walk.area = QRect(0, -800, 800, 800);
    for (Prop& prop : level.propSets.front().props) {
        prop.animations = {{"idle", {{}}}, {"walk", {{}, {}}}};
        prop.sockets = {{"grip"}};
    }
    std::vector<Object>& objects = level.layers.front().objects;
    for (std::size_t index = 20; index < objects.size(); index += 20) {
        objects[index].heldBy = Hold{objects[index - 1].id, "grip"};
    }
    LiveLevel live(std::move(level));
    Walk walk(live.document, live.scene, "object-0");
    walk.addWalkers(static_cast<int>(state.range(1)));
    int tick = 0;
    for ([[maybe_unused]] auto pass : state) {
        ++tick;
        walk.tick({tick / 50 % 3 - 1, tick / 70 % 3 - 1, tick % 90 == 0});
    }
    state.counters["walkers"] = 1 + walk.crowdSize();
}

BENCHMARK(walkTick)
    ->Name("WalkTick")
    ->ArgNames({"", "crowd"})
    ->ArgsProduct({{1'000, 100'000}, {0, 50}})
    ->Unit(benchmark::kMicrosecond)
    ->Iterations(1'200);
BENCHMARK(editorDrag)
    ->Name("EditorDrag")
    ->ArgNames({"", "zoom"})
    ->ArgsProduct({{1'000, 100'000}, {1, 2}})
    ->Unit(benchmark::kMillisecond)
    ->UseRealTime()
    ->Iterations(450);
BENCHMARK_CAPTURE(editorStroke, stamp, Stroke::Stamp)
    ->Name("EditorStroke/stamp")
    ->Apply(atBothSizes);
BENCHMARK_CAPTURE(editorStroke, random, Stroke::Random)
    ->Name("EditorStroke/random")
    ->Apply(atBothSizes);
BENCHMARK_CAPTURE(editorStroke, terrain, Stroke::Terrain)
    ->Name("EditorStroke/terrain")
    ->Apply(atBothSizes);
BENCHMARK_CAPTURE(editorStroke, scatter, Stroke::Scatter)
    ->Name("EditorStroke/scatter")
    ->Apply(atBothSizes);
BENCHMARK_CAPTURE(editorStroke, marker, Stroke::Marker)
    ->Name("EditorStroke/marker")
    ->Apply(atBothSizes);
BENCHMARK_CAPTURE(editorStroke, turn, Stroke::Turn)->Name("EditorStroke/turn")->Apply(atBothSizes);
BENCHMARK(editorPanWhole)
    ->Name("EditorPanWhole")
    ->Arg(100'000)
    ->Unit(benchmark::kMillisecond)
    ->UseRealTime()
    ->Iterations(450);
BENCHMARK(editorOpen)
    ->Name("EditorOpen")
    ->Arg(100'000)
    ->Unit(benchmark::kMillisecond)
    ->UseRealTime()
    ->Iterations(3);

} // namespace
} // namespace bench
