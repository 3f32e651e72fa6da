#pragma once

#include "cycle_breaker.hpp"

#include <cstdint>
#include <span>
#include <vector>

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

    struct Entry {
        std::int64_t label = 0;
        std::uint32_t component = none;
        std::uint32_t nextMember = none;
        std::uint32_t placeInComponent = 0;
        /// The node's vertex in the graph that a repair is building. It is `none` between repairs.
        std::uint32_t vertex = none;
    };

    explicit Ranking(CycleBreaker& breaker) : breaker_(breaker) {}

    /// Resets all labels and removes all components.
    void reset(std::size_t nodes);
    void grow(std::size_t nodes) { entries_.resize(nodes); }

    Entry& operator[](std::uint32_t node) { return entries_[node]; }
    const Entry& operator[](std::uint32_t node) const { return entries_[node]; }

    /// The low half of the tie is left free, for the inserted nodes that come after this one.
    Rank rankOf(std::uint32_t node) const {
        return {static_cast<std::uint64_t>(entries_[node].label) ^ (std::uint64_t{1} << 63U),
                std::uint64_t{entries_[node].placeInComponent} << 32U};
    }

    /// Makes one cyclic component of `members`, and removes any that they were in.
    std::uint32_t makeComponent(std::span<const std::uint32_t> members);
    void removeComponent(std::uint32_t component);
    /// Breaks the cycles of a component, unless it was removed or is already ordered. Returns the
    /// members that it ordered. The result is valid until the next call.
    std::span<const std::uint32_t> order(std::uint32_t component);

    /// Appends the members. They are in draw order once the component is ordered.
    void appendMembers(std::uint32_t component, std::vector<std::uint32_t>& members) const;
    bool contains(ComponentId id) const;
    std::vector<ComponentId> costlyComponents() const;
    bool isInCostlyComponent(std::uint32_t node) const {
        return entries_[node].component != none && components_[entries_[node].component].costly;
    }

    /// Checks the lists of members and the free list.
    void validate() const;

private:
    struct Component {
        /// The first member is `none` while the slot is free.
        std::uint32_t firstMember = none;
        std::uint64_t serial = 0;
        bool ordered = false;
        bool costly = false;
    };

    void linkMembers(std::uint32_t component, std::span<const std::uint32_t> members);

    CycleBreaker& breaker_;
    std::vector<Entry> entries_;
    std::vector<Component> components_;
    std::vector<std::uint32_t> freeComponents_;
    std::uint64_t lastSerial_ = 0;
    std::vector<std::uint32_t> members_;
};

} // namespace sortcore::detail
