#include "crowd_order.hpp"

#include "cycle_breaker.hpp"

#include <algorithm>
#include <cassert>
#include <limits>
#include <numeric>
#include <utility>

namespace sortcore::detail {
namespace {

constexpr std::size_t smallestCrowd = 6;

} // namespace

bool CrowdOrder::order(std::span<std::uint32_t> members, CycleBreaker& breaker) {
    crowd_.clear();
    others_.clear();
    for (const std::uint32_t node : members) {
        (graph_.sortByFeet(node, node) ? crowd_ : others_).push_back(node);
    }
    if (crowd_.size() < smallestCrowd) {
        return false;
    }
    std::ranges::sort(crowd_, [&](auto a, auto b) { return graph_.feetInFront(b, a); });
    std::ranges::sort(others_,
                      [&](auto a, auto b) { return graph_.pointVerdict(b, a).firstInFront; });
    indexOf_.resize(graph_.slotCount(), none);
    findContacts();
    orderOthers(breaker);

    requests_.clear();
    for (std::uint32_t character = 0; character < crowd_.size(); ++character) {
        requests_.push_back(requestFor(character));
    }
    gaps_.choose(requests_);
    const auto gapCount = static_cast<std::uint32_t>(others_.size() + 1);
    groupIndices(crowdInGap_, gapCount, requests_,
                 [](const GapRequest& request) { return request.chosen.key; });
    auto next = members.begin();
    for (std::uint32_t gap = 0; gap < gapCount; ++gap) {
        for (const std::uint32_t character : crowdInGap_.targetsOf(gap)) {
            *next++ = crowd_[character];
        }
        if (gap < others_.size()) {
            *next++ = orderedOthers_[gap];
        }
    }
    assert(next == members.end());
    for (const std::uint32_t node : members) {
        indexOf_[node] = none;
    }
    return true;
}

void CrowdOrder::findContacts() {
    for (std::uint32_t character = 0; character < crowd_.size(); ++character) {
        indexOf_[crowd_[character]] = character;
    }
    contacts_.clear();
    for (std::uint32_t other = 0; other < others_.size(); ++other) {
        graph_.neighbours(others_[other], neighbours_);
        neighbours_.keepOnly(0, [&](std::uint32_t node) { return indexOf_[node] != none; });
        for (const std::uint32_t node : neighbours_) {
            if (graph_.artTouches(node, others_[other])) {
                const Rect shared = graph_[node].bounds.intersected(graph_[others_[other]].bounds);
                contacts_.push_back({indexOf_[node], other,
                                     std::int64_t{shared.width()} * shared.height(),
                                     graph_.inFront(node, others_[other])});
            }
        }
    }
    groupIndices(contactsOf_, static_cast<std::uint32_t>(crowd_.size()), contacts_,
                 [](const Contact& contact) { return contact.character; });
}

/// Two members that do not touch must still come in order if a character is between them. The
/// topological order of all edges outside the crowd sees to that.
void CrowdOrder::orderOthers(CycleBreaker& breaker) {
    const auto count = static_cast<std::uint32_t>(others_.size());
    for (std::uint32_t other = 0; other < count; ++other) {
        indexOf_[others_[other]] = other;
    }
    edges_.clear();
    for (std::uint32_t later = 0; later < count; ++later) {
        graph_.neighbours(others_[later], neighbours_);
        neighbours_.keepOnly(0, [&](std::uint32_t node) {
            return indexOf_[node] < later && others_[indexOf_[node]] == node;
        });
        std::ranges::sort(neighbours_, {}, [&](std::uint32_t node) { return indexOf_[node]; });
        for (const std::uint32_t node : neighbours_) {
            if (graph_.artTouches(node, others_[later])) {
                edges_.push_back(graph_.inFront(node, others_[later])
                                     ? std::pair(indexOf_[node], later)
                                     : std::pair(later, indexOf_[node]));
            }
        }
    }
    // The grid's order depends on its history, so the contacts are taken by character.
    for (const std::uint32_t index : contactsOf_.targets) {
        const Contact& contact = contacts_[index];
        const std::uint32_t character = count + contact.character;
        edges_.push_back(contact.inFront ? std::pair(character, contact.other)
                                         : std::pair(contact.other, character));
    }
    groupValues(
        behind_, count + static_cast<std::uint32_t>(crowd_.size()), edges_,
        [](const auto& edge) { return edge.first; },
        [&](std::uint32_t edge) { return edges_[edge].second; });
    components_.find(behind_);

    orderedOthers_.resize(count);
    std::iota(orderedOthers_.begin(), orderedOthers_.end(), 0);
    std::ranges::sort(orderedOthers_, {}, [&](std::uint32_t other) {
        return std::pair(components_.componentOf(other), other);
    });
    for (std::uint32_t& other : orderedOthers_) {
        other = others_[other];
    }
    breaker.orderByCost(orderedOthers_, FeedbackSolver::Effort::Quick);
    for (std::uint32_t place = 0; place < count; ++place) {
        indexOf_[orderedOthers_[place]] = place;
    }
}

/// Gap n comes just before the other member at place n.
GapRequest CrowdOrder::requestFor(std::uint32_t character) const {
    const std::span<const std::uint32_t> own = contactsOf_.targetsOf(character);
    // This is the first gap that a contact allows if the character is in front, or else the last.
    const auto gapOf = [&](const Contact& contact) -> std::uint64_t {
        return indexOf_[others_[contact.other]] + (contact.inFront ? 1 : 0);
    };
    std::uint64_t first = 0;
    std::uint64_t last = others_.size();
    for (const std::uint32_t index : own) {
        const Contact& contact = contacts_[index];
        first = contact.inFront ? std::max(first, gapOf(contact)) : first;
        last = contact.inFront ? last : std::min(last, gapOf(contact));
    }
    if (last < first) {
        std::int64_t leastCost = std::numeric_limits<std::int64_t>::max();
        for (const std::uint32_t candidate : own) {
            const std::uint64_t gap = gapOf(contacts_[candidate]);
            std::int64_t cost = 0;
            for (const std::uint32_t index : own) {
                const Contact& contact = contacts_[index];
                const bool broken = contact.inFront ? gap < gapOf(contact) : gap > gapOf(contact);
                cost += broken ? contact.pixels : 0;
            }
            if (cost < leastCost) {
                leastCost = cost;
                first = last = gap;
            }
        }
    }
    return {graph_[crowd_[character]].bounds, {first, 0}, {last, 0}};
}

} // namespace sortcore::detail
