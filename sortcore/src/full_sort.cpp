#include "full_sort.hpp"

#include "prefetch.hpp"

#include <algorithm>
#include <cassert>

#include <utility>

namespace sortcore::detail {
namespace {

/// A batch is so small that its nodes and their neighbours stay in the first-level cache.
constexpr std::uint32_t batchSize = 64;

} // namespace

void FullSort::run() {
    findPointOrder();
    sweep();
    // The first sort must allocate anyway, so it uses Boost. A later one may be a game's frame in
    // which everything moves, and a frame must not allocate.
    behind_.sort(std::exchange(firstRun_, false));
    rankComponents();
}

void FullSort::findPointOrder() {
    ranks_.resize(graph_.slotCount());
    nodesInUse_.resize(graph_.slotCount());
    std::size_t count = 0;
    for (std::uint32_t node = 0; node < nodesInUse_.size(); ++node) {
        if (graph_.isOrdered(node)) {
            nodesInUse_[count] = node;
            ranks_[count++] = graph_.sweepRank(node);
        }
    }
    nodesInUse_.resize(count);
    ranks_.resize(count);
    const auto sorted = radix_.sort(ranks_);
    sweepOrder_.resize(sorted.size());

    for (std::uint32_t place = 0; place < sorted.size(); ++place) {
        sweepOrder_[place] = nodesInUse_[sorted[place].index];
    }
}

/// Looks up each node's neighbours in the grid, and then inserts the node. Point order moves down
/// the screen, so the cells and the neighbours that it needs are still in the cache. Until the end,
/// the grid has places instead of nodes.
void FullSort::sweep() {
    const auto count = static_cast<std::uint32_t>(sweepOrder_.size());
    graph_.grid().reset(count);
    behind_.clear(count);
    swept_.resize(count);
    for (std::uint32_t first = 0; first < count; first += batchSize) {
        findPairs(first, std::min(first + batchSize, count));
        decidePairs(first);
    }
    graph_.grid().rename(sweepOrder_);
}

void FullSort::findPairs(std::uint32_t first, std::uint32_t end) {
    SpatialGrid& grid = graph_.grid();
    Digraph& edges = behind_.earlyEdges();
    found_.clear();
    edges.starts.resize(end + 1);
    for (std::uint32_t place = first; place < end; ++place) {
        prefetch(&graph_[ahead(sweepOrder_, place)]);
        const std::uint32_t index = sweepOrder_[place];
        const Node& node = graph_[index];
        swept_[place] = {node.solid.nearZ, graph_.inFrontFrom(index),
                         graph_.sortByFeet(index, index)};
        const std::size_t before = found_.size();
        grid.collectAndInsert(place, node.bounds, found_);
        if (!grid.exact()) {
            found_.keepOnly(before, [&](std::uint32_t other) {
                return graph_[sweepOrder_[other]].bounds.overlaps(node.bounds);
            });
        }
        edges.starts[place + 1] = static_cast<std::uint32_t>(edges.targets.size() + found_.size());
    }
}

/// First assumes that every pair is in point order, in one loop without a branch. Then corrects the
/// few pairs that are not. A wrong edge is not removed: it becomes a harmless self-loop.
void FullSort::decidePairs(std::uint32_t first) {
    Digraph& edges = behind_.earlyEdges();
    const std::size_t base = edges.targets.size();
    advances_.clear();
    advances_.resize(found_.size() + 1);
    for (std::uint32_t place = first + 1; place < edges.size(); ++place) {
        ++advances_[edges.starts[place] - base];
    }
    edges.targets.insert(edges.targets.end(), found_.begin(), found_.end());
    std::uint32_t* targets = edges.targets.data() + base;
    hardPairs_.resize(std::max(hardPairs_.size(), found_.size()));
    HardPair* hardEnd = hardPairs_.data();
    const auto pairs = static_cast<std::uint32_t>(found_.size());
    for (std::uint32_t pair = 0, place = first; pair < pairs; ++pair) {
        place += advances_[pair];
        const Swept& later = swept_[place];
        const Swept& earlier = swept_[targets[pair]];
        const int isInOrder =
            static_cast<int>(later.inFrontFrom <= earlier.nearZ) |
            (static_cast<int>(later.sortsByFeet) & static_cast<int>(earlier.sortsByFeet));
        *hardEnd = {pair, place};
        hardEnd += 1 - isInOrder;
    }
    decideHardPairs({hardPairs_.data(), hardEnd}, targets);
}

void FullSort::decideHardPairs(std::span<const HardPair> pairs, std::uint32_t* targets) {
    const auto decide = [&](HardPair pair) {
        const std::uint32_t earlier = found_[pair.index];
        if (graph_.briefVerdict(sweepOrder_[pair.laterPlace], sweepOrder_[earlier]).firstInFront ==
            0) {
            targets[pair.index] = pair.laterPlace;
            behind_.addLateEdge(earlier, pair.laterPlace);
        }
    };
    if (pairs.size() < PileTable::fewestPairs * batchSize / 2) {
        std::ranges::for_each(pairs, decide);
        return;
    }
    for (std::size_t i = PileTable::fewestPairs; i < pairs.size();
         i += PileTable::fewestPairs / 2) {
        if (pairs[i].laterPlace == pairs[i - PileTable::fewestPairs].laterPlace) {
            graph_.pile().add(sweepOrder_[pairs[i].laterPlace]);
        }
    }
    // The shapes of a pile do not fit in the cache, so each earlier one is loaded once for the
    // batch.
    groupIndices(hardPairsOfPlace_, pairs.back().laterPlace, pairs,
                 [&](HardPair pair) { return found_[pair.index]; });
    for (const std::uint32_t index : hardPairsOfPlace_.targets) {
        decide(pairs[index]);
    }
}

void FullSort::rankComponents() {
    ranking_.reset(graph_.slotCount());
    startOfNode_.resize(graph_.slotCount());
    std::vector<std::uint32_t>& order = list_.restart();
    order.resize(sweepOrder_.size());
    for (std::uint32_t place = 0; place < order.size(); ++place) {
        order[place] = sweepOrder_[behind_.order()[place]];
        startOfNode_[order[place]] = place;
    }
    for (const auto [start, size] : behind_.cyclic()) {
        const std::span members = std::span(order).subspan(start, size);
        std::ranges::copy(ranking_.order(ranking_.makeComponent(members)), members.begin());
        for (const std::uint32_t node : members) {
            startOfNode_[node] = start;
        }
    }
    // The entries are too large for the cache, so they are written in their own order.
    for (const std::uint32_t node : nodesInUse_) {
        ranking_[node].label = startOfNode_[node] * Ranking::spacing;
    }
}

} // namespace sortcore::detail
