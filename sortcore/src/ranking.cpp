#include "ranking.hpp"

#include "checks.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

namespace sortcore::detail {

void Ranking::reset(std::size_t nodes) {
    entries_.assign(nodes, {});
    components_.clear();
    freeComponents_.clear();
}

std::uint32_t Ranking::makeComponent(std::span<const std::uint32_t> members) {
    assert(members.size() > 1);
    for (const std::uint32_t node : members) {
        if (entries_[node].component != none) {
            removeComponent(entries_[node].component);
        }
    }
    auto component = static_cast<std::uint32_t>(components_.size());
    if (freeComponents_.empty()) {
        components_.emplace_back();
        freeComponents_.reserve(components_.capacity());
    } else {
        component = freeComponents_.back();
        freeComponents_.pop_back();
    }
    components_[component].serial = ++lastSerial_;
    linkMembers(component, members);
    return component;
}

void Ranking::removeComponent(std::uint32_t component) {
    assert(components_[component].firstMember != none);
    for (std::uint32_t node = components_[component].firstMember; node != none;) {
        Entry& entry = entries_[node];
        entry.component = none;
        entry.placeInComponent = 0;
        node = std::exchange(entry.nextMember, none);
    }
    components_[component] = {};
    freeComponents_.push_back(component);
}

std::span<const std::uint32_t> Ranking::order(std::uint32_t component) {
    members_.clear();
    if (components_[component].firstMember != none && !components_[component].ordered) {
        appendMembers(component, members_);
        components_[component].costly = breaker_.order(members_);
        components_[component].ordered = true;
        linkMembers(component, members_);
    }
    return members_;
}

void Ranking::appendMembers(std::uint32_t component, std::vector<std::uint32_t>& members) const {
    for (auto node = components_[component].firstMember; node != none;
         node = entries_[node].nextMember) {
        members.push_back(node);
    }
}

bool Ranking::contains(ComponentId id) const {
    return id.index < components_.size() && id.serial != 0 &&
           components_[id.index].serial == id.serial;
}

std::vector<ComponentId> Ranking::costlyComponents() const {
    std::vector<ComponentId> ids;
    for (std::uint32_t component = 0; component < components_.size(); ++component) {
        if (components_[component].costly) {
            ids.push_back({component, components_[component].serial});
        }
    }
    return ids;
}

void Ranking::linkMembers(std::uint32_t component, std::span<const std::uint32_t> members) {
    components_[component].firstMember = members.front();
    for (std::uint32_t place = 0; place < members.size(); ++place) {
        Entry& entry = entries_[members[place]];
        entry.component = component;
        entry.placeInComponent = place;
        entry.nextMember = place + 1 < members.size() ? members[place + 1] : none;
    }
}

void Ranking::validate() const {
    std::size_t listed = 0;
    for (std::uint32_t component = 0; component < components_.size(); ++component) {
        const std::uint32_t first = components_[component].firstMember;
        checkInvariant(std::ranges::count(freeComponents_, component) == (first == none ? 1 : 0),
                       "the free list of components has each free slot once");
        checkInvariant(first == none || components_[component].ordered,
                       "each component is ordered");
        std::uint32_t place = 0;
        for (auto node = first; node != none; node = entries_[node].nextMember, ++listed) {
            const Entry& member = entries_[node];
            checkInvariant(member.component == component && member.placeInComponent == place++,
                           "a component lists its members in draw order");
            checkInvariant(member.label == entries_[first].label,
                           "the members of a component share one label");
        }
    }
    std::size_t members = 0;
    for (const Entry& entry : entries_) {
        checkInvariant(entry.vertex == none, "no node is left in the middle of a repair");
        members += entry.component != none ? 1 : 0;
    }
    checkInvariant(members == listed, "each member is in the list of its component");
}

} // namespace sortcore::detail
