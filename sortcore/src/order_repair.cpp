// This file implements a variant of Pearce and Kelly's incremental topological order.
#include "order_repair.hpp"

#include "prefetch.hpp"

#include <algorithm>
#include <cassert>
#include <cstdlib>
#include <iterator>

namespace sortcore::detail {
namespace {

/// This is beyond every label. A label that drifts half as far causes a full sort, so nothing
/// overflows.
constexpr std::int64_t infinity = std::int64_t{1} << 61;
/// The distance between a node's new label and that of its neighbour, if there is room.
constexpr std::int64_t step = std::int64_t{1} << 16;
/// The number of nodes that a search may reach before the other direction is tried.
constexpr std::size_t firstSearchLimit = 16;

} // namespace

bool OrderRepair::run(std::span<const std::uint32_t> touched) {
    ranking_.grow(graph_.slotCount());
    lift(touched);
    findNeighbours();
    visited_ = lifted_.size();
    newComponents_.clear();
    liftedComponents_.find(liftedBehind_);
    for (std::uint32_t component = 0; component < liftedComponents_.count(); ++component) {
        if (!place(liftedComponents_.members(component))) {
            return false;
        }
    }
    for (const std::uint32_t component : newComponents_) {
        for (const std::uint32_t node : ranking_.order(component)) {
            list_.noteChange(node);
        }
    }
    return true;
}

bool OrderRepair::makeRoom(std::uint32_t node, std::span<const Neighbour> neighbours) {
    assert(!graph_.isOrdered(node));
    ranking_.grow(graph_.slotCount());
    lifted_.assign(1, node);
    liftedNeighbours_.assign(neighbours.begin(), neighbours.end());
    neighbourStarts_.assign({0, static_cast<std::uint32_t>(neighbours.size())});
    liftedBehind_.clear();
    liftedBehind_.closeVertex();
    liftedComponents_.find(liftedBehind_);
    visited_ = 0;
    return place(liftedComponents_.members(0));
}

void OrderRepair::lift(std::span<const std::uint32_t> touched) {
    group_.assign(touched.begin(), touched.end());
    for (std::size_t i = 0; i < touched.size(); ++i) {
        prefetch(&ranking_[ahead(touched, i, 2)]);
        if (const std::uint32_t component = ranking_[touched[i]].component; component != none) {
            ranking_.appendMembers(component, group_);
            ranking_.removeComponent(component);
        }
    }
    // The members of those components have lost their places in them.
    for (const std::uint32_t node : std::span(group_).subspan(touched.size())) {
        list_.noteChange(node);
    }
    lifted_.clear();
    for (const std::uint32_t node : group_) {
        if (graph_.isOrdered(node) && !isLifted(node)) {
            ranking_[node].vertex = static_cast<std::uint32_t>(lifted_.size());
            lifted_.push_back(node);
        }
    }
}

void OrderRepair::findNeighbours() {
    neighbours_.clear();
    neighbourStarts_.assign(1, 0);
    liftedBehind_.clear();
    // There are two loops, so that the memory of the neighbours can be prefetched.
    for (std::size_t vertex = 0; vertex < lifted_.size(); ++vertex) {
        graph_.grid().prefetch(graph_[ahead(lifted_, vertex)].bounds,
                               graph_[ahead(lifted_, vertex, 2)].bounds);
        graph_.appendNeighbours(lifted_[vertex], neighbours_);
        neighbourStarts_.push_back(static_cast<std::uint32_t>(neighbours_.size()));
    }
    liftedNeighbours_.resize(neighbours_.size());
    const std::span<const std::uint32_t> others(neighbours_.begin(), neighbours_.end());
    for (std::uint32_t vertex = 0; vertex < lifted_.size(); ++vertex) {
        for (std::uint32_t i = neighbourStarts_[vertex]; i < neighbourStarts_[vertex + 1]; ++i) {
            const std::uint32_t coming = ahead(others, i, 3);
            prefetch(&graph_[coming]);
            prefetch(&ranking_[coming].label);
            prefetch(&ranking_[coming].vertex);
            Neighbour& neighbour = liftedNeighbours_[i];
            neighbour = {others[i], graph_.inFront(others[i], lifted_[vertex])};
            if (isLifted(neighbour.node) && !neighbour.inFront) {
                liftedBehind_.targets.push_back(ranking_[neighbour.node].vertex);
            }
        }
        liftedBehind_.closeVertex();
    }
}

template <typename Visit>
void OrderRepair::forEachPlacedNeighbour(std::span<const std::uint32_t> vertices,
                                         Visit visit) const {
    for (const std::uint32_t vertex : vertices) {
        for (std::uint32_t i = neighbourStarts_[vertex]; i < neighbourStarts_[vertex + 1]; ++i) {
            if (!isLifted(liftedNeighbours_[i].node)) {
                visit(liftedNeighbours_[i]);
            }
        }
    }
}

bool OrderRepair::place(std::span<const std::uint32_t> vertices) {
    LabelRange range{-infinity, infinity};
    forEachPlacedNeighbour(vertices, [&](Neighbour neighbour) {
        const std::int64_t label = ranking_[neighbour.node].label;
        // A product is quicker here than a branch, which is mispredicted.
        range.low =
            std::max(range.low, label - (label + infinity) * std::int64_t{neighbour.inFront});
        range.high =
            std::min(range.high, infinity + (label - infinity) * std::int64_t{neighbour.inFront});
    });
    std::int64_t label = ranking_[lifted_[vertices.front()]].label;
    if (range.high - range.low >= 2) {
        const std::int64_t margin = std::min(step, (range.high - range.low) / 2);
        label = label <= range.low    ? range.low + margin
                : label >= range.high ? range.high - margin
                                      : label;
        group_.clear();
        for (const std::uint32_t vertex : vertices) {
            group_.push_back(lifted_[vertex]);
        }
        assignLabel(label, group_.size() > 1);
        return std::abs(label) < infinity / 2;
    }
    const std::size_t allowed = lifted_.size() + graph_.slotCount() / 2 + 8 * firstSearchLimit;
    for (std::size_t limit = firstSearchLimit; visited_ < allowed; limit *= 4) {
        if (shift(vertices, 1, range.low, limit) || shift(vertices, -1, -range.high, limit)) {
            return std::abs(range.low) < infinity / 2;
        }
    }
    return false;
}

/// Puts the component just past `bound`, and then all that must follow it. With direction -1,
/// labels are negated and edges reversed, so "past" and "follow" mean toward the back.
bool OrderRepair::shift(std::span<const std::uint32_t> vertices, int direction, std::int64_t bound,
                        std::size_t limit) {
    assert(direction == 1 || direction == -1);
    std::int64_t room = 0;
    for (std::int64_t slack = step;; bound += slack, slack *= 2) {
        const auto ceiling = search(vertices, direction, bound, limit);
        if (!ceiling) {
            return false;
        }
        room = (*ceiling - bound) / (std::ssize(reached_) + 1);
        if (room > 0) {
            break;
        }
    }

    reachedComponents_.find(reachedEdges_);
    // Everything was reached from vertex 0, so its component comes out last.
    for (std::uint32_t component = reachedComponents_.count(); component-- > 0;) {
        group_.clear();
        for (const std::uint32_t vertex : reachedComponents_.members(component)) {
            if (vertex != 0) {
                group_.push_back(reached_[vertex]);
            }
        }
        const bool isNew = component + 1 == reachedComponents_.count();
        for (std::size_t i = 0; isNew && i < vertices.size(); ++i) {
            group_.push_back(lifted_[vertices[i]]);
        }
        bound += std::min(step, room);
        assignLabel(direction * bound, isNew && group_.size() > 1);
    }
    return true;
}

/// Collects the placed nodes that must follow the component and are not yet past `bound`. Returns
/// the lowest label of the nodes that must follow and are already past it. Returns nothing if it
/// reaches more than `limit` nodes.
std::optional<std::int64_t> OrderRepair::search(std::span<const std::uint32_t> vertices,
                                                int direction, std::int64_t bound,
                                                std::size_t limit) {
    const bool forward = direction > 0;
    std::int64_t ceiling = infinity;
    reached_.assign(1, none);
    reachedEdges_.clear();
    const auto follow = [&](std::uint32_t node) {
        Ranking::Entry& entry = ranking_[node];
        if (direction * entry.label > bound) {
            ceiling = std::min(ceiling, direction * entry.label);
            return;
        }
        if (entry.vertex == none) {
            entry.vertex = searched | static_cast<std::uint32_t>(reached_.size());
            reached_.push_back(node);
        }
        reachedEdges_.targets.push_back(entry.vertex & ~searched);
    };
    forEachPlacedNeighbour(vertices, [&](Neighbour neighbour) {
        if (neighbour.inFront == forward) {
            follow(neighbour.node);
        }
    });
    reachedEdges_.closeVertex();

    const std::uint32_t component = liftedComponents_.componentOf(vertices.front());
    for (std::size_t next = 1; next < reached_.size() && reached_.size() <= limit; ++next) {
        const std::uint32_t node = reached_[next];
        const std::int64_t label = direction * ranking_[node].label;
        graph_.neighbours(node, neighbours_);
        for (const std::uint32_t other : neighbours_) {
            const bool lifted = isLifted(other);
            const bool candidate =
                lifted ? liftedComponents_.componentOf(ranking_[other].vertex) == component
                       : direction * ranking_[other].label >= label;
            if (candidate && graph_.inFront(other, node) == forward) {
                lifted ? reachedEdges_.targets.push_back(0) : follow(other);
            }
        }
        reachedEdges_.closeVertex();
        ++visited_;
    }
    for (std::size_t vertex = 1; vertex < reached_.size(); ++vertex) {
        ranking_[reached_[vertex]].vertex = none;
    }
    return reached_.size() <= limit ? std::optional(ceiling) : std::nullopt;
}

void OrderRepair::assignLabel(std::int64_t label, bool newComponent) {
    assert(!group_.empty());
    if (newComponent) {
        newComponents_.push_back(ranking_.makeComponent(group_));
    }
    for (const std::uint32_t node : group_) {
        ranking_[node].vertex = none;
        if (std::exchange(ranking_[node].label, label) != label) {
            list_.noteChange(node);
        }
    }
}

} // namespace sortcore::detail
