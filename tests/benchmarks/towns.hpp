#pragma once

#include "support/town.hpp"

#include <benchmark/benchmark.h>

#include <map>

namespace bench {

using TownMaker = support::Town (*)(std::size_t, std::uint64_t);

/// The town of the benchmark's size. Making one takes longer than sorting it, so it is kept.
template <TownMaker Make = support::Town::mixed>
const support::Town& townFor(const benchmark::State& state) {
    static std::map<std::int64_t, support::Town> towns;
    const std::int64_t size = state.range(0);
    if (!towns.contains(size)) {
        towns.emplace(size, Make(size, 1));
    }
    return towns.at(size);
}

inline void usualSizes(benchmark::internal::Benchmark* benchmark) {
    benchmark->Arg(1'000)->Arg(10'000)->Arg(100'000)->Unit(benchmark::kMillisecond);
}

} // namespace bench
