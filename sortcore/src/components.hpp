#pragma once

#include "digraph.hpp"

#include <cstdint>
#include <span>
#include <vector>

namespace sortcore::detail {

/// Finds strongly connected components by Tarjan's algorithm, without recursion. The search starts
/// from each vertex in turn. A component is numbered after every component that it has an edge to.
///
/// Both functions find the same components in the same order, and a test checks that.
class Components {
public:
    /// Uses boost::strong_components. Prefer it wherever allocating is allowed.
    void findWithBoost(const Digraph& graph);
    /// Uses a hand-written search that keeps its buffers. A game's frame must not allocate, and
    /// Boost's search allocates its stacks on every call.
    void find(const Digraph& graph);
    void reserve(std::size_t vertices);

    std::uint32_t count() const { return members_.size(); }
    std::uint32_t componentOf(std::uint32_t vertex) const { return componentOf_[vertex]; }
    /// Returns the members in no particular order.
    std::span<const std::uint32_t> members(std::uint32_t component) const {
        return members_.targetsOf(component);
    }

private:
    struct Visit {
        std::uint32_t vertex = 0;
        std::uint32_t nextEdge = 0;
        /// The vertex's place on the stack of open vertices, and the lowest such place that it
        /// reaches (its low-link).
        std::uint32_t place = 0;
        std::uint32_t low = 0;
    };

    void search(const Digraph& graph, std::uint32_t root);

    Digraph members_;
    std::vector<std::uint32_t> componentOf_;
    std::vector<std::uint32_t> placeOf_;
    std::vector<std::uint32_t> open_;
    std::vector<Visit> path_;
};

} // namespace sortcore::detail
