#include "pin_graph.hpp"

#include <boost/pending/disjoint_sets.hpp>

#include <iterator>

namespace sortcore::detail {

void PinGraph::pin(Pin pin) {
    stale_ |= pins_.try_emplace(pin, turns_++).second;
}

void PinGraph::unpin(Pin pin) {
    stale_ |= pins_.erase(pin) > 0;
}

void PinGraph::update(ObjectStore& objects) {
    stale_ |= holdingVersion_ != objects.holdingVersion() && !pins_.empty();
    holdingVersion_ = objects.holdingVersion();
    if (stale_) {
        collectLinks(objects);
        buildRows();
        breakRings();
        numberVertices();
        markChanges(objects);
        stale_ = false;
    }
}

std::optional<Verdict> PinGraph::verdict(std::uint32_t first, std::uint32_t second) {
    if (!involves(first) || !involves(second) || first == second ||
        familyOf_[vertexOf_[first]] != familyOf_[vertexOf_[second]]) {
        return std::nullopt;
    }
    // A chain can only lead to the one that the search finished earlier.
    const bool firstInFront = intervals_[vertexOf_[first]].end < intervals_[vertexOf_[second]].end;
    const std::uint32_t behind = vertexOf_[firstInFront ? second : first];
    const std::uint32_t front = vertexOf_[firstInFront ? first : second];
    if (std::ranges::binary_search(rows_.targetsOf(behind), front, {},
                                   [&](std::uint32_t link) { return links_[link].front; })) {
        return Verdict{firstInFront, Reason::Pin};
    }
    const std::uint32_t goal = intervals_[front].end;
    const bool chained =
        intervals_[behind].start <= goal || search(behind, front, [&](std::uint32_t link) {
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
    for (const auto& [pin, turn] : listed) {
        pinned_[pin.behind.index] = pinned_[pin.front.index] = true;
        const std::uint32_t behind = objects.rootOf(pin.behind.index);
        const std::uint32_t front = objects.rootOf(pin.front.index);
        if (behind != front) {
            links_.push_back({vertexFor(behind), vertexFor(front), pin});
        }
    }
    reached_.clear();
    cameBy_.assign(objectOf_.size(), none);
}

void PinGraph::buildRows() {
    groupIndices(rows_, static_cast<std::uint32_t>(objectOf_.size()), links_,
                 [](const Link& link) { return link.behind; });
}

/// Takes the pins in turn, and lets one give way if it closes a ring with earlier ones that hold.
void PinGraph::breakRings() {
    Digraph graph = rows_;
    for (std::uint32_t& target : graph.targets) {
        target = links_[target].front;
    }
    Components components;
    components.findWithBoost(graph);

    rings_.clear();
    for (std::uint32_t index = 0; index < links_.size(); ++index) {
        Link& link = links_[index];
        const std::uint32_t component = components.componentOf(link.behind);
        const auto inComponent = [&](std::uint32_t other) {
            return components.componentOf(links_[other].front) == component;
        };
        link.holds = !inComponent(index) || !search(link.front, link.behind, [&](auto other) {
            return other < index && links_[other].holds && inComponent(other);
        });
        if (!link.holds) {
            PinRing& ring = rings_.emplace_back(1, link.pin);
            for (auto at = link.behind; at != link.front; at = links_[cameBy_[at]].behind) {
                ring.push_back(links_[cameBy_[at]].pin);
            }
            std::ranges::reverse(ring);
        }
    }
    std::erase_if(links_, [](const Link& link) { return !link.holds; });
    std::ranges::sort(links_, {}, &Link::front);
    buildRows();
}

void PinGraph::numberVertices() {
    const std::uint32_t size = rows_.size();
    boost::disjoint_sets_with_storage<> families(size);
    std::vector<bool> entered(size);
    for (const Link& link : links_) {
        families.union_set(link.behind, link.front);
        entered[link.front] = true;
    }
    familyOf_.resize(size);
    intervals_.assign(size, {});
    std::uint32_t finished = 0;
    std::vector<std::pair<std::uint32_t, std::uint32_t>> path;
    const auto enter = [&](std::uint32_t vertex) {
        intervals_[vertex].start = finished;
        path.emplace_back(vertex, rows_.starts[vertex]);
    };
    for (std::uint32_t root = 0; root < size; ++root) {
        familyOf_[root] = static_cast<std::uint32_t>(families.find_set(root));
        if (!entered[root]) {
            enter(root);
        }
        while (!path.empty()) {
            auto& [vertex, next] = path.back();
            if (next == rows_.starts[vertex + 1]) {
                intervals_[vertex].end = finished++;
                path.pop_back();
            } else if (const std::uint32_t front = links_[rows_.targets[next++]].front;
                       intervals_[front].start == none) {
                enter(front);
            }
        }
    }
}

/// A link that comes or goes can alter the chains of the families at both of its ends.
void PinGraph::markChanges(ObjectStore& objects) {
    std::vector<std::pair<Handle, Handle>> holding;
    holding.reserve(links_.size());
    for (const Link& link : links_) {
        holding.emplace_back(objects.handleOf(objectOf_[link.behind]),
                             objects.handleOf(objectOf_[link.front]));
    }
    std::ranges::sort(holding);
    holding.erase(std::unique(holding.begin(), holding.end()), holding.end());
    std::vector<std::pair<Handle, Handle>> altered;
    std::ranges::set_symmetric_difference(holding, holding_, std::back_inserter(altered));
    holding_ = std::move(holding);

    std::vector<bool> familyAltered(objectOf_.size());
    for (const auto& [behind, front] : altered) {
        for (const std::uint32_t object : {behind.index, front.index}) {
            objects.markChanged(object);
            if (involves(object)) {
                familyAltered[familyOf_[vertexOf_[object]]] = true;
            }
        }
    }
    for (std::uint32_t vertex = 0; vertex < objectOf_.size(); ++vertex) {
        if (familyAltered[familyOf_[vertex]]) {
            objects.markChanged(objectOf_[vertex]);
        }
    }
}

/// Breadth first, along the links that `allowed` accepts.
template <typename Allowed>
bool PinGraph::search(std::uint32_t from, std::uint32_t goal, Allowed allowed) {
    for (const std::uint32_t vertex : reached_) {
        cameBy_[vertex] = none;
    }
    reached_.assign(1, from);
    for (std::size_t next = 0; next < reached_.size() && cameBy_[goal] == none; ++next) {
        for (const std::uint32_t link : rows_.targetsOf(reached_[next])) {
            if (const std::uint32_t front = links_[link].front;
                cameBy_[front] == none && allowed(link)) {
                cameBy_[front] = link;
                reached_.push_back(front);
            }
        }
    }
    return cameBy_[goal] != none;
}

} // namespace sortcore::detail
