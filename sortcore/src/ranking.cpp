#include "ranking.hpp"

#include "checks.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

namespace sortcore::detail {

void Ranking::reset(std::size_t nodes) {
    standings_.assign(nodes, {});
    tangles_.clear();
    freeTangles_.clear();
}

std::uint32_t Ranking::tie(std::span<const std::uint32_t> members) {
    assert(members.size() > 1);
    for (const std::uint32_t node : members) {
        if (standings_[node].tangle != none) {
            untie(standings_[node].tangle);
        }
    }
    auto tangle = static_cast<std::uint32_t>(tangles_.size());
    if (freeTangles_.empty()) {
        tangles_.emplace_back();
        freeTangles_.reserve(tangles_.capacity());
    } else {
        tangle = freeTangles_.back();
        freeTangles_.pop_back();
    }
    tangles_[tangle].serial = ++serials_;
    chain(tangle, members);
    return tangle;
}

void Ranking::untie(std::uint32_t tangle) {
    assert(tangles_[tangle].firstMember != none);
    for (std::uint32_t node = tangles_[tangle].firstMember; node != none;) {
        Standing& standing = standings_[node];
        standing.tangle = none;
        standing.placeInTangle = 0;
        node = std::exchange(standing.nextMember, none);
    }
    tangles_[tangle] = {};
    freeTangles_.push_back(tangle);
}

std::span<const std::uint32_t> Ranking::order(std::uint32_t tangle) {
    members_.clear();
    if (tangles_[tangle].firstMember != none && !tangles_[tangle].ordered) {
        appendMembers(tangle, members_);
        tangles_[tangle].costly = breaker_.order(members_);
        tangles_[tangle].ordered = true;
        chain(tangle, members_);
    }
    return members_;
}

void Ranking::appendMembers(std::uint32_t tangle, std::vector<std::uint32_t>& members) const {
    for (auto node = tangles_[tangle].firstMember; node != none;
         node = standings_[node].nextMember) {
        members.push_back(node);
    }
}

bool Ranking::contains(TangleId id) const {
    return id.index < tangles_.size() && id.serial != 0 && tangles_[id.index].serial == id.serial;
}

std::vector<TangleId> Ranking::costlyTangles() const {
    std::vector<TangleId> ids;
    for (std::uint32_t tangle = 0; tangle < tangles_.size(); ++tangle) {
        if (tangles_[tangle].costly) {
            ids.push_back({tangle, tangles_[tangle].serial});
        }
    }
    return ids;
}

void Ranking::chain(std::uint32_t tangle, std::span<const std::uint32_t> members) {
    tangles_[tangle].firstMember = members.front();
    for (std::uint32_t place = 0; place < members.size(); ++place) {
        Standing& standing = standings_[members[place]];
        standing.tangle = tangle;
        standing.placeInTangle = place;
        standing.nextMember = place + 1 < members.size() ? members[place + 1] : none;
    }
}

void Ranking::validate() const {
    std::size_t listed = 0;
    for (std::uint32_t tangle = 0; tangle < tangles_.size(); ++tangle) {
        const std::uint32_t first = tangles_[tangle].firstMember;
        checkInvariant(std::ranges::count(freeTangles_, tangle) == (first == none ? 1 : 0),
                       "the free list of components has each free slot once");
        checkInvariant(first == none || tangles_[tangle].ordered, "each component is ordered");
        std::uint32_t place = 0;
        for (auto node = first; node != none; node = standings_[node].nextMember, ++listed) {
            const Standing& member = standings_[node];
            checkInvariant(member.tangle == tangle && member.placeInTangle == place++,
                           "a component lists its members in draw order");
            checkInvariant(member.label == standings_[first].label,
                           "the members of a component share one label");
        }
    }
    std::size_t members = 0;
    for (const Standing& standing : standings_) {
        checkInvariant(standing.vertex == none, "no node is left in the middle of a repair");
        members += standing.tangle != none ? 1 : 0;
    }
    checkInvariant(members == listed, "each member is in the list of its component");
}

} // namespace sortcore::detail
