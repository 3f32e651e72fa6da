#pragma once

#include "cycle_breaker.hpp"

namespace sortcore::detail {

/// Where each node of the overlap graph stands in the draw order.
///
/// Along every edge the labels rise, but the members of a tangle share one label and are told apart
/// by their places in it. Labels are far apart, so a node can be given a new one without moving any
/// other. Nodes that no edge joins may have the same.
class Ranking {
public:
    /// The distance between labels after a full sort.
    static constexpr std::int64_t spacing = std::int64_t{1} << 28;

    struct Standing {
        std::int64_t label = 0;
        std::uint32_t tangle = none;
        std::uint32_t nextMember = none;
        std::uint32_t placeInTangle = 0;
        /// While a repair runs, the node's vertex in the graph that it is building.
        std::uint32_t vertex = none;
    };

    explicit Ranking(CycleBreaker& breaker) : breaker_(breaker) {}

    /// Forgets all tangles.
    void reset(std::size_t nodes);
    void grow(std::size_t nodes) { standings_.resize(nodes); }

    Standing& operator[](std::uint32_t node) { return standings_[node]; }
    const Standing& operator[](std::uint32_t node) const { return standings_[node]; }

    Rank rankOf(std::uint32_t node) const {
        return {static_cast<std::uint64_t>(standings_[node].label) ^ (std::uint64_t{1} << 63U),
                standings_[node].placeInTangle};
    }

    /// Makes one tangle of `members`, in place of any that they were in.
    std::uint32_t tie(std::span<const std::uint32_t> members);
    void untie(std::uint32_t tangle);
    /// Breaks the cycles of a tangle, unless it is gone or has been ordered. Returns the members
    /// that it ordered, valid until the next call.
    std::span<const std::uint32_t> order(std::uint32_t tangle);

    /// In draw order, once the tangle is ordered.
    void appendMembers(std::uint32_t tangle, std::vector<std::uint32_t>& members) const;
    bool contains(TangleId id) const;
    std::vector<TangleId> costlyTangles() const;

    /// Checks the lists of members and the free list.
    void validate() const;

private:
    struct Tangle {
        /// `none` while the slot is free.
        std::uint32_t firstMember = none;
        std::uint64_t serial = 0;
        bool ordered = false;
        bool costly = false;
    };

    void chain(std::uint32_t tangle, std::span<const std::uint32_t> members);

    CycleBreaker& breaker_;
    std::vector<Standing> standings_;
    std::vector<Tangle> tangles_;
    std::vector<std::uint32_t> freeTangles_;
    std::uint64_t serials_ = 0;
    std::vector<std::uint32_t> members_;
};

} // namespace sortcore::detail
