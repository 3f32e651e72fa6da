#pragma once

#include "components.hpp"

#include <cassert>
#include <cstdint>
#include <span>
#include <vector>

namespace sortcore::detail {

/// A graph whose vertices are nearly in topological order already, as they are after a sweep in
/// point order. Each vertex has an edge to those that are behind it.
///
/// It finds the order of Tarjan's algorithm: rising, except that whatever must be behind a vertex
/// comes just before it. A vertex without late edges needs no search, and most others need only a
/// depth-first one. Components are searched for only where that meets a cycle.
class SweepGraph {
public:
    void clear(std::uint32_t vertices);
    /// The caller adds the vertices here, with their edges to earlier ones. A self-loop is ignored.
    Digraph& earlyEdges() { return early_; }
    /// Adds an edge to a later vertex. For one `front`, the others must come in rising order.
    void addLateEdge(std::uint32_t front, std::uint32_t behind) {
        assert(front < behind);
        lateEdges_.push_back({front, behind});
    }

    /// Finds the order. Boost's search allocates, so a game's frame must not use it.
    void sort(bool withBoost);
    std::span<const std::uint32_t> order() const { return order_; }

    /// A part of the order that is a cyclic component.
    struct Cyclic {
        std::uint32_t start = 0;
        std::uint32_t size = 0;
    };
    std::span<const Cyclic> cyclic() const { return cyclic_; }

private:
    enum class State : std::uint8_t { Unseen, Open, Done };

    struct LateEdge {
        std::uint32_t front = 0;
        std::uint32_t behind = 0;
    };

    struct Visit {
        std::uint32_t vertex = 0;
        std::uint32_t nextEarly = 0;
        std::uint32_t nextLate = 0;
    };

    bool search(std::uint32_t root);
    void orderByComponents(std::uint32_t start, bool withBoost);

    Digraph early_;
    std::vector<LateEdge> lateEdges_;
    Digraph late_;

    std::vector<State> states_;
    std::vector<Visit> path_;
    std::vector<std::uint32_t> order_;
    /// The number of vertices that have their place in `order_`.
    std::uint32_t ordered_ = 0;
    std::vector<Cyclic> cyclic_;

    /// The vertices of one search that met a cycle, and the edges between them.
    std::vector<std::uint32_t> group_;
    /// A vertex's entry counts only if the group has the vertex there.
    std::vector<std::uint32_t> indexInGroup_;
    Digraph groupEdges_;
    Components components_;
};

} // namespace sortcore::detail
