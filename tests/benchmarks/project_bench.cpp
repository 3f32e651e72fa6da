#include "benchmarks/editor_window.hpp"
#include "cli/command_line.hpp"
#include "project/gathering.hpp"

#include <QFile>
#include <QTextStream>
#include <benchmark/benchmark.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace bench {
namespace {

/// Levels of 2,000 objects each, which share one prop set.
class TownProject {
public:
    explicit TownProject(std::int64_t count) : levels_{writeLevelOf(2'000, folder_.path())} {
        while (levels_.size() < count) {
            levels_ << folder_.filePath(QStringLiteral("town-%1.level.json").arg(levels_.size()));
            QFile::copy(levels_.front(), levels_.back());
        }
        upstage::createProject(path());
    }

    QString path() const { return folder_.filePath("towns.upstage.json"); }
    const QStringList& levels() const { return levels_; }

private:
    QTemporaryDir folder_;
    QStringList levels_;
};

/// Qt's containers and images do not use `operator new`, so this asks the C library.
double megabytesInUse() {
#ifdef __GLIBC__
    const auto use = mallinfo2();
    return static_cast<double>(use.uordblks + use.hblkhd) / 1e6;
#else
    return 0;
#endif
}

/// Measures the time from the project's file to the first picture of a level, with the dock shown.
void projectOpen(benchmark::State& state) {
    const OffscreenApplication application;
    const TownProject project(state.range(0));
    EditorWindow window;
    for ([[maybe_unused]] auto pass : state) {
        window.open(project.path());
        state.PauseTiming();
        state.counters["MB"] = megabytesInUse();
        window.close();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        state.ResumeTiming();
    }
}

/// Checks all levels in one call, or each in a call of its own.
void projectCheck(benchmark::State& state) {
    const OffscreenApplication application;
    const TownProject project(state.range(0));
    const QStringList files = state.range(1) != 0 ? QStringList{project.path()} : project.levels();
    for ([[maybe_unused]] auto pass : state) {
        QString printed;
        QTextStream out(&printed);
        for (const QString& file : files) {
            if (upstage::runCommandLine({"check", file}, out, out) == upstage::Failure) {
                state.SkipWithError("a level could not be read");
            }
        }
    }
}

BENCHMARK(projectOpen)
    ->Name("ProjectOpen")
    ->Arg(1)
    ->Arg(300)
    ->Unit(benchmark::kMillisecond)
    ->UseRealTime()
    ->Iterations(10);
BENCHMARK(projectCheck)
    ->Name("ProjectCheck")
    ->ArgNames({"", "together"})
    ->ArgsProduct({{300}, {0, 1}})
    ->Unit(benchmark::kMillisecond)
    ->MeasureProcessCPUTime()
    ->UseRealTime()
    ->Iterations(1);

} // namespace
} // namespace bench
