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
    addLateEdges();
    // The first sort must allocate anyway, so it uses Boost. A later one may be a game's frame in
    // which everything moves, and a frame must not allocate.
    if (std::exchange(firstRun_, false)) {
        components_.findWithBoost(behind_);
    } else {
        components_.find(behind_);
    }
    assert(behind_.size() == sweepOrder_.size());
    rankComponents();
}

void FullSort::findPointOrder() {
    ranks_.clear();
    ranks_.reserve(graph_.slotCount());
    nodesInUse_.clear();
    nodesInUse_.reserve(graph_.slotCount());
    for (std::uint32_t node = 0; node < graph_.slotCount(); ++node) {
        if (graph_.isOrdered(node)) {
            nodesInUse_.push_back(node);
            ranks_.push_back(graph_.sweepRank(node));
        }
    }
    const auto sorted = radix_.sort(ranks_);
    sweepOrder_.resize(sorted.size());
    for (std::size_t place = 0; place < sorted.size(); ++place) {
        sweepOrder_[place] = nodesInUse_[sorted[place].index];
    }
}

/// Looks up each node's neighbours in the grid, and then inserts the node. Point order moves down
/// the screen, so the cells and the neighbours that it needs are still in the cache.
void FullSort::sweep() {
    const auto count = static_cast<std::uint32_t>(sweepOrder_.size());
    graph_.grid().reset(count);
    behind_.clear();
    behind_.starts.reserve(count + 1);
    behind_.targets.reserve(std::size_t{4} * count);
    lateEdges_.clear();
    for (std::uint32_t first = 0; first < count; first += batchSize) {
        findPairs(first, std::min(first + batchSize, count));
        decidePairs(first);
    }
}

void FullSort::findPairs(std::uint32_t first, std::uint32_t end) {
    SpatialGrid& grid = graph_.grid();
    found_.clear();
    for (std::uint32_t place = first; place < end; ++place) {
        prefetch(&graph_[ahead(sweepOrder_, place)]);
        Node& node = graph_[sweepOrder_[place]];
        node.sweepPlace = place;
        const std::size_t before = found_.size();
        grid.collectAndInsert(sweepOrder_[place], node.bounds, found_);
        if (!grid.exact()) {
            found_.keepOnly(before,
                            [&](auto other) { return graph_[other].bounds.overlaps(node.bounds); });
        }
        behind_.starts.push_back(
            static_cast<std::uint32_t>(behind_.targets.size() + found_.size()));
    }
}

/// First assumes that every pair is in point order, in one loop without a branch. Then corrects the
/// few pairs that are not. A wrong edge is not removed: it becomes a harmless self-loop.
void FullSort::decidePairs(std::uint32_t first) {
    const std::size_t base = behind_.targets.size();
    advances_.clear();
    advances_.resize(found_.size() + 1);
    for (std::uint32_t place = first + 1; place < behind_.size(); ++place) {
        ++advances_[behind_.starts[place] - base];
    }
    behind_.targets.resize(base + found_.size());
    std::uint32_t* targets = behind_.targets.data() + base;
    std::uint32_t* hardEnd = hardPairs_.room(2 * found_.size());
    const std::uint32_t* hard = hardEnd;
    const auto listHardPairs = [&](auto isInOrder) {
        for (std::uint32_t pair = 0, place = first; pair < found_.size(); ++pair) {
            place += advances_[pair];
            targets[pair] = graph_[found_[pair]].sweepPlace;
            hardEnd[0] = pair;
            hardEnd[1] = place;
            hardEnd += isInOrder(sweepOrder_[place], found_[pair]) ? 0 : 2;
        }
    };
    if (graph_.hasCharacters()) {
        listHardPairs([&](std::uint32_t later, std::uint32_t earlier) {
            return graph_.sortByFeet(later, earlier) || graph_.clearlyInFront(later, earlier);
        });
    } else {
        listHardPairs(
            [&](auto later, auto earlier) { return graph_.clearlyInFront(later, earlier); });
    }
    for (; hard != hardEnd; hard += 2) {
        if (!graph_.verdict(sweepOrder_[hard[1]], found_[hard[0]]).firstInFront) {
            lateEdges_.push_back({std::exchange(targets[hard[0]], hard[1]), hard[1]});
        }
    }
}

/// Merges the late edges in place, from the back. The late edges of a vertex stay in point order.
void FullSort::addLateEdges() {
    ranks_.resize(lateEdges_.size());
    for (std::size_t i = 0; i < lateEdges_.size(); ++i) {
        ranks_[i] = {lateEdges_[i].front, 0};
    }
    const auto sorted = radix_.sort(ranks_);
    auto waiting = static_cast<std::uint32_t>(sorted.size());
    auto end = static_cast<std::uint32_t>(behind_.targets.size());
    behind_.targets.resize(end + waiting);
    std::uint32_t vertex = behind_.size();
    for (; waiting > 0; --waiting) {
        const LateEdge edge = lateEdges_[sorted[waiting - 1].index];
        if (vertex > edge.front) {
            const std::uint32_t start = behind_.starts[edge.front + 1];
            std::uint32_t* targets = behind_.targets.data();
            std::copy_backward(targets + start, targets + end, targets + end + waiting);
            end = start;
            for (; vertex > edge.front; --vertex) {
                behind_.starts[vertex] += waiting;
            }
        }
        behind_.targets[end + waiting - 1] = edge.behind;
    }
}

void FullSort::rankComponents() {
    ranking_.reset(graph_.slotCount());
    list_.clear();
    list_.reserve(graph_.slotCount());
    for (std::uint32_t component = 0; component < components_.count(); ++component) {
        const auto append = [&](std::uint32_t node) {
            ranking_[node].label = component * Ranking::spacing;
            list_.append(node, ranking_.rankOf(node));
        };
        const auto vertices = components_.members(component);
        prefetch(&ranking_[ahead(sweepOrder_, vertices.front(), 2)]);
        list_.prefetch(ahead(sweepOrder_, vertices.front(), 2));
        if (vertices.size() == 1) {
            append(sweepOrder_[vertices.front()]);
            continue;
        }
        members_.clear();
        for (const std::uint32_t vertex : vertices) {
            members_.push_back(sweepOrder_[vertex]);
        }
        std::ranges::for_each(ranking_.order(ranking_.makeComponent(members_)), append);
    }
}

} // namespace sortcore::detail
