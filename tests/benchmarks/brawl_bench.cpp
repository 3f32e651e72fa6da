// These benchmarks report the slowest frame of a fight, through the C API and with its draw list.
#include "support/brawl.hpp"

#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>
#include <vector>

namespace bench {
namespace {

/// Each pass plays the whole fight in a new world. Only the first draw list, which is part of
/// loading, is not timed. So the frames in which buffers grow count too.
template <typename Fight, bool Cutting = false>
void worstFrame(benchmark::State& state) {
    using Clock = std::chrono::steady_clock;
    std::size_t mostSprites = 0;
    for ([[maybe_unused]] auto pass : state) {
        Fight fight(static_cast<int>(state.range(0)));
        if (Cutting) {
            sortcore_set_cutting(fight.world(), true);
            fight.draw();
        }
        Clock::duration worst{};
        for (int frame = 0; frame < Fight::frames; ++frame) {
            const Clock::time_point start = Clock::now();
            const std::size_t sprites = fight.playFrame(frame).size();
            worst = std::max(worst, Clock::now() - start);
            mostSprites = std::max(mostSprites, sprites);
        }
        state.SetIterationTime(std::chrono::duration<double>(worst).count());
    }
    state.counters["mostSprites"] = static_cast<double>(mostSprites);
}

BENCHMARK(worstFrame<support::Brawl>)
    ->Name("WorstBrawl")
    ->Arg(200)
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK(worstFrame<support::Brawl, true>)
    ->Name("CutBrawl")
    ->Arg(200)
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK(worstFrame<support::Burst>)
    ->Name("WorstBurst")
    ->Arg(1000)
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond);

} // namespace
} // namespace bench
