#include "ranking.hpp"

#include <utility>

namespace sortcore::detail {

void Ranking::reset(std::size_t nodes) {
    standings_.assign(nodes, {});
    tangles_.clear();
    freeTangles_.clear();
}

std::uint32_t Ranking::tie(std::span<const std::uint32_t> members) {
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

} // namespace sortcore::detail
