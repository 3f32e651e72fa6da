#include "benchmarks/towns.hpp"
#include "pair_rule.hpp"
#include "support/heap.hpp"

namespace bench {
namespace {

using namespace sortcore;
using support::Town;

void stdSort(benchmark::State& state) {
    struct Record {
        std::uint32_t key;
        std::uint32_t index;
    };
    // There are so many different shuffles that the branch predictor cannot learn them.
    const auto size = static_cast<std::uint32_t>(state.range(0));
    support::Random random(1);
    std::vector<std::vector<Record>> shuffles(std::max(1U, 400'000 / size));
    for (auto& records : shuffles) {
        for (std::uint32_t index = 0; index < size; ++index) {
            records.push_back({static_cast<std::uint32_t>(random.next()), index});
        }
    }
    std::vector<Record> records;
    std::size_t turn = 0;
    for ([[maybe_unused]] auto pass : state) {
        records = shuffles[turn++ % shuffles.size()];
        std::sort(records.begin(), records.end(), [](Record a, Record b) { return a.key < b.key; });
        benchmark::DoNotOptimize(records.data());
    }
}

/// Emits each object after those behind it, and ignores cycles.
std::vector<std::uint32_t> depthFirstOrder(const std::vector<std::vector<std::uint32_t>>& behind) {
    std::vector<std::uint32_t> order;
    std::vector<bool> seen(behind.size());
    std::vector<std::pair<std::uint32_t, std::size_t>> path;
    const auto enter = [&](std::uint32_t object) {
        if (!seen[object]) {
            seen[object] = true;
            path.emplace_back(object, 0);
        }
    };
    for (std::uint32_t root = 0; root < behind.size(); ++root) {
        for (enter(root); !path.empty();) {
            if (auto& [object, next] = path.back(); next < behind[object].size()) {
                enter(behind[object][next++]);
            } else {
                order.push_back(object);
                path.pop_back();
            }
        }
    }
    return order;
}

/// Measures the usual method, which compares all pairs, with sortcore's own pair rule.
void allPairs(benchmark::State& state) {
    const Town& town = townFor(state);
    const auto kernels = detail::Kernels::choose(true);
    const auto size = static_cast<std::uint32_t>(town.objects.size());
    for ([[maybe_unused]] auto pass : state) {
        std::vector<Rect> bounds;
        std::vector<detail::Solid> solids;
        for (const Town::Object& object : town.objects) {
            bounds.push_back(town.boundsOf(object));
            solids.push_back(detail::Solid::place(
                town.looks[object.look].parts().front().shape.data(), object.placement));
        }
        std::vector<std::vector<std::uint32_t>> behind(size);
        for (std::uint32_t i = 0; i < size; ++i) {
            const Rect a = bounds[i];
            for (std::uint32_t j = 0; j < i; ++j) {
                const Rect& b = bounds[j];
                if (a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom) {
                    const auto verdict = detail::compareSolids(solids[i], solids[j], kernels);
                    const bool inFront = !verdict || verdict->firstInFront;
                    behind[inFront ? i : j].push_back(inFront ? j : i);
                }
            }
        }
        benchmark::DoNotOptimize(depthFirstOrder(behind));
    }
}

void describe(benchmark::State& state, const Town& town) {
    const auto before = support::heapUse();
    Scene scene;
    town.addTo(scene);
    scene.order();
    const auto size = static_cast<double>(town.objects.size());
    state.counters["bytes"] =
        static_cast<double>(support::heapUse().liveBytes - before.liveBytes) / size;
    const auto edges = scene.edges({-maxCoordinate, -maxCoordinate, maxCoordinate, maxCoordinate});
    state.counters["overlaps"] = 2 * static_cast<double>(edges.size()) / size;
    state.counters["components"] = static_cast<double>(scene.costlyComponents().size());
}

/// The time includes making the scene, adding every object and destroying the scene.
template <TownMaker Make, bool Vector = true, bool Cutting = false>
void graphCold(benchmark::State& state) {
    const Town& town = townFor<Make>(state);
    for ([[maybe_unused]] auto pass : state) {
        Scene scene({.vectorInstructions = Vector, .cutting = Cutting});
        town.addTo(scene);
        benchmark::DoNotOptimize(scene.drawList().sprites.data());
    }
    describe(state, town);
}

template <TownMaker Make, std::size_t Percent, bool Listed = false, bool Cutting = false>
void graphFrame(benchmark::State& state) {
    const Town& town = townFor<Make>(state);
    Scene scene({.cutting = Cutting});
    const std::vector<Handle> handles = town.addTo(scene);
    support::Fidget fidget(town, 2);
    if (Listed) {
        fidget.inListedOrder();
    }
    const auto frame = [&] {
        fidget.frame(handles.size() * Percent / 100,
                     [&](std::uint32_t index, Vec3 to) { scene.move(handles[index], to); });
        benchmark::DoNotOptimize(scene.drawList().sprites.data());
    };
    scene.order();
    frame();
    for ([[maybe_unused]] auto pass : state) {
        frame();
    }
    state.counters["entries"] =
        static_cast<double>(scene.drawList().sprites.size()) / static_cast<double>(handles.size());
}

/// Every two objects overlap, and most of their solids pass through each other.
void pile(benchmark::State& state) {
    const Town& town = townFor<Town::pile>(state);
    for ([[maybe_unused]] auto pass : state) {
        Scene scene;
        town.addTo(scene);
        benchmark::DoNotOptimize(scene.order().data());
    }
}

BENCHMARK(stdSort)->Name("StdSort")->Apply(usualSizes)->Arg(1'000'000);
BENCHMARK(allPairs)->Name("AllPairs")->Arg(1'000)->Arg(10'000)->Unit(benchmark::kMillisecond);
BENCHMARK(graphCold<Town::mixed>)->Name("GraphCold")->Apply(usualSizes)->Arg(1'000'000);
BENCHMARK(graphFrame<Town::mixed, 1>)->Name("GraphFrame")->Apply(usualSizes);
BENCHMARK(graphFrame<Town::mixed, 100, true>)->Name("GraphCrowd")->Apply(usualSizes);
BENCHMARK(graphFrame<Town::mixed, 100>)->Name("ShuffledCrowd")->Apply(usualSizes);
BENCHMARK(graphFrame<Town::mixed, 10>)->Name("GraphTenth")->Apply(usualSizes);
BENCHMARK(graphCold<Town::mixed, false>)->Name("PlainCold")->Apply(usualSizes);
BENCHMARK(graphCold<Town::walled>)->Name("WallsCold")->Apply(usualSizes);
BENCHMARK(graphFrame<Town::walled, 1>)->Name("WallsFrame")->Apply(usualSizes);
BENCHMARK(graphCold<Town::scaffold>)->Name("ScaffoldCold")->Apply(usualSizes);
BENCHMARK(graphFrame<Town::scaffold, 1>)->Name("ScaffoldFrame")->Apply(usualSizes);
BENCHMARK(graphCold<Town::mixed, true, true>)->Name("CutCold")->Apply(usualSizes);
BENCHMARK(graphFrame<Town::mixed, 1, false, true>)->Name("CutFrame")->Apply(usualSizes);
BENCHMARK(graphCold<Town::scaffold, true, true>)->Name("CutScaffoldCold")->Apply(usualSizes);
BENCHMARK(graphFrame<Town::scaffold, 1, false, true>)->Name("CutScaffoldFrame")->Apply(usualSizes);
BENCHMARK(pile)->Name("Pile")->Arg(2'000)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace bench
