// This file implements topological sorting by depth-first search.
#include "sweep_graph.hpp"

#include <algorithm>
#include <cassert>

namespace sortcore::detail {

void SweepGraph::clear(std::uint32_t vertices) {
    early_.clear();
    early_.starts.reserve(vertices + 1);
    early_.targets.reserve(std::size_t{4} * vertices);
    lateEdges_.clear();
}

void SweepGraph::sort(bool withBoost) {
    groupValues(
        late_, early_.size(), lateEdges_, [](LateEdge edge) { return edge.front; },
        [&](std::uint32_t edge) { return lateEdges_[edge].behind; });
    indexInGroup_.resize(early_.size());
    states_.assign(early_.size(), State::Unseen);
    order_.resize(early_.size());
    ordered_ = 0;
    cyclic_.clear();
    for (std::uint32_t root = 0; root < early_.size(); ++root) {
        if (states_[root] != State::Unseen) {
            continue;
        }
        if (late_.targetsOf(root).empty()) {
            states_[root] = State::Done;
            order_[ordered_++] = root;
        } else if (const std::uint32_t start = ordered_; !search(root)) {
            orderByComponents(start, withBoost);
        }
    }
}

/// Appends the unseen vertices that `root` leads to. Returns false if they have a cycle.
bool SweepGraph::search(std::uint32_t root) {
    bool isAcyclic = true;
    states_[root] = State::Open;
    // All earlier vertices are done, so the root's early edges need no look.
    Visit visit{root, early_.starts[root + 1], late_.starts[root]};
    while (true) {
        const std::uint32_t* targets = early_.targets.data();
        const std::uint32_t end = early_.starts[visit.vertex + 1];
        while (visit.nextEarly < end && states_[targets[visit.nextEarly]] == State::Done) {
            ++visit.nextEarly;
        }
        std::uint32_t target = 0;
        if (visit.nextEarly < end) {
            target = targets[visit.nextEarly++];
        } else if (visit.nextLate < late_.starts[visit.vertex + 1]) {
            target = late_.targets[visit.nextLate++];
        } else {
            states_[visit.vertex] = State::Done;
            order_[ordered_++] = visit.vertex;
            if (path_.empty()) {
                return isAcyclic;
            }
            visit = path_.back();
            path_.pop_back();
            continue;
        }
        isAcyclic &= states_[target] != State::Open || target == visit.vertex;
        if (states_[target] == State::Unseen) {
            states_[target] = State::Open;
            path_.push_back(visit);
            visit = {target, early_.starts[target], late_.starts[target]};
        }
    }
}

/// Orders the vertices of the last search again, which begin at `start`.
void SweepGraph::orderByComponents(std::uint32_t start, bool withBoost) {
    // The root is last in the order, and the search must begin with it.
    group_.assign(order_.rend() - ordered_, order_.rend() - start);
    for (std::uint32_t index = 0; index < group_.size(); ++index) {
        indexInGroup_[group_[index]] = index;
    }
    groupEdges_.clear();
    const auto addEdge = [&](std::uint32_t target) {
        if (indexInGroup_[target] < group_.size() && group_[indexInGroup_[target]] == target) {
            groupEdges_.targets.push_back(indexInGroup_[target]);
        }
    };
    for (const std::uint32_t vertex : group_) {
        std::ranges::for_each(early_.targetsOf(vertex), addEdge);
        std::ranges::for_each(late_.targetsOf(vertex), addEdge);
        groupEdges_.closeVertex();
    }
    withBoost ? components_.findWithBoost(groupEdges_) : components_.find(groupEdges_);

    ordered_ = start;
    for (std::uint32_t component = 0; component < components_.count(); ++component) {
        const std::span<const std::uint32_t> members = components_.members(component);
        if (members.size() > 1) {
            cyclic_.push_back({ordered_, static_cast<std::uint32_t>(members.size())});
        }
        for (const std::uint32_t index : members) {
            order_[ordered_++] = group_[index];
        }
    }
}

} // namespace sortcore::detail
