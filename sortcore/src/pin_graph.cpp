// Chains of pins are a question of reachability. Interval labels from a depth-first search answer
// it for most pairs, and a breadth-first search answers it for the rest.
#include "pin_graph.hpp"

#include "checks.hpp"
#include "components.hpp"

#include <boost/graph/depth_first_search.hpp>
#include <boost/pending/disjoint_sets.hpp>

#include <algorithm>
#include <cassert>
#include <iterator>

namespace sortcore::detail {

void PinGraph::pin(Pin pin) {
    stale_ |= pins_.try_emplace(pin, nextSerial_++).second;
}

void PinGraph::unpin(Pin pin) {
    stale_ |= pins_.erase(pin) > 0;
}

void PinGraph::update(ObjectStore& objects) {
    stale_ = !upToDate(objects);
    holdingVersion_ = objects.holdingVersion();
    if (stale_) {
        collectLinks(objects);
        breakCycles();
        findGroups();
        findIntervals();
        markChanges(objects);
        stale_ = false;
    }
}

std::optional<Verdict> PinGraph::verdict(std::uint32_t first, std::uint32_t second) {
    if (!involves(first) || !involves(second) || first == second ||
        groupOf_[vertexOf_[first]] != groupOf_[vertexOf_[second]]) {
        return std::nullopt;
    }
    // A chain can lead only to the vertex that the depth-first search finished earlier.
    const bool firstInFront = intervals_[vertexOf_[first]].end < intervals_[vertexOf_[second]].end;
    const std::uint32_t behind = vertexOf_[firstInFront ? second : first];
    const std::uint32_t front = vertexOf_[firstInFront ? first : second];
    if (std::ranges::binary_search(graph_.leaving(behind), front, {},
                                   [&](std::uint32_t link) { return links_[link].front; })) {
        return Verdict{firstInFront, Reason::Pin};
    }
    const std::uint32_t goal = intervals_[front].end;
    const bool chained = intervals_[behind].start <= goal ||
                         search_.find(graph_, behind, front, [&](std::uint32_t link) {
                             return intervals_[links_[link].front].end >= goal;
                         });
    return chained ? std::optional(Verdict{firstInFront, Reason::PinChain}) : std::nullopt;
}

void PinGraph::collectLinks(const ObjectStore& objects) {
    std::erase_if(pins_, [&](const auto& entry) {
        return !objects.contains(entry.first.behind) || !objects.contains(entry.first.front);
    });
    std::vector<std::pair<Pin, std::uint64_t>> listed(pins_.begin(), pins_.end());
    std::ranges::sort(listed, {}, [](const auto& entry) { return entry.second; });

    for (const std::uint32_t object : objectOf_) {
        vertexOf_[object] = none;
    }
    objectOf_.clear();
    vertexOf_.resize(objects.slotCount(), none);
    const auto vertexFor = [&](std::uint32_t object) {
        if (vertexOf_[object] == none) {
            vertexOf_[object] = static_cast<std::uint32_t>(objectOf_.size());
            objectOf_.push_back(object);
        }
        return vertexOf_[object];
    };
    links_.clear();
    pinned_.assign(objects.slotCount(), false);
    for (const auto& [pin, serial] : listed) {
        pinned_[pin.behind.index] = pinned_[pin.front.index] = true;
        const std::uint32_t behind = objects.rootOf(pin.behind.index);
        const std::uint32_t front = objects.rootOf(pin.front.index);
        if (behind != front) {
            links_.push_back({vertexFor(behind), vertexFor(front), pin});
        }
    }
    graph_.rebuild(objectOf_.size());
}

/// Takes the pins in the order in which they were made. A pin is dropped if it closes a cycle with
/// earlier pins that were kept.
void PinGraph::breakCycles() {
    Digraph inFront;
    for (std::uint32_t vertex = 0; vertex < objectOf_.size(); ++vertex) {
        for (const std::uint32_t link : graph_.leaving(vertex)) {
            inFront.targets.push_back(links_[link].front);
        }
        inFront.closeVertex();
    }
    Components components;
    components.findWithBoost(inFront);

    cycles_.clear();
    for (std::uint32_t index = 0; index < links_.size(); ++index) {
        Link& link = links_[index];
        const std::uint32_t component = components.componentOf(link.behind);
        const auto inComponent = [&](std::uint32_t other) {
            return components.componentOf(links_[other].front) == component;
        };
        const auto keptEarlier = [&](std::uint32_t other) {
            return other < index && links_[other].kept && inComponent(other);
        };
        if (inComponent(index) && search_.find(graph_, link.front, link.behind, keptEarlier)) {
            link.kept = false;
            PinCycle& cycle = cycles_.emplace_back();
            for (const std::uint32_t other : search_.path(graph_)) {
                cycle.push_back(links_[other].pin);
            }
            cycle.push_back(link.pin);
        }
    }
    std::erase_if(links_, [](const Link& link) { return !link.kept; });
    std::ranges::sort(links_, {}, &Link::front);
    graph_.rebuild(objectOf_.size());
}

void PinGraph::findGroups() {
    boost::disjoint_sets_with_storage<> groups(objectOf_.size());
    for (const Link& link : links_) {
        groups.union_set(link.behind, link.front);
    }
    groupOf_.resize(objectOf_.size());
    for (std::uint32_t vertex = 0; vertex < objectOf_.size(); ++vertex) {
        groupOf_[vertex] = static_cast<std::uint32_t>(groups.find_set(vertex));
    }
}

class PinGraph::IntervalRecorder : public boost::default_dfs_visitor {
public:
    IntervalRecorder(std::vector<Interval>& intervals, std::uint32_t& finished)
        : intervals_(intervals), finished_(finished) {}

