#include "benchmarks/linked_point_sorter.hpp"
#include "benchmarks/towns.hpp"

#include <sortcore/point_sorter.hpp>

#include <array>

namespace bench {
namespace {

using sortcore::PointSorter;
using sortcore::Vec3;
using sortcore::detail::Rank;

std::vector<Vec3> pointsOf(const support::Town& town) {
    std::vector<Vec3> points;
    points.reserve(town.objects.size());
    for (const auto& object : town.objects) {
        points.push_back(object.placement.position);
    }
    return points;
}

template <typename Sorter, std::size_t Percent>
void pointFrame(benchmark::State& state) {
    const support::Town& town = townFor(state);
    Sorter sorter;
    sorter.assign(pointsOf(town));
    sorter.order();
    support::Fidget fidget(town, 2);
    for ([[maybe_unused]] auto pass : state) {
        fidget.frame(town.objects.size() * Percent / 100,
                     [&](std::uint32_t id, Vec3 to) { sorter.move(id, to); });
        benchmark::DoNotOptimize(sorter.order().data());
    }
}

enum class Input : std::uint8_t { Sorted, NearlySorted, Shuffled };

/// Returns two frames to switch between. In the order of one frame, the other is the wanted input.
std::array<std::vector<Vec3>, 2> framesFor(const support::Town& town, Input input) {
    std::array frames{pointsOf(town), pointsOf(town)};
    if (input == Input::NearlySorted) {
        support::Fidget(town, 2).frame(town.objects.size() / 100,
                                       [&](std::uint32_t id, Vec3 to) { frames[1][id] = to; });
    } else if (input == Input::Shuffled) {
        support::Random(3).shuffle(frames[1]);
    }
    return frames;
}

/// Hands every point to a container, moved or not, and reads the order.
template <typename Sorter>
void resortContainer(benchmark::State& state, Input input) {
    const auto frames = framesFor(townFor(state), input);
    Sorter sorter;
    sorter.assign(frames[0]);
    sorter.order();
    std::size_t turn = 0;
    for ([[maybe_unused]] auto pass : state) {
        const std::vector<Vec3>& points = frames[++turn % 2];
        for (std::uint32_t id = 0; id < points.size(); ++id) {
            sorter.move(id, points[id]);
        }
        benchmark::DoNotOptimize(sorter.order().data());
    }
}

/// Refreshes every key of last frame's array, whose ties are the ids, and sorts it.
template <typename Sort>
void resortArray(benchmark::State& state, Input input) {
    const auto frames = framesFor(townFor(state), input);
    std::vector<Rank> ranks;
    for (std::size_t id = 0; id < frames[0].size(); ++id) {
        ranks.push_back({sortcore::detail::pointKey(frames[0][id]), id});
    }
    Sort sort;
    sort(ranks);
    std::size_t turn = 0;
    for ([[maybe_unused]] auto pass : state) {
        const std::vector<Vec3>& points = frames[++turn % 2];
        for (Rank& rank : ranks) {
            rank.key = sortcore::detail::pointKey(points[rank.tie]);
        }
        sort(ranks);
        benchmark::DoNotOptimize(ranks.data());
    }
}

struct Introsort {
    void operator()(std::vector<Rank>& ranks) const { std::sort(ranks.begin(), ranks.end()); }
};

struct MergeSort {
    void operator()(std::vector<Rank>& ranks) const {
        std::stable_sort(ranks.begin(), ranks.end());
    }
};

/// Implements Shell sort with Ciura's gaps, extended by a factor of 2.25.
struct ShellSort {
    void operator()(std::vector<Rank>& ranks) const {
        for (const std::size_t gap :
             {40'412, 17'961, 7'983, 3'548, 1'577, 701, 301, 132, 57, 23, 10, 4, 1}) {
            for (std::size_t next = gap; next < ranks.size(); ++next) {
                const Rank rank = ranks[next];
                std::size_t place = next;
                for (; place >= gap && rank < ranks[place - gap]; place -= gap) {
                    ranks[place] = ranks[place - gap];
                }
                ranks[place] = rank;
            }
        }
    }
};

class RadixSort {
public:
    void operator()(std::vector<Rank>& ranks) {
        sorted_.clear();
        for (const auto record : radix_.sort(ranks)) {
            sorted_.push_back(ranks[record.index]);
        }
        ranks.swap(sorted_);
    }

private:
    sortcore::detail::RadixSorter radix_;
    std::vector<Rank> sorted_;
};

template <Input Kind>
bool registerResorts(const std::string& input) {
    const std::initializer_list<std::pair<std::string, void (*)(benchmark::State&, Input)>> methods{
        {"Contiguous", resortContainer<PointSorter>},
        {"Linked", resortContainer<LinkedPointSorter>},
        {"StdSort", resortArray<Introsort>},
        {"MergeSort", resortArray<MergeSort>},
        {"ShellSort", resortArray<ShellSort>},
        {"RadixSort", resortArray<RadixSort>}};
    for (const auto& [name, run] : methods) {
        benchmark::RegisterBenchmark((input + name).c_str(), run, Kind)->Apply(usualSizes);
    }
    return true;
}

BENCHMARK(pointFrame<PointSorter, 1>)->Name("PointFrame")->Apply(usualSizes);
BENCHMARK(pointFrame<LinkedPointSorter, 1>)->Name("LinkedFrame")->Apply(usualSizes);
BENCHMARK(pointFrame<PointSorter, 100>)->Name("PointCrowd")->Apply(usualSizes);
BENCHMARK(pointFrame<LinkedPointSorter, 100>)->Name("LinkedCrowd")->Apply(usualSizes);

[[maybe_unused]] const bool resortsRegistered =
    registerResorts<Input::Sorted>("Resort/Sorted/") &&
    registerResorts<Input::NearlySorted>("Resort/NearlySorted/") &&
    registerResorts<Input::Shuffled>("Resort/Shuffled/");

} // namespace
} // namespace bench
