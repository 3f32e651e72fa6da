#pragma once

#include "digraph.hpp"

namespace sortcore::detail {

/// Strongly connected components by Tarjan's algorithm, without recursion. The search starts from
/// each vertex in turn, and a component comes out after every component that it has an edge to.
///
/// Both ways to find them give the same components in the same order.
class Components {
public:
    /// With boost::strong_components, which allocates its stacks on every call.
    void findWithBoost(const Digraph& graph);
    /// In buffers that last, for frames, which may not allocate.
    void find(const Digraph& graph);
    void reserve(std::size_t vertices);

    std::uint32_t count() const { return members_.size(); }
    std::uint32_t componentOf(std::uint32_t vertex) const { return componentOf_[vertex]; }
    /// In no particular order.
    std::span<const std::uint32_t> members(std::uint32_t component) const {
        return members_.targetsOf(component);
    }

private:
    struct Visit {
        std::uint32_t vertex = 0;
        std::uint32_t nextEdge = 0;
        /// Its place on the stack of open vertices, and the lowest such place that it reaches.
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
