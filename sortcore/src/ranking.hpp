#pragma once

#include "cycle_breaker.hpp"

namespace sortcore::detail {

/// Stores the place of each node of the overlap graph in the draw order.
///
/// Labels rise along every edge between components. The members of a cyclic component share one
/// label, and their places in the component order them. Labels are far apart, so a node can get a
/// new label without moving any other. Nodes that no edge joins may have the same label.
class Ranking {
public:
    /// The distance between labels after a full sort.
    static constexpr std::int64_t spacing = std::int64_t{1} << 28;

    struct Standing {
        std::int64_t label = 0;
        std::uint32_t tangle = none;
        std::uint32_t nextMember = none;
        std::uint32_t placeInTangle = 0;
        /// The node's vertex in the graph that a repair is building. It is `none` between repairs.
        std::uint32_t vertex = none;
    };

    explicit Ranking(CycleBreaker& breaker) : breaker_(breaker) {}

    /// Resets all labels and removes all components.
    void reset(std::size_t nodes);
    void grow(std::size_t nodes) { standings_.resize(nodes); }

    Standing& operator[](std::uint32_t node) { return standings_[node]; }
    const Standing& operator[](std::uint32_t node) const { return standings_[node]; }

    Rank rankOf(std::uint32_t node) const {
        return {static_cast<std::uint64_t>(standings_[node].label) ^ (std::uint64_t{1} << 63U),
                standings_[node].placeInTangle};
    }

    /// Makes one cyclic component of `members`, and removes any that they were in.
    std::uint32_t tie(std::span<const std::uint32_t> members);
    void untie(std::uint32_t tangle);
    /// Breaks the cycles of a component, unless it was removed or is already ordered. Returns the
    /// members that it ordered. The result is valid until the next call.
    std::span<const std::uint32_t> order(std::uint32_t tangle);

    /// Appends the members. They are in draw order once the component is ordered.
    void appendMembers(std::uint32_t tangle, std::vector<std::uint32_t>& members) const;
    bool contains(TangleId id) const;
    std::vector<TangleId> costlyTangles() const;

    /// Checks the lists of members and the free list.
    void validate() const;

private:
    struct Tangle {
        /// The first member is `none` while the slot is free.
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
