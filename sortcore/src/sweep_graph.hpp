#pragma once

#include "components.hpp"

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
    void addLateEdge(std::uint32_t front, std::uint32_t behind);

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

    /// The late edges of one vertex form a linked list.
    struct LateEdge {
        std::uint32_t behind = 0;
        std::uint32_t next = none;
    };

    struct Visit {
        std::uint32_t vertex = 0;
        std::uint32_t nextEarly = 0;
        std::uint32_t nextLate = none;
    };

    bool search(std::uint32_t root);
    void orderByComponents(std::uint32_t start, bool withBoost);

    Digraph early_;
    std::vector<LateEdge> late_;
    std::vector<std::uint32_t> firstLate_;
    /// It is an edge's index while edges are added, and then a vertex's index in `group_`.
    std::vector<std::uint32_t> scratch_;

    std::vector<State> states_;
    std::vector<Visit> path_;
    std::vector<std::uint32_t> order_;
    /// The number of vertices that have their place in `order_`.
    std::uint32_t ordered_ = 0;
    std::vector<Cyclic> cyclic_;

    /// The vertices of one search that met a cycle, and the edges between them.
    std::vector<std::uint32_t> group_;
    Digraph groupEdges_;
    Components components_;
};

} // namespace sortcore::detail
