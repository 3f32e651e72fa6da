#include "feedback/feedback_solver.hpp"
#include "support/random.hpp"

#include <sortcore/shortest_path.hpp>

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/topological_sort.hpp>
#include <gmock/gmock.h>

#include <map>
#include <numeric>

namespace sortcore::detail {
namespace {

using support::Random;

std::int64_t costOf(std::span<const std::uint32_t> order, const std::vector<Arc>& arcs) {
    std::vector<std::size_t> place(order.size(), none);
    for (std::size_t i = 0; i < order.size(); ++i) {
        place[order[i]] = i;
    }
    EXPECT_EQ(std::ranges::count(place, none), 0);
    std::int64_t cost = 0;
    for (const Arc& arc : arcs) {
        cost += place[arc.from] > place[arc.to] ? std::min(arc.weight, std::int64_t{1} << 40) : 0;
    }
    return cost;
}

/// Fixed arcs run from higher numbers to lower, so they form no cycle.
std::vector<Arc> randomArcs(Random& random, std::uint32_t size, int density, int fixedPercent) {
    std::vector<Arc> arcs;
    for (std::uint32_t a = 0; a < size; ++a) {
        for (std::uint32_t b = 0; b < a; ++b) {
            if (random.chance(density)) {
                const bool fixed = random.chance(fixedPercent);
                const bool down = fixed || random.chance(50);
                arcs.push_back(
                    {down ? a : b, down ? b : a, fixed ? Arc::fixedWeight : random.between(1, 99)});
            }
        }
    }
    return arcs;
}

std::int64_t tryEveryOrder(std::uint32_t size, const std::vector<Arc>& arcs) {
    std::vector<std::uint32_t> order(size);
    std::iota(order.begin(), order.end(), 0U);
    std::int64_t best = costOf(order, arcs);
    while (std::next_permutation(order.begin(), order.end())) {
        best = std::min(best, costOf(order, arcs));
    }
    return best;
}

/// Tries every vertex as the last of every subset. It prunes nothing and shares no code with the
/// solver.
std::int64_t tryEverySubset(std::uint32_t size, const std::vector<Arc>& arcs) {
    std::vector<std::vector<Arc>> leaving(size);
    for (const Arc& arc : arcs) {
        leaving[arc.from].push_back(arc);
    }
    std::vector<std::int64_t> best(std::size_t{1} << size, Arc::fixedWeight);
    best[0] = 0;
    for (std::uint32_t set = 1; set < best.size(); ++set) {
        for (std::uint32_t last = 0; last < size; ++last) {
            if ((set >> last & 1U) != 0) {
                std::int64_t cost = best[set ^ 1U << last];
                for (const Arc& arc : leaving[last]) {
                    cost += (set >> arc.to & 1U) * std::min(arc.weight, std::int64_t{1} << 40);
                }
                best[set] = std::min(best[set], cost);
            }
        }
    }
    return best.back();
}

TEST(Feedback, EqualsBruteForceOverAllOrders) {
    Random random(1);
    FeedbackSolver solver;
    for (int round = 0; round < 140; ++round) {
        const std::uint32_t size = 2 + round % 7;
        const auto arcs = randomArcs(random, size, 80, 15);
        ASSERT_EQ(costOf(solver.solve(size, arcs), arcs), tryEveryOrder(size, arcs)) << round;
    }
}

TEST(Feedback, IsExactUpToSixteenVertices) {
    Random random(2);
    FeedbackSolver solver;
    for (int round = 0; round < 96; ++round) {
        const std::uint32_t size = 9 + round % 8;
        const auto arcs = randomArcs(random, size, random.between(25, 100), 8);
        ASSERT_EQ(costOf(solver.solve(size, arcs), arcs), tryEverySubset(size, arcs)) << round;
    }
}

TEST(Feedback, IsWithinFivePercentJustPastTheExactLimit) {
    Random random(3);
    FeedbackSolver solver;
    for (int round = 0; round < 18; ++round) {
        const std::uint32_t size = 17 + round % 3;
        const auto arcs = randomArcs(random, size, random.between(25, 100), 5);
        ASSERT_LE(costOf(solver.solve(size, arcs), arcs) * 100, tryEverySubset(size, arcs) * 105);
    }
}

/// Adds cycles that each have one arc against a hidden order. Every order must pay each cycle's
/// weight, and the hidden one pays no more, so the returned sum is the optimum. `reach` keeps arcs
/// local.
std::int64_t plantCycles(Random& random, int size, int cycles, int reach, std::vector<Arc>& arcs) {
    std::vector<std::uint32_t> hidden(size);
    std::iota(hidden.begin(), hidden.end(), 0U);
    random.shuffle(hidden);
    std::map<std::pair<int, int>, std::int64_t> weights;
    std::int64_t optimum = 0;
    for (int cycle = 0; cycle < cycles; ++cycle) {
        const int weight = random.between(1, 60);
        const int first = random.between(0, size - 3);
        int at = first;
        for (int steps = random.between(2, 5); steps > 0 && at < size - 1; --steps) {
            const int next = std::min(at + random.between(1, reach), size - 1);
            weights[{at, next}] += weight;
            at = next;
        }
        weights[{at, first}] += weight;
        optimum += weight;
    }
    for (int extra = 0; extra < cycles; ++extra) {
        const int from = random.between(0, size - 2);
        weights[{from, std::min(from + random.between(1, reach), size - 1)}] +=
            random.between(1, 60);
    }
    for (const auto& [ends, weight] : weights) {
        arcs.push_back({hidden[ends.first], hidden[ends.second], weight});
    }
    return optimum;
}

TEST(Feedback, IsWithinFivePercentOfAPlantedOptimum) {
    Random random(4);
    FeedbackSolver solver;
    for (const int size : {25, 60, 150, 400, 1500}) {
        for (const int cycles : {size / 3, size, 4 * size}) {
            for (const int reach : {4, 12, size / 4}) {
                std::vector<Arc> arcs;
                const std::int64_t optimum = plantCycles(random, size, cycles, reach, arcs);
                const std::int64_t cost = costOf(solver.solve(size, arcs), arcs);
                EXPECT_GE(cost, optimum);
                EXPECT_LE(cost * 100, optimum * 105) << size << ' ' << cycles << ' ' << reach;
            }
        }
    }
}

TEST(Feedback, KeepsEveryFixedArcAndBoundsItsWorkOnADenseGraph) {
    Random random(5);
    const auto arcs = randomArcs(random, 600, 100, 2);
    FeedbackSolver solver;
    EXPECT_LT(costOf(solver.solve(600, arcs), arcs), std::int64_t{1} << 40);
    EXPECT_LT(solver.steps(), 101'000'000 + 32 * std::ssize(arcs));
}

using BoostGraph = boost::adjacency_list<>;

TEST(Feedback, TheFirstOrderAgreesWithBoostsTopologicalSort) {
    Random random(6);
    for (std::uint32_t size = 2; size < 40; ++size) {
        // Every pair has a fixed arc, so there is only one topological order.
        std::vector<std::uint32_t> shuffled(size);
        std::iota(shuffled.begin(), shuffled.end(), 0U);
        random.shuffle(shuffled);
        std::vector<Arc> arcs = randomArcs(random, size, 100, 100);
        BoostGraph fixedArcs(size);
        for (Arc& arc : arcs) {
            arc = {shuffled[arc.from], shuffled[arc.to], arc.weight};
            add_edge(arc.from, arc.to, fixedArcs);
        }
        std::vector<std::size_t> expected(size);
        boost::topological_sort(fixedArcs, expected.rbegin());

        WeightedGraph graph;
        graph.assign(size, arcs);
        Ordering ordering;
        Sifting().start(graph, ordering);
        ASSERT_TRUE(std::ranges::equal(ordering.vertices, expected)) << size;
    }
}

TEST(Feedback, AnArcStaysDroppedOnlyIfBoostFindsItsCycle) {
    Random random(7);
    for (std::uint32_t size = 5; size < 60; ++size) {
        const std::vector<Arc> arcs = randomArcs(random, size, 20, 0);
        WeightedGraph graph;
        graph.assign(size, arcs);
        Ordering ordering;
        Sifting().start(graph, ordering);
        const Ordering before = ordering;
        Budget budget{1'000'000'000};
        CyclePacking packing(graph, ordering, budget);
        packing.start();
        packing.restoreArcs();

        BoostGraph kept(size);
        for (const Arc& arc : arcs) {
            ASSERT_TRUE(ordering.keeps(arc) || !before.keeps(arc));
            if (ordering.keeps(arc)) {
                add_edge(arc.from, arc.to, kept);
            }
        }
        ShortestPath<BoostGraph> search;
        for (const Arc& arc : arcs) {
            ASSERT_EQ(search.find(kept, arc.to, arc.from), !ordering.keeps(arc)) << size;
        }
    }
}

} // namespace
} // namespace sortcore::detail