    // NOLINTBEGIN(readability-identifier-naming): Boost's concepts fix these names.
    void discover_vertex(std::uint32_t vertex, const LinkGraph<Link>& /*graph*/) {
        intervals_[vertex].start = finished_;
    }
    void finish_vertex(std::uint32_t vertex, const LinkGraph<Link>& /*graph*/) {
        intervals_[vertex].end = finished_++;
    }
    // NOLINTEND(readability-identifier-naming)

private:
    std::vector<Interval>& intervals_;
    std::uint32_t& finished_;
};

/// Searches from the first vertex of each chain, so that a whole chain is one subtree.
void PinGraph::findIntervals() {
    std::vector<bool> hasInEdge(objectOf_.size());
    for (const Link& link : links_) {
        hasInEdge[link.front] = true;
    }
    intervals_.assign(objectOf_.size(), {});
    std::uint32_t finished = 0;
    std::vector colours(objectOf_.size(), boost::white_color);
    for (std::uint32_t root = 0; root < objectOf_.size(); ++root) {
        if (!hasInEdge[root]) {
            boost::depth_first_visit(graph_, root, IntervalRecorder(intervals_, finished),
                                     colours.data());
        }
    }
    assert(finished == objectOf_.size());
}

/// A new or removed link can alter the chains of the groups at both of its ends.
void PinGraph::markChanges(ObjectStore& objects) {
    std::vector<std::pair<Handle, Handle>> keptPairs;
    keptPairs.reserve(links_.size());
    for (const Link& link : links_) {
        keptPairs.emplace_back(objects.handleOf(objectOf_[link.behind]),
                               objects.handleOf(objectOf_[link.front]));
    }
    std::ranges::sort(keptPairs);
    keptPairs.erase(std::unique(keptPairs.begin(), keptPairs.end()), keptPairs.end());
    std::vector<std::pair<Handle, Handle>> altered;
    std::ranges::set_symmetric_difference(keptPairs, keptPairs_, std::back_inserter(altered));
    keptPairs_ = std::move(keptPairs);

    std::vector<bool> groupAltered(objectOf_.size());
    for (const auto& [behind, front] : altered) {
        for (const std::uint32_t object : {behind.index, front.index}) {
            objects.markChanged(object);
            if (involves(object)) {
                groupAltered[groupOf_[vertexOf_[object]]] = true;
            }
        }
    }
    for (std::uint32_t vertex = 0; vertex < objectOf_.size(); ++vertex) {
        if (groupAltered[groupOf_[vertex]]) {
            objects.markChanged(objectOf_[vertex]);
        }
    }
}

void PinGraph::validate(const ObjectStore& objects) const {
    std::size_t pinsThatCount = 0;
    for (const auto& [pin, serial] : pins_) {
        checkInvariant(objects.contains(pin.behind) && objects.contains(pin.front),
                       "both ends of a pin are objects of the scene");
        pinsThatCount += objects.rootOf(pin.behind.index) != objects.rootOf(pin.front.index);
    }
    checkInvariant(pinsThatCount == links_.size() + cycles_.size(),
                   "each pin between two unheld objects is kept or closes a pin cycle");
    for (const Link& link : links_) {
        checkInvariant(pins_.contains(link.pin) &&
                           objectOf_[link.behind] == objects.rootOf(link.pin.behind.index) &&
                           objectOf_[link.front] == objects.rootOf(link.pin.front.index),
                       "a kept pin joins the outermost holders of its ends");
        checkInvariant(groupOf_[link.behind] == groupOf_[link.front],
                       "both ends of a kept pin are in one group");
        checkInvariant(intervals_[link.front].end < intervals_[link.behind].end,
                       "the kept pins form no cycle");
    }
    for (const PinCycle& cycle : cycles_) {
        for (std::size_t i = 0; i < cycle.size(); ++i) {
            const Pin& next = cycle[(i + 1) % cycle.size()];
            checkInvariant(objects.rootOf(cycle[i].front.index) ==
                               objects.rootOf(next.behind.index),
                           "each pin of a pin cycle starts where the previous one ends");
        }
    }
}

} // namespace sortcore::detail
