#pragma once

#include "rank.hpp"

#include <cassert>
#include <cstdint>
#include <numeric>
#include <span>
#include <vector>

namespace sortcore::detail {

/// A directed graph in compressed sparse rows. It is built one vertex after another.
struct Digraph {
    /// The index at which the targets of each vertex start. One more entry marks the end.
    std::vector<std::uint32_t> starts{0};
    std::vector<std::uint32_t> targets;

    void clear() {
        starts.resize(1);
        targets.clear();
    }

    /// Adds a vertex. Its targets are those that were pushed since the last call.
    void closeVertex() { starts.push_back(static_cast<std::uint32_t>(targets.size())); }

    std::uint32_t size() const { return static_cast<std::uint32_t>(starts.size() - 1); }

    std::span<const std::uint32_t> targetsOf(std::uint32_t vertex) const {
        assert(vertex < size());
        return {targets.data() + starts[vertex], targets.data() + starts[vertex + 1]};
    }
};

/// Groups items by their owner with a counting sort. `rows` gets a row for each of `size` vertices,
/// with `valueAt(index)` for each item that the vertex owns.
template <typename Items, typename Owner, typename ValueAt>
void groupValues(Digraph& rows, std::uint32_t size, const Items& items, Owner owner,
                 ValueAt valueAt) {
    rows.starts.clear();
    rows.starts.resize(size + 1, 0);
    for (const auto& item : items) {
        assert(owner(item) < size);
        ++rows.starts[static_cast<std::size_t>(owner(item))];
    }
    std::partial_sum(rows.starts.begin(), rows.starts.end(), rows.starts.begin());
    rows.targets.resize(items.size());
    for (auto index = static_cast<std::uint32_t>(items.size()); index-- > 0;) {
        rows.targets[--rows.starts[static_cast<std::size_t>(owner(items[index]))]] = valueAt(index);
    }
}

/// Does the same with the indices of the items.
template <typename Items, typename Owner>
void groupIndices(Digraph& rows, std::uint32_t size, const Items& items, Owner owner) {
    groupValues(rows, size, items, owner, [](std::uint32_t index) { return index; });
}

} // namespace sortcore::detail
