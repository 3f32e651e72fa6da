#pragma once

#include "digraph.hpp"

#include <cstdint>
#include <span>
#include <vector>

/// This file defines the data that the parts of the feedback arc set solver share.
namespace sortcore::detail {

/// Asks for `from` to come before `to`. An order that does not comply pays the weight.
struct Arc {
    /// The weight of an arc that must be kept. Such arcs form no cycle among themselves.
    static constexpr std::int64_t fixedWeight = std::int64_t{1} << 62;

    std::uint32_t from = 0;
    std::uint32_t to = 0;
    std::int64_t weight = 0;

    bool fixed() const { return weight == fixedWeight; }
};

struct WeightedGraph {
    std::span<const Arc> arcs;
    /// These list, for each vertex, the indices of the arcs that leave it and of those that enter
    /// it.
    Digraph leaving;
    Digraph entering;

    void assign(std::uint32_t vertices, std::span<const Arc> newArcs) {
        arcs = newArcs;
        groupIndices(leaving, vertices, arcs, [](const Arc& arc) { return arc.from; });
        groupIndices(entering, vertices, arcs, [](const Arc& arc) { return arc.to; });
    }

    std::uint32_t size() const { return leaving.size(); }
};

/// An order of a graph's vertices that keeps every fixed arc.
struct Ordering {
    std::vector<std::uint32_t> vertices;
    std::vector<std::uint32_t> placeOf;

    void put(std::uint32_t place, std::uint32_t vertex) {
        vertices[place] = vertex;
        placeOf[vertex] = place;
    }

    bool keeps(const Arc& arc) const { return placeOf[arc.from] < placeOf[arc.to]; }

    std::int64_t cost(const WeightedGraph& graph) const {
        std::int64_t total = 0;
        for (const Arc& arc : graph.arcs) {
            total += keeps(arc) ? 0 : arc.weight;
        }
        return total;
    }
};

/// Limits work by steps and never by time, so that every machine gets the same result.
struct Budget {
    /// A step is a look at one arc. Moving a vertex one place along is cheaper.
    static constexpr std::uint32_t shiftsPerStep = 8;

    std::int64_t steps = 0;

    void spend(std::size_t count) { steps -= static_cast<std::int64_t>(count); }
    bool spent() const { return steps <= 0; }
};

} // namespace sortcore::detail
